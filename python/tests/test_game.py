import functools
import itertools
import pickle

import numpy as np
import pytest

import lastmove as lm

ROW = "(i=0) -> i+k gain sum(v[i:i+k]) for k in 1..3 if i+k <= len(v)"


def flips(signs):
    return [
        signs[:i] + "--" + signs[i + 2 :] for i in range(len(signs)) if signs[i : i + 2] == "++"
    ]


def test_each_question_on_a_rule():
    wythoff = lm.Game("wythoff")
    assert (wythoff.first_wins(3, 5), wythoff.winner(3, 6), wythoff.grundy(3, 3)) == (
        False,
        "first",
        6,
    )
    assert wythoff.solve(1, 2, 0, 1).best_moves[-1] == (2, ((0, 0),))
    assert wythoff.losing(range(4), range(6)) == [(0, 0), (1, 2), (2, 1), (3, 5)]
    assert wythoff.count_lost(range(4), range(6)) == 4
    assert wythoff.count_won(range(4), range(6), mod=7) == 6
    assert wythoff.sum_lost("a + b", range(4), range(6)) == 14
    assert wythoff.first_wins(10**5000, 10**5000)
    # LeetCode 1406.
    row = lm.Game(ROW, set={"v": np.array([1, 2, 3, 7])})
    assert (row.margin(), tuple(row.totals()), row.line()) == (-1, (6, 7), [(0,), (3,), (4,)])


def test_tables_are_arrays():
    # OEIS A004481.
    table = lm.Game("wythoff").table(range(3), range(4))
    assert table.dtype == np.int64
    assert table.tolist() == [[0, 1, 2, 3], [1, 2, 0, 4], [2, 0, 1, 5]]
    kept = lm.Game("wythoff", where="a < b").table(range(2), range(3), of="outcome")
    assert kept.tolist() == [[None, "W", "W"], [None, None, "L"]]
    assert lm.Game("staircase").table([range(2), range(3)]).tolist() == [[0, 1, 2]] * 2


def test_a_function_agrees_with_plain_recursion():
    @functools.cache
    def wins(signs):
        return any(not wins(after) for after in flips(signs))

    game = lm.Game(flips)
    for signs in map("".join, itertools.product("+-", repeat=8)):
        found = game.solve(signs)
        assert found.first_wins == wins(signs)
        assert set(found.best_moves) == {after for after in flips(signs) if not wins(after)}
    assert game.line("++++") == ["++++", "+--+"]
    assert game.line("++", "-") == [("++", "-"), ("--", "-")]
    assert not game.first_wins("++++", "++++")


def test_a_function_may_repeat_fail_and_ask_its_own_game():
    assert lm.Game(lambda n: [(n + 1) % 3]).winner(0) == "draw"
    with pytest.raises(ZeroDivisionError):
        lm.Game(lambda n: [1 // n]).winner(0)
    with pytest.raises(ValueError, match="needs a rule"):
        lm.Game(flips).table(range(3))
    game = lm.Game(lambda n: [n - 1] if n and not game.first_wins(0) else [])
    assert game.first_wins(3)


def test_games_and_solutions_survive_pickling():
    for game in lm.Game(ROW, set={"v": [1, 2]}), lm.Game("chomp", misere=True), lm.Game(flips):
        assert pickle.loads(pickle.dumps(game)) == game
    found = lm.Game("chomp").solve([3, 3])
    assert pickle.loads(pickle.dumps(found)).best_moves == (((3, 2),),)


def test_explanations_and_errors_speak_python():
    assert (
        lm.Game("wythoff").explain("solve", (3, 5)).conclusion
        == "From (3, 5) the second player wins."
    )
    with pytest.raises(lm.LimitError, match="max_work"):
        lm.Game("n -> n+1", max_work=10**6).winner(0)


def test_patterns_and_claims():
    game = lm.Game("n -> n-k for k in 1..n/2")
    pattern = game.pattern()
    assert (pattern.basis, pattern.formula) == ("proved", "n + 1 in powers(2)")
    assert game.solve(10**30).best_moves == ((2**99 - 1,),)
    assert game.claim("n & (n+1) == 0").verdict == "proved"
    assert game.claim("n & (n+1) == 0", range(50)).verdict == "unrefuted"
    assert "Play ends" in str(game.explain("claim", "n & (n+1) == 0"))
    refuted = game.claim("n in {0, 1, 3, 7}")
    assert (refuted.verdict, refuted.counterexample) == ("false", (15,))
    assert lm.Heap("n-k for k in 1..n/2").claim("n in {0, 1, 3, 7}").counterexample == (15,)
    assert pickle.loads(pickle.dumps((pattern, refuted))) == (pattern, refuted)


def test_a_conjecture_answers_if_it_may():
    game = lm.Game("n -> n-d for d in digits(n) if d > 0", conjecture=True)
    solution = game.solve(10**30)
    assert (solution.winner, solution.basis) == ("second", "conjectured")
