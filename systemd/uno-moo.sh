#!/bin/sh
# The installed `uno-moo`. A venv holds the libraries of one Python, which an upgrade of the
# system can take away.
venv=/opt/uno-moo/venv
python=$(readlink -f "$venv/bin/python3")
if [ ! -d "$venv/lib/${python##*/}" ]; then
    echo "uno-moo: the system's Python has changed since the barn was installed." \
        "In the clone that you installed it from, run \`git pull && sudo make install\`." \
        "Your tags, records and settings are kept." >&2
    exit 1
fi
exec "$venv/bin/uno-moo" "$@"
