"""The web page, and its server, which runs as a process of its own.

A thread would share Python's lock with the reader. The barn sends the server snapshots, and gets
back the requests of `messages/requests.py`, whose answers come in a snapshot. History, the roster
and tags go straight to the database, but the names that a page shows come only from snapshots.

The page is plain ES modules in `static/`, with no build step, and judges no move. It needs `:has()`
and container units from its browser. `tools/javascript/` checks its types against `View`.
"""
