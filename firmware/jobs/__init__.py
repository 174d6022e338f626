"""Heavy work on a small Pi: its memory, its progress, and a process of its own."""
