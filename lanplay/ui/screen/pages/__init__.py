"""The pages that are reached without sitting at a table."""
