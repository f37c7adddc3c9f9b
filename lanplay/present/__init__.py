"""What a person is shown and asked, worked out once for every front end. No I/O."""
