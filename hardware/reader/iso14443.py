"""ISO 14443-3 type A: finding one tag among several, and asking after a known one.

Every tag is halted once read. A poll for newcomers is then one short, unanswered frame.
"""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import lru_cache, reduce
from operator import xor
from random import Random

from hardware.reader.rc522 import RC522, Heard

REQA, WUPA, HLTA = b"\x26", b"\x52", b"\x50\x00"
# Any frame that a tag does not expect sends it back to waiting.
NONSENSE = b"\x00\x00"
SELECT_BY_LEVEL = (0x93, 0x95, 0x97)
CASCADE_TAG = b"\x88"
MORE_LEVELS = 0x04
ALL_ONES = -1


class Garbled(Exception):
    """Something answered, but not in a way that can be trusted."""


@lru_cache(maxsize=64)
def crc_a(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ 0x8408 if crc & 1 else crc >> 1
    return crc.to_bytes(2, "little")


def _cascade(uid: bytes) -> list[bytes]:
    return [uid] if len(uid) == 4 else [CASCADE_TAG + uid[:3], *_cascade(uid[3:])]


def _preferences() -> Iterator[int]:
    """Which value of each UID bit to follow where tags differ.

    Each is followed by its opposite, so two searches find both of two tags.
    """
    random = Random(0)
    while True:
        bits = random.getrandbits(32 * len(SELECT_BY_LEVEL))
        yield from (bits, ~bits)


class Reader:
    """All that the barn and the doctor ask of a tag reader."""

    def __init__(self, chip: RC522) -> None:
        self._chip = chip
        self._preferences = _preferences()
        # The level and last four bytes of a tag that was named before it had been selected.
        self._unselected: tuple[int, bytes] | None = None
        self.start, self.stop, self.rest_field = chip.start, chip.stop, chip.rest_field

    def read_newcomer(self, known: Container[bytes] = ()) -> bytes | None:
        """The UID of one tag that is not halted, or None if there is none.

        Noise will not spell out a whole UID that is `known`, so such a tag is named at once. It
        is selected and halted before the next question.
        """
        return self._read_one(REQA, ALL_ONES, known)

    def read_any(self) -> bytes | None:
        """The UID of one tag, halted or not. Where there are several, each gets its turn."""
        return self._read_one(WUPA, next(self._preferences), ())

    def answers(self, uid: bytes) -> bool:
        if not self._wake(WUPA):
            return False
        try:
            return self._select_all(_cascade(uid))
        finally:
            self._halt()

    def _read_one(self, request: bytes, prefer: int, known: Container[bytes]) -> bytes | None:
        if not self._wake(request):
            return None
        try:
            uid = self._read_uid(request, prefer, known)
        except Garbled:
            # It may have been selected all the same, and halted it would ignore the next poll.
            self._chip.send(NONSENSE)
            raise
        if not self._unselected:
            self._halt()
        return uid

    def _read_uid(self, request: bytes, prefer: int, known: Container[bytes]) -> bytes:
        parts: list[bytes] = []
        for level in range(len(SELECT_BY_LEVEL)):
            part = self._single_out(parts, request, prefer >> 32 * level)
            uid = b"".join(earlier[1:] for earlier in parts) + part
            if uid in known and not part.startswith(CASCADE_TAG):
                self._unselected = level, part
                return uid
            if (sak := self._select(level, part)) is None:
                break
            if not sak & MORE_LEVELS:
                return uid
            if not part.startswith(CASCADE_TAG):
                break
            parts.append(part)
        raise Garbled

    def _single_out(self, parts: list[bytes], request: bytes, prefer: int) -> bytes:
        """Four bytes of one tag at the level after `parts`.

        Chips differ on whether a collision's position counts the bits already known. So it is
        trusted only when none are; after that each bit is tried as in `prefer`, and then flipped.
        """
        bits = known = 0
        guessed = False
        while True:
            heard, value, position = self._anticollide(len(parts), bits, known)
            if heard is Heard.FRAME:
                return _checked(value.to_bytes(5, "little"))
            if heard is Heard.COLLISION and known < 32:
                trusted = known == 0 and position is not None
                if trusted and position:
                    known = position - 1
                    bits = value & ((1 << known) - 1)
                bits, known, guessed = bits | prefer & 1 << known, known + 1, not trusted
            elif heard is Heard.SILENCE and guessed:
                bits, guessed = bits ^ 1 << (known - 1), False
                self._start_again(parts, request)
            else:
                raise Garbled

    def _anticollide(self, level: int, bits: int, known: int) -> tuple[Heard, int, int | None]:
        whole, extra = divmod(known, 8)
        header = bytes((SELECT_BY_LEVEL[level], (2 + whole) << 4 | extra))
        frame = header + bits.to_bytes(whole + bool(extra), "little")
        reply = self._chip.transceive(frame, expect=5 - whole, last_bits=extra, align=extra)
        rest = int.from_bytes(reply.data, "little") >> extra
        return reply.heard, bits | rest << known, reply.position

    def _start_again(self, parts: list[bytes], request: bytes) -> None:
        """After a wrong guess some tags stay ready and some do not; this evens them out."""
        self._halt()
        if not (self._wake(request) and self._select_all(parts)):
            raise Garbled

    def _select_all(self, parts: list[bytes]) -> bool:
        return all(self._select(level, part) is not None for level, part in enumerate(parts))

    def _select(self, level: int, part: bytes) -> int | None:
        frame = bytes((SELECT_BY_LEVEL[level], 0x70, *part, reduce(xor, part)))
        reply = self._chip.transceive(frame + crc_a(frame), expect=3)
        if reply.heard is Heard.SILENCE:
            return None
        if reply.heard is not Heard.FRAME or crc_a(reply.data[:1]) != reply.data[1:]:
            raise Garbled
        return reply.data[0]

    def _wake(self, request: bytes) -> bool:
        if unselected := self._unselected:
            self._unselected = None
            # If this fails the tag is not halted, and the next poll simply finds it again.
            with suppress(Garbled):
                self._select(*unselected)
            self._halt()
        # Tags of different types collide here already, so any answer will do.
        return self._chip.transceive(request, expect=2, last_bits=7).heard is not Heard.SILENCE

    def _halt(self) -> None:
        self._chip.send(HLTA + crc_a(HLTA))


def _checked(answer: bytes) -> bytes:
    if reduce(xor, answer):
        raise Garbled
    return answer[:4]
