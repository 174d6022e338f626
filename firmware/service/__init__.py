"""The real barn: real devices, each with its thread.

The main loop feeds systemd's watchdog only if the reader's thread has polled since the last time.
To switch off, the barn leaves a file in its runtime folder and exits, and the unit does the rest.
"""
