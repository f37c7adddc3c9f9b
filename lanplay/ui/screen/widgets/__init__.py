"""Menus, text fields and dialogs, for any page to use."""
