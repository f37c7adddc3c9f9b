"""A table that changes laptops: what each keeps, handing over, taking over, and two hosts."""
