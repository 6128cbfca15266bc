"""What every game has."""

import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._results import Claim, Explanation, Picture
from ._stored import Stored

Integers: TypeAlias = Iterable[SupportsIndex]
Array: TypeAlias = NDArray[np.int64 | np.object_]


class Game(Stored):
    """A set-up that questions can be asked of."""

    _questions: ClassVar[Mapping[str, tuple[str | None, str | None]]]
    """For each question, the default first: its switch, and the option that takes its argument."""
    _game: _native.Game
    _setup: dict[str, Any]

    def _arguments(self) -> dict[str, Any]:
        return dict(self._setup)

    def _fields(self, question: str | None, argument: object) -> dict[str, Any]:
        question = question or next(iter(self._questions))
        if question not in self._questions:
            raise ValueError(f"question: {question!r} is not one of {', '.join(self._questions)}")
        switch, option = self._questions[question]
        fields: dict[str, Any] = {switch: True} if switch else {}
        if option and not (switch and argument is None):
            fields[option] = argument
        return fields

    def _ask(self, question: str, argument: object = None, *, full: bool = False) -> dict[str, Any]:
        return self._game.ask(self._fields(question, argument), full)

    def explain(self, question: str | None = None, argument: object = None) -> Explanation:
        """The reasoning. `question` names a method, and `argument` is what that method takes."""
        return Explanation(*self._game.explain(self._fields(question, argument)))

    def draw(self, question: str | None = None, argument: object = None) -> Picture:
        """A picture of a question, which is named as for `explain`."""
        return Picture(*self._game.draw(self._fields(question, argument)))

    def report(
        self, question: str | None = None, argument: object = None, *, format: str = "text"
    ) -> str:
        """What the command prints for a question: as "text", "plain", "json", "csv" or "bfile"."""
        return self._game.report(self._fields(question, argument), format)


def array(items: Array | tuple[int, ...]) -> Array:
    """An answer's list as an array. It arrives as a tuple if an item needs more than 64 bits."""
    return np.array(items, dtype=object) if isinstance(items, tuple) else items


def listed(items: Array | tuple[Any, ...]) -> tuple[Any, ...]:
    """An answer's list as a tuple, with Python's own integers."""
    return items if isinstance(items, tuple) else tuple(items.tolist())


def claimed(found: Mapping[str, Any]) -> Claim:
    """The answer to a claim."""
    example = found["counterexample"]
    return Claim(found["verdict"], None if example is None else listed(example), found["reason"])


def digits(number: SupportsIndex) -> str:
    """An integer in decimal. `str` would refuse one of thousands of digits."""
    return f"{Decimal(operator.index(number)):f}"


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
