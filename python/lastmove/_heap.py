"""Heap games."""

import functools
import operator
import os
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, SupportsIndex, TypeAlias, cast

from . import _native
from ._game import Array, Game, Integers, array, claimed, digits, given, listed
from ._results import Claim, LimitError, Move, Pattern, Quotient, Solution, Verdict

Heaps: TypeAlias = SupportsIndex | Integers
Setting: TypeAlias = SupportsIndex | Integers | str

_LONGEST_BLOCK = 1_000_000


class Heap(Game):
    """Two players take turns to replace one heap by smaller ones. Who cannot move loses.

    One object keeps its tables and proofs from question to question.

    >>> Heap("kayles").pattern().period
    12
    >>> Heap("n - k for k in S", set={"S": {2, 3}}).losing(10)
    array([ 0,  1,  5,  6, 10])

    Args:
        game: A name from `named_games`, the amounts to take ([1, 3, 4] or "take:1,3,4"), an
            octal code ("0.77"), a rule ("n - d for d in divisors(n) if d < n"), or a callable. A
            callable gets a heap n of 1 or more and lists its moves, each as the heap left or as a
            tuple of heaps. It must give the same moves each time.
        set: The values of the rule's names: integers, ranges or collections of integers.
        misere: Who cannot move wins. There are then no Grundy values.
        conjecture: Answer from a conjectured pattern where nothing exact reaches.
        limit: The last heap of the table in which a pattern or a quotient is sought.
        max_moves: The most winning moves listed: 1,000 by default.
        method: "formula" or "table".
        checkpoint: A file that keeps the table as it grows, and from which it is resumed.
        threads: The most threads to use.
        max_work: The limit on operations, of about a nanosecond each.
        max_memory: The limit on memory, in bytes.
    """

    _questions: ClassVar = {
        "pattern": ("pattern", "of"),
        "solve": (None, "heaps"),
        "claim": (None, "claim"),
        "each": ("each", "heaps"),
        "table": (None, "table"),
        "losing": (None, "losing"),
        "count_moves": ("count_moves", "heaps"),
        "quotient": ("quotient", None),
    }

    def __init__(
        self,
        game: str | Integers | Callable[[int], Iterable[Heaps]],
        *,
        set: Mapping[str, Setting] | Iterable[tuple[str, Setting]] | None = None,
        misere: bool = False,
        conjecture: bool = False,
        limit: SupportsIndex | None = None,
        max_moves: SupportsIndex | None = None,
        method: str | None = None,
        checkpoint: str | os.PathLike[str] | None = None,
        threads: int | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> None:
        is_function = callable(game)
        if isinstance(game, Iterable) and not isinstance(game, str | bytes) and not is_function:
            game = "take:" + _written(game)
        settings = sorted((name, _written(value)) for name, value in dict(set or {}).items())
        self._setup = {"game": game} | given(
            set=settings or None,
            misere=misere,
            conjecture=conjecture,
            limit=limit,
            max_moves=max_moves,
            method=method,
            checkpoint=None if checkpoint is None else os.fspath(checkpoint),
            threads=threads,
            max_work=max_work,
            max_memory=max_memory,
        )
        native: dict[str, Any] = self._setup | {"set": list(map("=".join, settings))}
        if checkpoint is not None:
            native["checkpoint"] = Path(checkpoint).absolute()
        if is_function:
            # The collector cannot see what native code holds, so that gets only a weak reference.
            self._moves = functools.partial(cast("Callable[[int], object]", game))
            native["game"] = weakref.proxy(self._moves)
        self._game = _native.Game("heap", native)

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

    def grundy(self, heaps: Heaps) -> int:
        """The Grundy value of this heap, or of the sum of these."""
        if "misere" in self._setup:
            raise ValueError("misere: misère play has no Grundy values; first_wins() says who wins")
        values = listed(self._ask("each", heaps, full=True)["grundy"])
        if None in values:
            raise LimitError("only the winner is within reach, which first_wins() gives", "work")
        return functools.reduce(operator.xor, values, 0)

    def moves(self, heap: SupportsIndex) -> list[tuple[int, ...]]:
        """Every move of this heap, each as the heaps that it leaves."""
        return list(listed(self._game.ask({"moves": heap})["moves"]))

    def table(
        self, last: SupportsIndex, to: SupportsIndex | None = None, *, of: str = "grundy"
    ) -> Array:
        """The Grundy values of heaps 0 to n with `table(n)`, or lo to hi with `table(lo, hi)`.

        Both ends are included. With `of="outcome"` a value is 1 if the first player wins, else 0.
        """
        heaps = {"table": last} if to is None else {"from": last, "table": to}
        return array(self._game.ask(heaps | {"of": of})["values"])

    def losing(self, last: SupportsIndex) -> Array:
        """The heaps from 0 to `last` that the first player loses."""
        return array(self._ask("losing", last)["heaps"])

    def pattern(self, of: str | None = None) -> Pattern:
        """The pattern `of` the "grundy" values or the "outcome": by default the first found."""
        found = self._ask("pattern", of, full=True)
        period, start, block = found.get("period"), found.get("preperiod", 0), None
        if period and period <= _LONGEST_BLOCK:
            block = listed(self.table(start, start + period - 1, of=found["of"]))
        game = self._setup["game"]
        return Pattern(
            found["basis"],
            found["of"],
            period,
            found.get("preperiod"),
            found.get("saltus"),
            found["checked_to"],
            found["description"],
            found["reason"],
            game=game if isinstance(game, str) else None,
            set=self._setup.get("set", ()),
            misere="misere" in self._setup,
            block=block,
        )

    def claim(self, condition: str) -> Claim:
        """Prove or refute that exactly the heaps `n` which meet `condition` are lost."""
        return claimed(self._ask("claim", condition, full=True))

    def quotient(self) -> Quotient:
        """The misère quotient of the heaps up to `limit`, or of all if its period is proved."""
        found = self._ask("quotient", full=True)
        for name in ("generators", "relations", "losing", "elements"):
            found[name] = listed(found[name])
        return Quotient(**found)

    def count_moves(self, heaps: Heaps) -> int:
        """How many moves win this heap, or the sum of these."""
        return int(self._ask("count_moves", heaps)["count"])

    def count_lost(
        self,
        sizes: Heaps,
        *,
        heaps: SupportsIndex = 1,
        unordered: bool = False,
        mod: SupportsIndex | None = None,
    ) -> int:
        """How many of these sizes, or how many sums of this many `heaps` of them, are lost.

        A `range` of sizes may be of any length. With `unordered`, sums that differ only in their
        order count as one. `mod` reduces the count.

        >>> Heap("squares").count_lost(range(30), heaps=3, unordered=True)
        1160
        """
        return self._count("count_lost", sizes, heap_count=heaps, unordered=unordered, mod=mod)

    def count_won(
        self,
        sizes: Heaps,
        *,
        heaps: SupportsIndex = 1,
        unordered: bool = False,
        mod: SupportsIndex | None = None,
    ) -> int:
        """As `count_lost`, for those that the first player wins."""
        return self._count("count_won", sizes, heap_count=heaps, unordered=unordered, mod=mod)

    def _count(self, question: str, sizes: Heaps, **modifiers: object) -> int:
        is_run = isinstance(sizes, range) and sizes.step == 1 and bool(sizes)
        position = {"sizes": _written(sizes)} if is_run else {"heaps": sizes}
        return int(self._game.ask({question: True} | position | given(**modifiers))["count"])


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
        return f"{digits(value.start)}..{digits(value.stop - 1)}"
    if isinstance(value, Iterable):
        return "{" + ",".join(map(digits, sorted(map(operator.index, value)))) + "}"
    return digits(value)
