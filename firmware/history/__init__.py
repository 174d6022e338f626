"""Past games: listing them, and writing one out as a script."""
