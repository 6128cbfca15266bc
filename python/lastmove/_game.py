"""What every game has."""

from collections.abc import Iterable
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._results import Explanation, Picture
from ._stored import Stored

Integers: TypeAlias = Iterable[SupportsIndex]
Array: TypeAlias = NDArray[np.int64 | np.object_]


class Game(Stored):
    """A set-up that questions can be asked of."""

    _default_question: ClassVar[str]
    _game: _native.Josephus | _native.Heap | _native.Pick
    _setup: dict[str, Any]

    def _arguments(self) -> dict[str, Any]:
        return dict(self._setup)

    def _show(self, question: str | None, argument: object, how: str) -> tuple[str, str]:
        return self._game.show(question or self._default_question, argument, how)

    def explain(self, question: str | None = None, argument: object = None) -> Explanation:
        """The reasoning. `question` names a method, and `argument` is what that method takes."""
        return Explanation(*self._show(question, argument, "explanation"))

    def draw(self, question: str | None = None, argument: object = None) -> Picture:
        """A picture of a question, which is named as for `explain`."""
        return Picture(*self._show(question, argument, "picture"))

    def report(
        self, question: str | None = None, argument: object = None, *, format: str = "text"
    ) -> str:
        """What the command prints for a question: as "text", "plain", "json", "csv" or "bfile"."""
        return self._show(question, argument, format)[0]


def given(**arguments: object) -> dict[str, Any]:
    """The arguments that differ from the defaults, as values that cannot change."""
    return {
        name: _frozen(value)
        for name, value in arguments.items()
        if value is not None and value is not False
    }


def _frozen(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return tuple(value)
    return value
