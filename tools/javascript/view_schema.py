"""Prints the JSON schema of what the barn shows a page, for the page's types to be made from."""

import json

from msgspec.json import schema_components

from firmware.web.messages import View

if __name__ == "__main__":
    _, parts = schema_components([View])
    print(json.dumps(parts["View"] | {"$defs": parts}))
