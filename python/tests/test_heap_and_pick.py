import numpy as np
import pytest

import lastmove as lm


def test_the_divisor_game():
    assert lm.divisor_game(2) is True  # LeetCode 1025
    assert lm.divisor_game(3, method="table") is False
    assert lm.divisor_game(10**5000)
    assert not lm.divisor_game([2, 6])


def test_heap_questions():
    kayles = lm.Heap("kayles")
    pattern = kayles.pattern()  # OEIS A002186
    assert (pattern.basis, pattern.period, pattern.preperiod, pattern.saltus) == (
        "proved",
        12,
        71,
        0,
    )
    assert kayles.table(6).tolist() == [0, 1, 2, 3, 1, 4, 3]
    assert kayles.solve(3).winning_moves == (lm.Move(1, (1, 1)),)
    assert [verdict.grundy for verdict in kayles.each(np.arange(3))] == [0, 1, 2]
    assert lm.Heap("nim").solve([10**30, 1]).winning_moves == (lm.Move(1, (1,)),)
    assert lm.Heap("nim", misere=True).first_wins([1, 1])
    assert lm.Heap("take:1..3").pattern("outcome").of == "outcome"
    assert lm.Heap("nim", max_moves=1).solve([1, 1, 1]).more_moves
    assert "kayles" in lm.named_games()


def test_settings_are_numbers_ranges_or_collections():
    for settings in [{"S": {3, 2}}, {"S": range(2, 4)}, {"S": np.array([2, 3])}, {"S": "2..3"}]:
        assert lm.Heap("n - k for k in S", set=settings).losing(6).tolist() == [0, 1, 5, 6]
    assert not lm.Heap("n - k for k in 1..M", set={"M": 10**18}).first_wins(10**18 + 1)


@pytest.mark.parametrize(
    ("function", "rule"),
    [
        (lambda n: [n - 1, n // 2], "n - 1; n / 2"),
        (lambda n: np.array([n - 3, n - 4]), "take:3,4"),
        (lambda n: ((a, n - a) for a in range(1, n) if 2 * a < n), "grundy"),
    ],
)
def test_a_callable_is_the_same_game_as_its_rule(function, rule):
    assert lm.Heap(function).table(100).tolist() == lm.Heap(rule).table(100).tolist()


def test_a_conjecture_is_used_only_when_asked_for_and_is_labelled():
    rule = "n - d for d in divisors(n) if 1 < d < n"
    with pytest.raises(lm.LimitError):
        lm.Heap(rule, limit=5000).first_wins(2**101)
    guess = lm.Heap(rule, limit=5000, conjecture=True).solve(2**101)
    assert (guess.first_wins, guess.basis) == (False, "conjectured")


@pytest.mark.parametrize("kind", [list, iter, np.array, np.uint8, lambda v: np.repeat(v, 2)[::2]])
def test_ring_values_come_in_any_container(kind):
    assert lm.Ring(kind([4, 10, 5, 2, 9, 8, 1, 7])).winning_openings() == 5  # COCI, Ivana


def test_pick_questions():
    row = lm.Row([1, 5, 233, 7])  # LeetCode 486
    assert (tuple(row.totals()), row.winner(), row.margin()) == ((234, 12), "first", 222)
    assert row.openings().tolist() == [222, -222]
    assert sorted(row.line()) == [1, 2, 3, 4]
    assert row.position([4]) == lm.Position(-222, (3,))
    assert lm.Ring([2, 8, 1, 10, 9], score="sum", opponent="greedy").totals() == lm.Totals(18, 12)
    assert row.report(format="plain") == "234\n"


def test_margins_past_64_bits_are_exact():
    assert lm.Row([2**63 - 1, -(2**63)]).openings().tolist() == [2**64 - 1, 1 - 2**64]


def test_explanations_and_pictures(tmp_path):
    assert "12" in lm.Heap("kayles").explain().conclusion
    picture = lm.Ring([1, 2, 3]).draw("line")
    picture.save(tmp_path / "ring.svg")
    assert (tmp_path / "ring.svg").read_text(encoding="utf-8") == picture._repr_svg_()
    assert "<svg" in lm.Heap("nim").draw("solve", [3]).svg
