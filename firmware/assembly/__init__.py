"""Putting a barn together, real or virtual. This is where therapy is handed to the toy."""
