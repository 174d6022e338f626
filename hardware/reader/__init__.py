"""The RC522 at the door, from its registers up to tags that arrive and leave.

The layers are `spi`, `rc522`, `iso14443`, `presence` and `poller`. The `mfrc522` package gives only
register access. Its own tag calls read three bytes of a sticker's UID, see a resting tag on every
second poll, and spin through 2,013 transfers when no tag is there.

Here each tag is halted once it is read, so a poll for newcomers is one unanswered frame. A tag that
has been read before is named as soon as its UID is whole. Tags at the door are woken by UID five
times a second, and only clean silence counts as absence. A search twice a second finds a halted tag
that was given up too soon. Each frame reads one setting back, and any fault ends in a reset.

After five untouched minutes the barn dozes. It polls less often, and looks at the buttons itself,
because lgpio wakes 2,000 times a second to watch for an edge.
"""
