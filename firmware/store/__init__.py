"""What the barn keeps on disk: one SQLite database in the data folder.

Each move is kept with its facts and the state after it, so no old game is replayed under new rules.
One thread writes, each input whole or not at all, in WAL mode with `synchronous=FULL`. SQLite drops
a spoilt log in silence, so the log is emptied after every change but a move, and after 20 moves.

Moves, tries, names and settings carry a checksum, and a damaged row costs only itself. A game whose
last move is damaged is skipped. If the file is damaged, `salvage.py` reads rows from its pages.
Each child has an id, by which a try that is still unwritten follows a renaming or an erasure.

The format is written down in `schema.py`, `rows.py` and `documents.py`. To change it, append a
migration, and add a database of the new version to `tests/store/fixtures`.
"""
