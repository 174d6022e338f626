"""The air in front of the antenna: the tags in range, and what the reader hears of them."""

from random import Random

from hardware.clock import NEVER, Clock
from hardware.virtual.tag import Tag

POWER_UP = 0.001
POWER_DOWN = 0.01


class Field:
    def __init__(self, clock: Clock, seed: int = 0) -> None:
        self._clock = clock
        self._random = Random(seed)
        self._tags: dict[bytes, Tag] = {}
        self._on = False
        self._off_at = -NEVER
        # The standard leaves open whether a tag whose bits did not match stays ready.
        self.tags_stay_ready = True
        # Faults: the share of frames that a tag misses, and of replies with a flipped bit.
        self.miss_rate = 0.0
        self.garble_rate = 0.0
        # Many real boards hear only the nearest tag; here that is the latest to arrive.
        self.one_at_a_time = False
        # Tags at the edge of the range, which keep their power and state but hear nothing.
        self.unheard: set[bytes] = set()
        # Tags whose replies are too faint for a receiver with less than this gain, in dB.
        self.faint: dict[bytes, int] = {}
        self.gain = 33

    @property
    def uids(self) -> list[bytes]:
        return list(self._tags)

    def enter(self, uid: bytes) -> None:
        if uid not in self._tags:
            # Replaced whole, as the reader may be looking from another thread.
            self._tags = self._tags | {uid: Tag(uid, self._clock.now())}

    def leave(self, uid: bytes) -> None:
        self._tags = {other: tag for other, tag in self._tags.items() if other != uid}

    def switch(self, on: bool) -> None:
        now = self._clock.now()
        if on and not self._on and now - self._off_at >= POWER_DOWN:
            for tag in self._tags.values():
                tag.power_up(now)
        if self._on and not on:
            self._off_at = now
        self._on = on

    def exchange(self, frame: str) -> list[str]:
        """Every tag's reply to one frame."""
        if not (self._on and self._tags):
            return []
        tags, awake_by, replies = list(self._tags.values()), self._clock.now() - POWER_UP, []
        for tag in tags[-1:] if self.one_at_a_time else tags:
            if tag.powered_at > awake_by or tag.uid in self.unheard or self._chance(self.miss_rate):
                continue
            reply = tag.hear(frame, stays_ready=self.tags_stay_ready)
            if reply and self.faint.get(tag.uid, 0) <= self.gain:
                replies.append(reply)
        return [self._garble(reply) for reply in replies]

    def _garble(self, reply: str) -> str:
        if not self._chance(self.garble_rate):
            return reply
        at = self._random.randrange(len(reply))
        return reply[:at] + "10"[int(reply[at])] + reply[at + 1 :]

    def _chance(self, rate: float) -> bool:
        return rate > 0 and self._random.random() < rate
