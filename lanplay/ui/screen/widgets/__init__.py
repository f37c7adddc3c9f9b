"""Menus, buttons and dialogs, for any page to use."""
