"""A base for a class whose cached properties are used by several threads."""


class Caching:
    def __getstate__(self) -> dict[str, object]:
        # Pickling fails if another thread fills a cached property meanwhile, so it gets a copy.
        return vars(self).copy()
