"""The full-screen, plain-text and JSON front ends over the one client model."""
