"""Linting the page's scripts, and checking their types."""
