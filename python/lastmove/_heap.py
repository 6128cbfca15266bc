"""Heap games."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import ClassVar, SupportsIndex, TypeAlias

from . import _native
from ._game import Array, Game, Integers, array, given, listed
from ._results import Move, Pattern, Solution, Verdict

Heaps: TypeAlias = SupportsIndex | Integers
Setting: TypeAlias = SupportsIndex | Integers | str


class Heap(Game):
    """Two players take turns to replace one heap by smaller ones. Who cannot move loses.

    One object keeps its tables and proofs from question to question.

    >>> Heap("kayles").pattern().period
    12
    >>> Heap("n - k for k in S", set={"S": {2, 3}}).losing(10)
    array([ 0,  1,  5,  6, 10])

    Args:
        game: A name from `named_games`, the amounts to take ("take:1,3,4"), an octal code
            ("0.77"), a rule ("n - d for d in divisors(n) if d < n"), or a callable. A callable
            gets a heap n of 1 or more and lists its moves, each as the heap left or as a tuple of
            heaps. It must give the same moves each time.
        set: The values of the rule's names: integers, ranges or collections of integers.
        misere: Who cannot move wins. There are then no Grundy values.
        conjecture: Answer from a conjectured pattern where nothing exact reaches.
        limit: The last heap of the table in which a pattern is sought.
        max_moves: The most winning moves listed: 1,000 by default.
        method: "formula" or "table".
        threads: The most threads to use.
        max_work: The limit on operations, of about a nanosecond each.
        max_memory: The limit on memory, in bytes.
    """

    _questions: ClassVar = {
        "pattern": ("pattern", "of"),
        "solve": (None, "heaps"),
        "each": ("each", "heaps"),
        "table": (None, "table"),
        "losing": (None, "losing"),
    }

    def __init__(
        self,
        game: str | Callable[[int], Iterable[Heaps]],
        *,
        set: Mapping[str, Setting] | Iterable[tuple[str, Setting]] | None = None,
        misere: bool = False,
        conjecture: bool = False,
        limit: SupportsIndex | None = None,
        max_moves: SupportsIndex | None = None,
        method: str | None = None,
        threads: int | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> None:
        settings = sorted((name, _written(value)) for name, value in dict(set or {}).items())
        self._setup = {"game": game} | given(
            set=settings or None,
            misere=misere,
            conjecture=conjecture,
            limit=limit,
            max_moves=max_moves,
            method=method,
            threads=threads,
            max_work=max_work,
            max_memory=max_memory,
        )
        self._game = _native.Game("heap", self._setup | {"set": list(map("=".join, settings))})

    def first_wins(self, heaps: Heaps) -> bool:
        """Whether the first player wins this heap, or the sum of these."""
        return bool(self._ask("solve", heaps)["first_wins"])

    def solve(self, heaps: Heaps) -> Solution:
        """Who wins this heap or the sum of these, by which moves, and how that is known."""
        found = self._ask("solve", heaps, full=True)
        moves = tuple(Move(move["heap"], move["to"]) for move in found["winning_moves"])
        return Solution(
            found["first_wins"], found["grundy"], found["basis"], moves, found["more_moves"]
        )

    def each(self, heaps: Integers) -> list[Verdict]:
        """Who wins each of these heaps alone."""
        found = self._ask("each", heaps, full=True)
        return list(map(Verdict, found["first_wins"], listed(found["grundy"]), found["basis"]))

    def table(self, last: SupportsIndex) -> Array:
        """The Grundy values of the heaps from 0 to `last`."""
        return array(self._ask("table", last)["values"])

    def losing(self, last: SupportsIndex) -> Array:
        """The heaps from 0 to `last` that the first player loses."""
        return array(self._ask("losing", last)["heaps"])

    def pattern(self, of: str | None = None) -> Pattern:
        """The pattern `of` the "grundy" values or the "outcome": by default the first found."""
        found = self._ask("pattern", of, full=True)
        return Pattern(**{part.name: found.get(part.name) for part in fields(Pattern)})


def divisor_game(n: Heaps, *, method: str | None = None) -> bool:
    """Whether the first player wins the divisor game from `n`, or from the sum of several.

    A move subtracts a proper divisor. `Heap("divisor")` gives the moves and the tables.
    """
    return bool(_native.Game("divisor", given(method=method)).ask({"numbers": n})["first_wins"])


def named_games() -> dict[str, str]:
    """The names that `Heap` knows, each with its description."""
    asked = {"list": True}
    games = _native.Game("heap", asked).ask(asked)["games"]
    return {game["name"]: game["description"] for game in games}


def _written(value: Setting) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, str):
        return value
    if isinstance(value, range) and value.step == 1 and value.start < value.stop:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Iterable):
        return "{" + ",".join(map(str, sorted(map(operator.index, value)))) + "}"
    return str(operator.index(value))
