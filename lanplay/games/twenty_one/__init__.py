"""Twenty-One."""
