"""The kinds of practice. Each file here is one, and declares itself as `ACTIVITY`."""
