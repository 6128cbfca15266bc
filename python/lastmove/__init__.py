"""Exact answers for counting-out and take-away games.

>>> import lastmove as lm
>>> lm.Josephus(41, 3).survivor()
31
>>> lm.divisor_game(2)
True
>>> lm.Ring([4, 10, 5, 2, 9, 8, 1, 7]).winning_openings()
5

Bad input raises `ValueError` or `TypeError`, and work past a stated limit `LimitError`. Long calls
release the GIL and stop on Ctrl-C. Games and results can be pickled.
"""

from ._general import Game, GamePattern, GameSolution
from ._heap import Heap, divisor_game, named_games
from ._josephus import Josephus, read_names
from ._native import __version__
from ._pick import Ring, Row
from ._results import (
    Claim,
    Cycles,
    Explanation,
    LimitError,
    Move,
    Pattern,
    Picture,
    Position,
    Quotient,
    Solution,
    Totals,
    Verdict,
)

__all__ = [
    "Claim",
    "Cycles",
    "Explanation",
    "Game",
    "GamePattern",
    "GameSolution",
    "Heap",
    "Josephus",
    "LimitError",
    "Move",
    "Pattern",
    "Picture",
    "Position",
    "Quotient",
    "Ring",
    "Row",
    "Solution",
    "Totals",
    "Verdict",
    "__version__",
    "divisor_game",
    "named_games",
    "read_names",
]
