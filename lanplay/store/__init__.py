"""What is kept on disk: the host's journal, saved seats, the profile, finished rounds."""
