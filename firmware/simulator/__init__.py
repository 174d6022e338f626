"""The virtual barn, table scripts and simulated children.

It runs the real barn's logic in one thread, over a virtual RC522, mock pins and a virtual clock.
Where the data sheets leave the chip's behaviour open, the driver is tested both ways.
"""
