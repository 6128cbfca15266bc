"""Picking games on rings and rows."""

from typing import Any, ClassVar, cast

from . import _native
from ._game import Array, Game, Integers, given
from ._results import Position, Totals


class Pick(Game):
    """What rings and rows share."""

    _default_question = "summary"
    _shape: ClassVar[str]
    _game: _native.Pick

    def __init__(
        self,
        values: Integers,
        *,
        score: str | None = None,
        opponent: str | None = None,
        method: str | None = None,
        threads: int | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> None:
        """Set the game up.

        Args:
            values: The numbers in seat order: any 64-bit integers.
            score: "odd", a point per odd number, which is a ring's default; or "sum", a row's.
            opponent: "perfect" by default; "cooperative" gives the best case over all replies;
                "greedy" takes the end worth more points.
            method: "table" or "fuse".
            threads: The most threads to use.
            max_work: The limit on operations, of about a nanosecond each.
            max_memory: The limit on memory, in bytes.
        """
        self._setup = given(
            score=score,
            opponent=opponent,
            method=method,
            threads=threads,
            max_work=max_work,
            max_memory=max_memory,
        )
        self._game = _native.Pick(self._shape, values, self._setup)

    def _arguments(self) -> dict[str, Any]:
        return {"values": tuple(self._game.values())} | self._setup

    def winning_openings(self) -> int:
        """How many openings win. A draw is no win."""
        return int(self._game.ask("summary", None))

    def cooperative_openings(self) -> int:
        """How many openings win if the opponent may err."""
        return self._game.cooperative_openings()

    def totals(self) -> Totals:
        """Both scores after the best opening."""
        return Totals(*self._game.ask("totals", None))

    def winner(self) -> str:
        """Who wins: "first", "second" or "draw"."""
        return str(self._game.ask("winner", None))

    def margin(self) -> int:
        """The first player's final score less the second's, after the best opening."""
        return int(self._game.ask("margin", None))

    def openings(self) -> Array:
        """Each opening's margin: every seat of a ring, or the two ends of a row."""
        return cast(Array, self._game.ask("openings", None))

    def line(self) -> Array:
        """The seats taken, from 1 and in order, in one best game."""
        return cast(Array, self._game.ask("line", None))

    def position(self, taken: Integers) -> Position:
        """The final margin and the best moves, once these seats have been taken in turn."""
        margin, best_moves = self._game.position(taken)
        return Position(margin, tuple(best_moves))


class Ring(Pick):
    """The first player opens anywhere, and every later number must touch one already taken.

    >>> Ring([4, 10, 5, 2, 9, 8, 1, 7]).cooperative_openings()
    8
    """

    _shape = "ring"


class Row(Pick):
    """The players take turns to take either end.

    >>> Row([1, 5, 233, 7]).totals()
    Totals(first=234, second=12)
    """

    _shape = "row"
