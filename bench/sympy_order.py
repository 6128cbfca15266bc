"""The order from Python, beside SymPy's `Permutation.josephus`."""

import time
from collections.abc import Callable
from typing import TypeVar

from sympy.combinatorics import Permutation  # type: ignore[import-untyped]

import lastmove as lm

T = TypeVar("T")


def best_time(run: Callable[[], T]) -> tuple[float, T]:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        result = run()
        times.append(time.perf_counter() - started)
    return min(times), result


def compare(people: int, step: int) -> None:
    theirs, expected = best_time(lambda: Permutation.josephus(step, people))
    ours, order = best_time(lambda: lm.Josephus(people, step, zero_based=True).order())
    if order.tolist() != expected.array_form:
        raise SystemExit("the orders differ")
    times = f"{theirs * 1e3:.0f}ms | {ours * 1e3:.2f}ms | {theirs / ours:,.0f}×"
    print(f"| Order, n = {people:,}, step {step} | {times} |")


if __name__ == "__main__":
    print("\n### From Python\n\n| Work | SymPy | lastmove | Ratio |\n|---|--:|--:|--:|")
    compare(1_000_000, 3)
    compare(100_000, 100)
