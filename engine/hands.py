"""What the barn knows of one seat's hand."""

from dataclasses import dataclass, replace

from engine.pieces import Piece


@dataclass(frozen=True)
class Hand:
    unseen: int = 0
    # How many of the pieces inside the barn, oldest first, were there at this seat's last draw.
    inside_at_draw: int = 0
    known: tuple[Piece, ...] = ()

    @property
    def count(self) -> int:
        return self.unseen + len(self.known)

    def take(self, count: int, *, inside: int) -> "Hand":
        return replace(self, unseen=self.unseen + count, inside_at_draw=inside) if count else self

    def show(self, piece: Piece) -> "Hand":
        return replace(self, unseen=self.unseen - 1, known=(*self.known, piece))

    def give(self, piece: Piece) -> "Hand":
        if piece in self.known:
            return replace(self, known=tuple(other for other in self.known if other != piece))
        return replace(self, unseen=self.unseen - 1)
