"""The pieces and hands of the barn in the browser.

A piece goes to the virtual door, but a draw, a colour or a catch is sent as a request, because the
screen knows who tapped. The screen shows every hand, so hidden hands are played as counted.
"""
