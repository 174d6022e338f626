"""`figures FOLDER` writes each figure's STL file, and `pictures FOLDER` the guide's pictures."""

import sys
from pathlib import Path

from engine.games import MOO
from tools.barn.figures import figure
from tools.barn.pictures import draw_all
from tools.barn.solids import save


def figures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for piece in (piece for piece in MOO.box if piece.copy == 1):
        save(figure(piece), folder / f"{str(piece).replace(' ', '-')}.stl")


if __name__ == "__main__":
    {"figures": figures, "pictures": draw_all}[sys.argv[1]](Path(sys.argv[2]))
