"""Heap games."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import SupportsIndex, TypeAlias, cast

from . import _native
from ._game import Array, Game, Integers, given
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

    _default_question = "pattern"
    _game: _native.Heap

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
        self._game = _native.Heap(self._setup)

    def first_wins(self, heaps: Heaps) -> bool:
        """Whether the first player wins this heap, or the sum of these."""
        return self._game.first_wins(heaps)

    def solve(self, heaps: Heaps) -> Solution:
        """Who wins this heap or the sum of these, by which moves, and how that is known."""
        first_wins, grundy, basis, moves, more_moves = self._game.ask("solve", heaps)
        winning_moves = tuple(Move(heap, tuple(to)) for heap, to in moves)
        return Solution(first_wins, grundy, basis, winning_moves, more_moves)

    def each(self, heaps: Integers) -> list[Verdict]:
        """Who wins each of these heaps alone."""
        return [Verdict(*parts) for parts in self._game.ask("each", heaps)]

    def table(self, last: SupportsIndex) -> Array:
        """The Grundy values of the heaps from 0 to `last`."""
        return cast(Array, self._game.ask("table", last))

    def losing(self, last: SupportsIndex) -> Array:
        """The heaps from 0 to `last` that the first player loses."""
        return cast(Array, self._game.ask("losing", last))

    def pattern(self, of: str | None = None) -> Pattern:
        """The pattern `of` the "grundy" values or the "outcome": by default the first found."""
        return Pattern(*self._game.ask("pattern", of))


def divisor_game(n: Heaps, *, method: str | None = None) -> bool:
    """Whether the first player wins the divisor game from `n`, or from the sum of several.

    A move subtracts a proper divisor. `Heap("divisor")` gives the moves and the tables.
    """
    return _native.Heap(given(method=method)).first_wins(n)


def named_games() -> dict[str, str]:
    """The names that `Heap` knows, each with its description."""
    return dict(_native.named_games())


def _written(value: Setting) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, str):
        return value
    if isinstance(value, range) and value.step == 1 and value.start < value.stop:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Iterable):
        return "{" + ",".join(map(str, sorted(map(operator.index, value)))) + "}"
    return str(operator.index(value))
