"""The languages that the barn has. `speech` reads their words."""

from pathlib import Path

LANGUAGES = Path(__file__).parents[1] / "speech" / "languages"
ENGLISH = "en"


def languages() -> list[str]:
    return sorted(path.name for path in LANGUAGES.iterdir() if path.is_dir())
