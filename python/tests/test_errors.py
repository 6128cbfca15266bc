import os
import signal
import threading

import numpy as np
import pytest

import lastmove as lm


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: lm.Josephus(0, 3), ValueError, "people: "),
        (lambda: lm.Josephus(5, 3, start=9), ValueError, "start: "),
        (lambda: lm.Josephus(5, 3, method="fast"), ValueError, "not one of"),
        (lambda: lm.Josephus(5, 3, threads=0), ValueError, "threads"),
        (lambda: lm.Josephus(5, 3).explain("who"), ValueError, "survivor"),
        (lambda: lm.Josephus(), ValueError, "people"),
        (lambda: lm.Josephus(1e18, 3), TypeError, "people: expected an integer, not float"),
        (lambda: lm.Josephus(names="abc", step=3), TypeError, "names"),
        (lambda: lm.Josephus(5, 3).nth("1"), TypeError, "nth"),
        (lambda: lm.Josephus(10**18, 10**17).survivor(), lm.LimitError, "limit on work"),
        (lambda: lm.Josephus(10**9, 3).order(), lm.LimitError, "limit on memory"),
        (lambda: lm.Josephus(10**6, 3, max_work=9).order(), lm.LimitError, "limit on work"),
        (lambda: lm.divisor_game(0), ValueError, "1 or more"),
        (lambda: lm.Heap("n - d for d in divisor(n)"), ValueError, r"(?s)\^.*divisors"),
        (lambda: lm.Heap(None), TypeError, "game"),
        (lambda: lm.Heap("nim").table(10**10), lm.LimitError, "limit"),
        (lambda: lm.Heap(lambda n: [n]).table(3), ValueError, "1"),
        (lambda: lm.Heap(lambda n: [n / 2]).table(3), TypeError, "a move"),
        (lambda: lm.Heap(lambda n: None).table(3), TypeError, "list of moves"),
        (lambda: lm.Ring([]), ValueError, "values: "),
        (lambda: lm.Ring([2**63]), ValueError, "values: "),
        (lambda: lm.Ring(np.array([2**63], dtype=np.uint64)), ValueError, "values: "),
        (lambda: lm.Ring(np.array([1.5])), TypeError, "values"),
        (lambda: lm.Ring(np.ones((2, 2), dtype=int)), TypeError, "values"),
        (lambda: lm.Ring(np.ma.array([1, 2], mask=[0, 1])), TypeError, "values"),
    ],
)
def test_refusals(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_a_callables_exception_comes_through_and_spoils_nothing():
    raised = [KeyError("mine")]
    exception = raised[0]

    def rule(n):
        if n == 5 and raised:
            raise raised.pop()
        return [n - 1]

    game = lm.Heap(rule)
    with pytest.raises(KeyError) as caught:
        game.table(6)
    assert caught.value is exception
    assert game.table(6).tolist() == [0, 1, 0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    "hours_of_work",
    [
        lambda: lm.Josephus(10**13, 10**13, max_work=10**18).survivor(),
        lambda: lm.Heap("0.007", max_work=10**18).table(10**8),
        lambda: lm.Ring(np.arange(10**6), score="sum", opponent="greedy", max_work=10**18).margin(),
    ],
)
def test_ctrl_c_stops_a_call_that_has_released_the_gil(hours_of_work):
    # A job in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can send the signal only if the call lets go of the GIL.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        hours_of_work()
