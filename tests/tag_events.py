"""Tags as a faultless reader would report them, with no registers. Most tests need no more."""

from hardware.clock import NEVER
from hardware.reader.presence import Found, Left, Presence, Stayed

# The real reader names a tag about this long after it has come.
READ_TAKES = 0.01


class TagEvents:
    """It stands in for the `Poller`, and looks only while something at the door is unsettled."""

    def __init__(self, chip, clock, settings):
        self._field, self._clock, reader = chip.field, clock, settings.reader
        self._presence = Presence(reader.stay, reader.leave, reader.check)
        self._at_the_start = self._field.uids
        # The tags that have not left yet, and which of them have stayed, or answered last time.
        self._visiting, self._stayed, self._answering = set(), set(), set()
        self._newcomer_at = NEVER

    @property
    def deadline(self):
        there, now = set(self._field.uids), self._clock.now()
        if there == self._visiting == self._stayed == self._answering:
            return NEVER
        if there - self._answering:
            self._newcomer_at = min(self._newcomer_at, now + READ_TAKES)
        return min(self._newcomer_at, max(self._presence.deadline, now))

    def note_touch(self):
        pass

    def poll(self):
        now, there, presence = self._clock.now(), self._field.uids, self._presence
        events = [event for uid in self._at_the_start for event in presence.found(uid, now)]
        self._answering.update(self._at_the_start)
        self._at_the_start, uid = [], presence.most_due(now)
        if now >= self._newcomer_at:
            self._newcomer_at = NEVER
            uid = next((uid for uid in there if uid not in self._answering), uid)
        if uid in there:
            self._answering.add(uid)
            events += presence.seen(uid, now)
        elif uid:
            self._answering.discard(uid)
            events += presence.silent(uid, now)
        for event in events:
            self._visiting.add(event.uid)
            if isinstance(event, Found | Stayed):
                self._stayed.add(event.uid)
            elif isinstance(event, Left):
                self._visiting.discard(event.uid)
                self._stayed.discard(event.uid)
        return events
