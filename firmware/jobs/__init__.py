"""Heavy work on a small Pi: its memory, its progress, and a process of its own.

A job's memory is given back when it ends, and Linux ends it first if memory runs out. Its work in
progress lies in the data folder, because a Pi's /tmp is in its memory.
"""
