import itertools
import json
import random

import numpy as np
import pytest
from sympy.combinatorics import Permutation

import lastmove as lm


def test_orders_equal_sympys():
    draw = random.Random(41)
    small = itertools.product(range(1, 25), range(1, 12))
    large = [(draw.randint(1, 2000), draw.randint(1, 300)) for _ in range(20)]
    for people, step in [*small, *large]:
        expected = Permutation.josephus(step, people)
        game = lm.Josephus(people, step, zero_based=True)
        assert game.order().tolist() == list(game.iter_order()) == expected.array_form
        assert game.when(range(people)).tolist() == [turn + 1 for turn in (~expected).array_form]
        assert game.repeat(10**20).tolist() == (expected ** (10**20)).array_form
        assert game.cycles().period == expected.order()


@pytest.mark.parametrize(
    ("setup", "order"),
    [
        (dict(people=5, skip=2), [3, 1, 5, 2, 4]),  # Timus 1521
        (dict(people=5, step=3, start=2, reverse=True), [5, 2, 3, 1, 4]),
        (dict(people=5, step=3, method="matrix"), [3, 1, 5, 2, 4]),
        (dict(people=8, step=3, flip_every=1), [3, 8, 4, 7, 5, 6, 1, 2]),  # NTHU OJ 10480
        (dict(people=5, across=True), [3, 5, 1, 4, 2]),  # Advent of Code 2016, day 19
        (dict(people=5, zigzag=True), [1, 3, 5, 4, 2]),
        (dict(people=5, zigzag=True, keep_first=True), [2, 4, 3, 5, 1]),
        (dict(people=5, first_out=1, own=np.array([3, 2, 1, -3, -1])), [1, 4, 5, 3, 2]),  # BOJ 2346
        (dict(people=4, own=iter([8, 2, 4, 2]), holder="counter"), [4, 2, 1, 3]),  # ECNA 2019
        (dict(people=5, steps="naturals"), [1, 3, 2, 5, 4]),  # Code Jam 2008, Mousetrap
        (dict(people=5, steps=[1, 2, 3, 4]), [1, 3, 2, 5, 4]),
        (dict(names=["ab", "de"], step=1, start_name="de"), [2, 1]),
    ],
)
def test_every_setup_reaches_the_library(setup, order):
    assert lm.Josephus(**setup).order().tolist() == order


def test_every_question():
    game = lm.Josephus(np.int32(10), 3)
    assert game.order().dtype == np.int64
    assert (game.survivor(), game.nth(3), game.when(4), game.orbit(3)) == (4, 9, 10, 7)
    assert game.nth(np.array([1, 2])).tolist() == [3, 6]
    assert game.last(3).tolist() == [5, 10, 4]
    assert game.remaining(3).tolist() == [4, 5, 10]
    assert game.table().tolist() == [1, 2, 2, 1, 4, 1, 4, 7, 1, 4]
    assert lm.Josephus(17, first_out=1).step_saving(13) == 7  # UVa 151
    assert lm.Josephus(6).step_removing(range(4, 7)) == 5  # POJ 1012
    assert lm.Josephus(9).step_removing([3, 4, 6, 7]) is None


def test_integers_of_any_size_go_in_and_out():
    for bits in [62, 63, 64, 127, 128, 20_000]:
        game = lm.Josephus(2**bits + 2 ** (bits - 1), 2)
        assert game.survivor() == game.last(1)[0] == 2**bits + 1
        assert list(itertools.islice(game.iter_order(), 3)) == [2, 4, 6]
    assert repr(game) == "Josephus(people=<20001-bit integer>, step=2)"


def test_names():
    with pytest.warns(UserWarning, match="Class 7b"):
        names = lm.read_names("Class 7b;\nNo;Name\n1;Lee\n2;Lee\n3;<b>Kim</b>\n")
    game = lm.Josephus(names=names, step=2)
    assert (game.name(game.survivor()), game.when_name("<b>Kim</b>")) == ("<b>Kim</b>", 3)
    assert json.loads(game.report("order", format="json"))["names"] == names
    assert "&lt;b&gt;Kim" in game.draw()._repr_svg_()
    assert "<b>Kim</b>" in game.explain().conclusion
    with pytest.raises(ValueError, match="Lee"):
        game.seat_of("Lee")
