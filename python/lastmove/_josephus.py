"""Counting out."""

import warnings
from collections.abc import Iterable, Iterator
from typing import ClassVar, SupportsIndex, cast, overload

from . import _native
from ._game import Array, Game, Integers, array, given, listed
from ._results import Cycles


class Josephus(Game):
    """People sit in seats 1 to `people`. The start seat says 1, and whoever says `step` leaves.

    Integers may be of any size. Turns count from 1, and the survivor ends the order.

    >>> Josephus(10, 3, start=4).order()
    array([ 6,  9,  2,  5, 10,  4,  1,  8,  3,  7])

    Args:
        people: How many there are.
        step: The length of each count. The step searches need none.
        names: In place of `people`, their names in seat order.
        skip: In place of `step`, how many are passed over: step - 1.
        steps: In place of `step`, one length per count, repeated when they run out; or
            "naturals", "primes" or "composites". A negative one runs the other way.
        own: One number per seat. The leaver's is the next count's length.
        holder: "counter", if the person who says 1 supplies the length from `own`.
        across: Seats take turns, and each removes the person half the circle away.
        zigzag: Sweeps from either end of a row in turn remove the 1st, 3rd, 5th and so on.
        keep_first: With `zigzag`, they remove the 2nd, 4th, 6th and so on.
        start: The seat that says the first 1.
        start_name: The same, by name.
        first_out: In place of `start`, the seat that leaves first, without a count.
        reverse: Count toward lower seats.
        flip_every: Turn round after every so many leavers.
        zero_based: Seats run from 0.
        method: "recursive", "table" (or "dp"), "array", "list", "matrix", "jump" or "tree".
        threads: The most threads to use.
        max_work: The limit on operations, of about a nanosecond each.
        max_memory: The limit on memory, in bytes.
    """

    _questions: ClassVar = {
        "survivor": (None, None),
        **{name: (name, None) for name in ("order", "table", "cycles")},
        **{name: (None, name) for name in ("nth", "last", "remaining", "when", "orbit")},
        **{name: (None, name) for name in ("step_saving", "step_removing")},
        "repeat": ("order", "repeat"),
    }

    def __init__(
        self,
        people: SupportsIndex | None = None,
        step: SupportsIndex | None = None,
        *,
        names: Iterable[str] | None = None,
        skip: SupportsIndex | None = None,
        steps: Integers | str | None = None,
        own: Integers | None = None,
        holder: str | None = None,
        across: bool = False,
        zigzag: bool = False,
        keep_first: bool = False,
        start: SupportsIndex | None = None,
        start_name: str | None = None,
        first_out: SupportsIndex | None = None,
        reverse: bool = False,
        flip_every: SupportsIndex | None = None,
        zero_based: bool = False,
        method: str | None = None,
        threads: int | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> None:
        self._setup = given(
            people=people,
            step=step,
            names=names,
            skip=skip,
            steps=steps,
            own=own,
            holder=holder,
            across=across,
            zigzag=zigzag,
            keep_first=keep_first,
            start=start,
            start_name=start_name,
            first_out=first_out,
            reverse=reverse,
            flip_every=flip_every,
            zero_based=zero_based,
            method=method,
            threads=threads,
            max_work=max_work,
            max_memory=max_memory,
        )
        self._game = _native.Game("josephus", self._setup)

    def survivor(self) -> int:
        """The seat that is left at the end."""
        return int(self._ask("survivor")["survivor"])

    def order(self) -> Array:
        """All seats in leaving order."""
        return array(self._ask("order")["seats"])

    def iter_order(self) -> Iterator[int]:
        """The order, seat by seat, for a circle too large to list.

        >>> next(Josephus(10**30, 7).iter_order())
        7
        """
        seats, count = self._game.stream({"order": True, "as_read": True}, "seats"), 1
        while block := seats.take(count):
            yield from block
            count = min(2 * count, 4096)

    @overload
    def nth(self, turns: Integers) -> Array: ...
    @overload
    def nth(self, turns: SupportsIndex) -> int: ...
    def nth(self, turns: Integers | SupportsIndex) -> Array | int:
        """Who leaves on this turn, or on each of these."""
        return self._one_or_each("nth", turns, "seats")

    @overload
    def when(self, seats: Integers) -> Array: ...
    @overload
    def when(self, seats: SupportsIndex) -> int: ...
    def when(self, seats: Integers | SupportsIndex) -> Array | int:
        """The turn on which this seat leaves, or each of these."""
        return self._one_or_each("when", seats, "turns")

    def _one_or_each(
        self, question: str, asked: Integers | SupportsIndex, field: str
    ) -> Array | int:
        answers = array(self._ask(question, asked)[field])
        return answers if isinstance(asked, Iterable) else int(answers[0])

    def when_name(self, name: str) -> int:
        """The turn on which this person leaves."""
        return self.when(self.seat_of(name))

    def last(self, count: SupportsIndex) -> Array:
        """The last `count` seats, in leaving order."""
        return array(self._ask("last", count)["seats"])

    def remaining(self, count: SupportsIndex) -> Array:
        """The last `count` seats, ascending."""
        return array(self._ask("remaining", count)["seats"])

    def table(self) -> Array:
        """The survivor of each circle of 1 to `people`."""
        return array(self._ask("table")["seats"])

    def repeat(self, games: SupportsIndex) -> Array:
        """The order after `games` games, when the leavers sit down again in leaving order."""
        return array(self._ask("repeat", games)["seats"])

    def cycles(self) -> Cycles:
        """How many such games restore the seating."""
        found = self._ask("cycles", full=True)
        return Cycles(found["period"], listed(found["cycle_lengths"]))

    def orbit(self, seat: SupportsIndex) -> int:
        """How many such games first bring this seat's person back to it."""
        return int(self._ask("orbit", seat)["period"])

    def step_saving(self, seat: SupportsIndex) -> int | None:
        """The least step that makes `seat` the survivor, or None if no step does."""
        return cast(int | None, self._ask("step_saving", seat)["step"])

    def step_removing(self, seats: Integers) -> int | None:
        """The least step that removes these seats before any other, or None if no step does."""
        return cast(int | None, self._ask("step_removing", seats)["step"])

    def name(self, seat: SupportsIndex) -> str | None:
        """Who sits there, or None if that seat has no name."""
        return cast(str | None, self._game.ask({"name_of": seat})["name"])

    def seat_of(self, name: str) -> int:
        """Where this person sits. A name that two people share is refused."""
        return int(self._game.ask({"seat_of": name})["seat"])


def read_names(text: str, *, column: str | None = None, header: bool | None = None) -> list[str]:
    """The people in lines of text, CSV or TSV, as the command's `--names` finds them.

    A row that is passed over, such as a title, gives a warning.

    >>> read_names("No;Name\\n1;Ada\\n2;Bo")
    ['Ada', 'Bo']
    """
    names, notes = _native.read_names(text, column, header)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return names
