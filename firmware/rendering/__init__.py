"""Turning text into clips. It needs the `voice` extra, and play never imports it."""
