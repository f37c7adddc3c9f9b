"""Reading what people type, and writing cards and names into sentences."""
