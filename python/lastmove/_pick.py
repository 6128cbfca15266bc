"""Picking games on rings and rows."""

from typing import Any, ClassVar

from . import _native
from ._game import Array, Game, Integers, array, given, listed
from ._results import Position, Totals


class Pick(Game):
    """What rings and rows share."""

    _questions: ClassVar = {
        "summary": (None, None),
        **{name: (name, None) for name in ("totals", "winner", "margin", "openings", "line")},
    }
    _shape: ClassVar[str]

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
        self._game = _native.Game(self._shape, self._setup | {"values": values})

    def _arguments(self) -> dict[str, Any]:
        return {"values": listed(self._game.ask({"seating": True})["values"])} | self._setup

    def winning_openings(self) -> int:
        """How many openings win. A draw is no win."""
        return int(self._ask("summary")["winning_openings"])

    def cooperative_openings(self) -> int:
        """How many openings win if the opponent may err."""
        return int(self._game.ask({"against": "cooperative"})["winning_openings"])

    def totals(self) -> Totals:
        """Both scores after the best opening."""
        found = self._ask("totals")
        return Totals(found["first"], found["second"])

    def winner(self) -> str:
        """Who wins: "first", "second" or "draw"."""
        return str(self._ask("winner")["winner"])

    def margin(self) -> int:
        """The first player's final score less the second's, after the best opening."""
        return int(self._ask("margin")["margin"])

    def openings(self) -> Array:
        """Each opening's margin: every seat of a ring, or the two ends of a row."""
        return array(self._ask("openings")["margins"])

    def line(self) -> Array:
        """The seats taken, from 1 and in order, in one best game."""
        return array(self._ask("line")["seats"])

    def position(self, taken: Integers) -> Position:
        """The final margin and the best moves, once these seats have been taken in turn."""
        found = self._game.ask({"taken": taken})
        return Position(found["margin"], listed(found["best_moves"]))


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
