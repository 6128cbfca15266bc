"""Answers that have several parts."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._stored import Stored


class LimitError(Exception):
    """The question has an answer, but finding it would pass a stated limit.

    `limit` names it. The message says what would work.
    """

    # Pickles name the class by its module, so it is given the one that will not move.
    __module__ = "lastmove"

    def __init__(self, message: str, limit: str) -> None:
        super().__init__(message, limit)
        self.limit = limit

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True, eq=False, repr=False)
class Cycles(Stored):
    """`period` games restore the seating. The seats fall into cycles of `cycle_lengths`."""

    period: int
    cycle_lengths: tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Verdict(Stored):
    """Who wins, the Grundy value if one is known, and the `basis` on which that is known.

    The basis is "computed", "proved" or "conjectured".
    """

    first_wins: bool
    grundy: int | None
    basis: str


@dataclass(frozen=True, eq=False, repr=False)
class Move(Stored):
    """The heap in place `heap`, counted from 1, becomes the heaps `to`."""

    heap: int
    to: tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Solution(Verdict):
    """A verdict with the winning moves. `more_moves` is true if their list may be incomplete."""

    winning_moves: tuple[Move, ...]
    more_moves: bool


@dataclass(frozen=True, eq=False, repr=False)
class Pattern(Stored):
    """A pattern `of` the "grundy" values or the "outcome", seen up to heap `checked_to`.

    Its `basis` is "proved", "conjectured" or "none". If it is periodic, then
    G(n + period) = G(n) + saltus for all n from `preperiod` on; otherwise those are None.
    `block` has the values of one period from there, unless they are more than a million.

    `Heap(game, set=set, misere=misere)` is its game. For a callable, `game` is None.
    """

    basis: str
    of: str
    period: int | None
    preperiod: int | None
    saltus: int | None
    checked_to: int
    description: str
    reason: str
    game: str | None = None
    set: tuple[tuple[str, str], ...] = ()
    misere: bool = False
    block: tuple[int, ...] | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Quotient(Stored):
    """A misère quotient of `order` elements, which are written as words in its `generators`.

    The player to move loses on the elements in `losing`, of which there are `losing_elements`.
    `elements` has the element of each heap from 0. If the `basis` is "proved" they repeat with
    `period` from heap `preperiod`; if it is "computed" the quotient holds up to heap `checked_to`.
    """

    order: int
    losing_elements: int
    generators: tuple[str, ...]
    relations: tuple[str, ...]
    losing: tuple[str, ...]
    elements: tuple[str, ...]
    basis: str
    period: int | None
    preperiod: int | None
    checked_to: int


@dataclass(frozen=True, eq=False, repr=False)
class Claim(Stored):
    """The `verdict` on a claim: "proved", "unrefuted" or "false".

    A false one has a `counterexample`: the parts of a position, with the least sum found.
    """

    verdict: str
    counterexample: tuple[Any, ...] | None
    reason: str


@dataclass(frozen=True, eq=False, repr=False)
class Totals(Stored):
    """The two players' scores. It unpacks as a pair."""

    first: int
    second: int

    def __iter__(self) -> Iterator[int]:
        return iter((self.first, self.second))


@dataclass(frozen=True, eq=False, repr=False)
class Position(Stored):
    """A ring or row in mid-game: the final `margin`, and the mover's best seats."""

    margin: int
    best_moves: tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Stored):
    """The reasoning as `text`, which ends with the `conclusion`."""

    text: str
    conclusion: str

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Explanation: {self.conclusion}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.text)


@dataclass(frozen=True, eq=False, repr=False)
class Picture(Stored):
    """An SVG drawing. Jupyter shows it."""

    svg: str
    title: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the SVG to a file."""
        Path(path).write_text(self.svg, encoding="utf-8")

    def __repr__(self) -> str:
        return f"<Picture: {self.title}>"

    def _repr_svg_(self) -> str:
        return self.svg
