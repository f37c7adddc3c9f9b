"""What all games of tricks share."""
