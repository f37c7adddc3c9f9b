"""Connections and discovery."""
