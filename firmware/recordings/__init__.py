"""Turning somebody's recording into a clip that the barn can play."""
