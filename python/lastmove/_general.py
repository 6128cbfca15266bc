"""General games."""

import threading
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._game import Game as AnyGame
from ._game import claimed, digits, given, listed
from ._results import Claim, Totals
from ._stored import Stored


@dataclass(frozen=True, eq=False, repr=False)
class GameSolution(Stored):
    """The `winner`, which is "first", "second" or "draw", and the moves that keep that result.

    A move is the position that it leaves. Where there are sums or splits, it is the place of the
    position that it changes, from 1, and the positions that replace it.
    """

    first_wins: bool
    winner: str
    grundy: int | None
    margin: int | None
    basis: str
    best_moves: tuple[Any, ...]
    more_moves: bool


@dataclass(frozen=True, eq=False, repr=False)
class GamePattern(Stored):
    """The lost positions in words, and as a `formula` in the rule language if one is short.

    Its `basis` is "proved", "conjectured" or "none", and `reason` says why.
    """

    basis: str
    description: str
    formula: str | None
    reason: str


class Game(AnyGame):
    """Any game that a rule or a function states.

    A question takes the parts of a position, each an integer or a list of them. Defaults fill the
    rest, and more parts make a sum. A region has a `range` for any integer. In an answer, a
    position is a tuple of its parts.

    >>> Game("wythoff").solve(5, 8).best_moves
    ((4, 7), (5, 3))
    >>> Game("(x, y) -> (x-1, y); (x, y-k) for k in S", set={"S": [2, 3]}).table(range(2), range(5))
    array([[0, 0, 1, 1, 2],
           [1, 1, 0, 0, 3]])
    >>> Game(lambda word: [word[1:], word[:-1]] if word else []).winner("abc")
    'first'

    Args:
        rule: A name such as "wythoff", a rule, or a function from any hashable position to those
            that follow it. A function must give the same moves each time. Its positions are
            passed whole, and it answers no question on a region and has no report.
        set: The values of the rule's names: integers, sets, lists or lists of lists.
        misere: Who cannot move wins.
        where: Keep only the positions that meet this condition.
        conjecture: Answer from a conjectured pattern where nothing exact reaches.
        max_moves: The most best moves listed: 1,000 by default.
        method: "formula", "table" or "search".
        max_work: The limit on operations, of about a nanosecond each.
        max_memory: The limit on memory, in bytes.
    """

    _questions: ClassVar = {
        "solve": (None, "values"),
        **{
            name: (name, "values")
            for name in ("winner", "grundy", "margin", "totals", "line", "table", "losing")
        },
        "count_lost": ("count_lost", "values"),
        "count_won": ("count_won", "values"),
        "pattern": ("pattern", None),
        "claim": (None, "claim"),
    }

    def __init__(
        self,
        rule: str | Callable[[Any], Iterable[Hashable]],
        *,
        set: Mapping[str, Any] | Iterable[tuple[str, Any]] | None = None,
        misere: bool = False,
        where: str | None = None,
        conjecture: bool = False,
        max_moves: SupportsIndex | None = None,
        method: str | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> None:
        settings = sorted((name, _written(value)) for name, value in dict(set or {}).items())
        self._setup = {"rule": rule} | given(
            set=settings or None,
            misere=misere,
            where=where,
            conjecture=conjecture,
            max_moves=max_moves,
            method=method,
            max_work=max_work,
            max_memory=max_memory,
        )
        self._numbering = _Numbering(rule) if callable(rule) else None
        native = {"rule": self._numbering or rule, "set": list(map("=".join, settings))}
        self._game = _native.Game("game", self._setup | native)

    def _fields(self, question: str | None, argument: object) -> dict[str, Any]:
        if self._numbering:
            raise ValueError("rule: this question needs a rule, not a function")
        if question == "claim":
            return super()._fields(question, argument)
        values = argument if isinstance(argument, tuple) else () if argument is None else [argument]
        fields = super()._fields(question, [_written(value) for value in values])
        return fields | {"values": fields["values"] or ["()"]} if "values" in fields else fields

    def _about(self, question: str, position: tuple[Any, ...]) -> dict[str, Any]:
        if not self._numbering:
            return self._ask(question, position, full=question == "solve")
        numbers = [str(self._numbering.number(part)) for part in position]
        return self._game.ask(super()._fields(question, numbers or ["()"]), question == "solve")

    def _position(self, parts: tuple[Any, ...]) -> Any:
        return self._numbering.positions[parts[0]] if self._numbering else parts

    def first_wins(self, *position: Any) -> bool:
        """Whether the first player wins."""
        return self.winner(*position) == "first"

    def winner(self, *position: Any) -> str:
        """Who wins: "first", "second" or "draw"."""
        return str(self._about("winner", position)["winner"])

    def solve(self, *position: Any) -> GameSolution:
        """Who wins, by which moves, and how that is known."""
        found = self._about("solve", position)
        moves = tuple(
            (move["position"], tuple(map(self._position, move["to"])))
            if isinstance(move, dict)
            else self._position(move)
            for move in listed(found["best_moves"])
        )
        known = found.get("grundy"), found.get("margin"), found["basis"]
        return GameSolution(
            found["first_wins"], found["winner"], *known, moves, found["more_moves"]
        )

    def grundy(self, *position: Any) -> int:
        """The Grundy value."""
        return int(self._about("grundy", position)["grundy"])

    def margin(self, *position: Any) -> int:
        """The first player's score less the second's."""
        return int(self._about("margin", position)["margin"])

    def totals(self, *position: Any) -> Totals:
        """Both scores in the game that `line` gives."""
        found = self._about("totals", position)
        return Totals(found["first"], found["second"])

    def line(self, *position: Any) -> list[Any]:
        """One best game, as its positions. Where there are sums, each is a tuple of positions."""
        line = self._about("line", position)["positions"]
        if self._numbering and len(position) > 1:
            return [tuple(map(self._position, positions)) for positions in line]
        return list(map(self._position, line))

    def table(self, *region: Any, of: str | None = None) -> NDArray[Any]:
        """An array with an axis for each range, `of` "margin", "grundy" or "outcome".

        Outcomes are "W", "L" and "D". A position that `where` leaves out has None.
        """
        return np.array(self._game.ask(self._fields("table", region) | given(of=of))["values"])

    def losing(self, *region: Any) -> list[tuple[Any, ...]]:
        """The positions of the region that the player to move loses, in ascending order."""
        return list(listed(self._ask("losing", region)["positions"]))

    def count_lost(self, *region: Any, mod: SupportsIndex | None = None) -> int:
        """How many positions of the region the player to move loses."""
        return int(self._game.ask(self._fields("count_lost", region) | given(mod=mod))["count"])

    def count_won(self, *region: Any, mod: SupportsIndex | None = None) -> int:
        """How many positions of the region the player to move wins."""
        return int(self._game.ask(self._fields("count_won", region) | given(mod=mod))["count"])

    def sum_lost(self, expression: str, *region: Any, mod: SupportsIndex | None = None) -> int:
        """The sum of an expression over the lost positions of the region."""
        fields = self._fields("solve", region) | given(sum_lost=expression, mod=mod)
        return int(self._game.ask(fields)["sum"])

    def pattern(self) -> GamePattern:
        """Which positions the player to move loses, and how that is known.

        >>> Game("(a, b) -> (a-1, b); (a, b-1); (a-1, b-1)").pattern().formula
        'a % 2 == 0 and b % 2 == 0'
        """
        found = self._ask("pattern", full=True)
        return GamePattern(found["basis"], found["description"], found["formula"], found["reason"])

    def claim(self, condition: str, *region: Any) -> Claim:
        """Test that exactly the positions which meet `condition` are lost: all, or a region's."""
        fields = self._fields("claim", condition) | given(values=[*map(_written, region)] or None)
        return claimed(self._game.ask(fields, True))


class _Numbering:
    """A function's moves, between the numbers that the search knows positions by."""

    def __init__(self, moves: Callable[[Any], Iterable[Hashable]]) -> None:
        self.positions: list[Hashable] = []
        self._numbers: dict[Hashable, int] = {}
        self._moves = moves
        self._lock = threading.RLock()

    def number(self, position: Hashable) -> int:
        with self._lock:
            number = self._numbers.setdefault(position, len(self.positions))
            if number == len(self.positions):
                self.positions.append(position)
            return number

    def __call__(self, number: int) -> list[int]:
        return list(map(self.number, self._moves(self.positions[number])))


def _written(value: Any) -> str:
    """A value as the command line takes it."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, str):
        return value
    if isinstance(value, range):
        if value.step != 1 or value.start >= value.stop:
            raise ValueError(f"{value} must have step 1 and hold a number")
        return f"{digits(value.start)}..{digits(value.stop - 1)}"
    if isinstance(value, Set):
        return "{" + ",".join(map(_written, sorted(value))) + "}"
    if isinstance(value, Iterable):
        return "[" + ",".join(map(_written, value)) + "]"
    return digits(value)
