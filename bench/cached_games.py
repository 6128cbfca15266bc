"""General games from Python, beside recursion with `functools.cache`, at sizes that it reaches."""

import functools
import itertools
import random
import sys
import time
from collections.abc import Callable

import lastmove as lm

ROW = random.Random(1).choices(range(1, 1001), k=1500)


def either_end() -> int:
    sums = [0, *itertools.accumulate(ROW)]

    @functools.cache
    def margin(first: int, last: int) -> int:
        if first == last:
            return 0
        left = sums[last + 1] - sums[first + 1] - margin(first + 1, last)
        return max(left, sums[last] - sums[first] - margin(first, last - 1))

    # Short rows first, since the recursion would pass Python's own limit on depth.
    for last in range(len(ROW)):
        for first in range(last, -1, -100):
            margin(first, last)
    return margin(0, len(ROW) - 1)


def unused_numbers() -> bool:
    @functools.cache
    def wins(used: int, left: int) -> bool:
        unused = (k for k in range(20, 0, -1) if not used >> k & 1)
        return any(k >= left or not wins(used | 1 << k, left - k) for k in unused)

    return wins(0, 209)


def wythoff() -> list[list[int]]:
    @functools.cache
    def grundy(a: int, b: int) -> int:
        seen = {grundy(x, b) for x in range(a)} | {grundy(a, y) for y in range(b)}
        seen |= {grundy(a - k, b - k) for k in range(1, min(a, b) + 1)}
        return next(value for value in itertools.count() if value not in seen)

    return [[grundy(a, b) for b in range(250)] for a in range(250)]


def three_heaps() -> int:
    steps = list(itertools.product((0, 1), repeat=3))[1:]

    @functools.cache
    def wins(x: int, y: int, z: int) -> bool:
        return any(
            not wins(x - k * a, y - k * b, z - k * c)
            for a, b, c in steps
            for k in range(1, min(itertools.compress((x, y, z), (a, b, c))) + 1)
        )

    return sum(sum(heaps) for heaps in itertools.product(range(81), repeat=3) if not wins(*heaps))


def compare(work: str, cached: Callable[[], object], ours: Callable[[], object]) -> None:
    times, results = [], []
    for run in (cached, ours):
        start = time.perf_counter()
        results.append(run())
        times.append(time.perf_counter() - start)
    if results[0] != results[1]:
        sys.exit(f"{work}: the results differ")
    print(f"| {work} | {times[0]:.2f} s | {times[1]:.3f} s | {times[0] / times[1]:.1f}× |")


def main() -> None:
    print("\n| Work | functools.cache | lastmove | Ratio |\n|---|--:|--:|--:|")
    ends = "(l=0, r=len(v)-1) -> (l+1, r) gain sum(v[l+1:r+1]) if l < r;"
    ends += "(l, r-1) gain sum(v[l:r]) if l < r"
    compare("either end of 1,500", either_end, lambda: lm.Game(ends, set={"v": ROW}).margin())
    unused = "(used=0, left=209) -> lose if left <= 0 and used > 0;"
    unused += "(used | 1 << k, max(left-k, 0)) for k in 1..20 if (used >> k) % 2 == 0"
    compare("unused numbers of 1 to 20", unused_numbers, lambda: lm.Game(unused).first_wins())
    sides = [range(250)] * 2
    compare("Wythoff, 250 × 250", wythoff, lambda: lm.Game("wythoff").table(*sides).tolist())
    heaps = "(x, y, z) -> (x - k*(m%2), y - k*(m/2%2), z - k*(m/4))"
    heaps += " for m in 1..7 for k in 1..max(x, y, z)"
    box = [range(81)] * 3
    compare("three heaps to 80", three_heaps, lambda: lm.Game(heaps).sum_lost("x+y+z", *box))


if __name__ == "__main__":
    main()
