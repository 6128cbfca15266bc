"""Pickling, equality and `repr`, all from the keyword arguments that rebuild an object.

Every pickle names `lastmove._stored.restore`, so that function must keep its place and go on
reading every earlier `FORMAT_VERSION`.
"""

import importlib
from typing import Any

FORMAT_VERSION = 1

_ITEMS_SHOWN = 12
_BITS_SHOWN = 2000


def restore(version: int, kind: "str | type[Stored]", arguments: dict[str, Any]) -> Any:
    """Rebuild a pickled game or result."""
    if version > FORMAT_VERSION:
        raise ValueError(f"this pickle has format version {version}; it needs a newer lastmove")
    make = getattr(importlib.import_module("lastmove"), kind) if isinstance(kind, str) else kind
    return make(**arguments)


class Stored:
    """A value that its keyword arguments describe in full."""

    def _arguments(self) -> dict[str, Any]:
        return dict(vars(self))

    def __reduce__(self) -> tuple[Any, ...]:
        # Our classes go by their public names, so that their modules may move.
        cls = type(self)
        kind = cls.__name__ if cls.__module__.startswith("lastmove.") else cls
        return restore, (FORMAT_VERSION, kind, self._arguments())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Stored) or type(other) is not type(self):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(frozenset(self._arguments().items()))

    def __repr__(self) -> str:
        shown = (f"{name}={_brief(value)}" for name, value in self._arguments().items())
        return f"{type(self).__name__}({', '.join(shown)})"


def _brief(value: object) -> str:
    # `repr` refuses an integer of thousands of digits.
    if isinstance(value, int) and value.bit_length() > _BITS_SHOWN:
        return f"<{value.bit_length()}-bit integer>"
    if isinstance(value, tuple):
        items = [_brief(item) for item in value[:_ITEMS_SHOWN]]
        if len(value) > _ITEMS_SHOWN:
            items.append(f"... {len(value)} in all")
        return f"({', '.join(items)}{',' * (len(value) == 1)})"
    return repr(value)
