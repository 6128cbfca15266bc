import gc
import os
import pickle
import runpy
import signal
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dask
import numpy as np
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

import lastmove as lm


def test_amounts_come_in_any_container():
    for amounts in [[4, 1, 3], {1, 3, 4}, np.array([1, 3, 4]), iter((1, 3, 4))]:
        assert lm.Heap(amounts).table(7).tolist() == [0, 1, 0, 1, 2, 3, 2, 0]
    assert lm.Heap([1, 100]).moves(100) == [(), (99,)]
    assert not lm.Heap(range(1, 10**18)).first_wins(10**18)
    for wrong, error in [([], ValueError), ([0], ValueError), ([1.5], TypeError)]:
        with pytest.raises(error):
            lm.Heap(wrong)
    with pytest.raises(lm.LimitError, match="5,000 digits"):
        lm.Heap(range(1, 10**5000))


def test_values_moves_and_parts_of_a_table():
    kayles = lm.Heap("kayles")  # OEIS A002186
    assert (kayles.grundy(11), kayles.grundy([2, 3]), kayles.grundy(10**30)) == (6, 1, 1)
    assert kayles.moves(3) == [(1,), (1, 1), (2,)]
    assert kayles.moves(0) == []
    assert kayles.table(9, 11).tolist() == [4, 2, 6]
    assert kayles.table(10**18, 10**18).tolist() == [kayles.grundy(10**18)]
    with pytest.raises(lm.LimitError, match="max_moves="):
        kayles.moves(5000)
    with pytest.raises(ValueError, match="no Grundy values"):
        lm.Heap("nim", misere=True).grundy(3)


def test_counts():
    divisor = lm.Heap("divisor")  # Project Euler 509
    assert divisor.count_won(range(1, 101), heaps=3) == 735494
    assert divisor.count_won(range(1, 123456787654322), heaps=3, mod=1234567890) == 151725678
    assert divisor.count_lost([1, 2, 3]) == divisor.count_lost(range(1, 4, 2)) == 2
    assert lm.Heap("nim").count_moves([5, 7, 9]) == 1  # HDU 1850


def test_a_misere_quotient():
    game = lm.Heap("kayles", misere=True)  # Sibert and Conway
    quotient = game.quotient()
    assert (quotient.order, quotient.period, quotient.basis) == (40, 12, "proved")
    assert quotient.elements[:4] == ("1", "a", "b", "ab")
    assert pickle.loads(pickle.dumps(quotient)) == quotient
    assert game.table(4, of="outcome").tolist() == [1, 0, 1, 1, 0]
    assert "a^2 = 1" in game.explain("quotient").text


def test_results_go_into_a_frame():
    games = [lm.Heap([1, 3, 4]), lm.Heap("n - k for k in S", set={"S": {2, 3}}, misere=True)]
    patterns = [game.pattern() for game in games]
    frame = pd.DataFrame(patterns)
    assert frame.period.tolist() == [7, 5]
    assert frame.block.tolist() == [(0, 1, 0, 1, 2, 3, 2), (1, 1, 0, 0, 1)]
    assert [lm.Heap(it.game, set=it.set, misere=it.misere) for it in patterns] == games
    assert pd.DataFrame(games[0].each(range(3))).grundy.tolist() == [0, 1, 0]


def test_a_game_made_from_its_owners_method_is_collected():
    class Owner:
        def __init__(self):
            self.game = lm.Heap(self.moves)

        def moves(self, n):
            return [n - 1]

    owner = Owner()
    gc.collect()
    assert owner.game.grundy(3) == 1
    alive = weakref.ref(owner)
    del owner
    gc.collect()
    assert alive() is None


def test_a_function_that_asks_its_own_game_is_refused():
    game = lm.Heap(lambda n: [game.grundy(n - 1)])
    for heap in [5, 10**6]:
        with pytest.raises(ValueError, match="the same game"):
            game.grundy(heap)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_wait_for_another_thread_can_be_interrupted():
    inside, done = threading.Event(), threading.Event()
    game = lm.Heap(lambda n: [inside.set(), done.wait(), 0][2:])
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with ThreadPoolExecutor() as pool:
        other = pool.submit(game.table, 1)
        inside.wait()
        try:
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.2)
                game.table(1)
        finally:
            done.set()
            signal.signal(signal.SIGALRM, before)
    assert other.result().tolist() == [0, 1]


def saved_heaps(path):
    return int.from_bytes(path.read_bytes()[16:24], "little") if path.exists() else 0


def test_a_checkpoint_belongs_to_one_game(tmp_path):
    path = tmp_path / "table"
    values = lm.Heap("grundy", checkpoint=path).table(1000)
    assert saved_heaps(path) > 1000
    assert (lm.Heap("grundy", checkpoint=str(path), max_work=9000).table(1000) == values).all()
    with pytest.raises(ValueError, match="another game"):
        lm.Heap("kayles", checkpoint=path).table(10)


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_the_survey_resumes_after_losing_its_worker(tmp_path):
    survey = runpy.run_path(Path(__file__).parents[1] / "examples" / "octal_survey.py")["survey"]
    options = dict(host="127.0.0.1", dashboard_address=None, threads_per_worker=1)
    table = tmp_path / "0.007.table"

    def wait_for_heaps(least):
        deadline = time.monotonic() + 120
        while (heaps := saved_heaps(table)) < least:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return heaps

    # A cluster gives up on a worker that is slow to restart, as it is on a busy machine.
    patience = dask.config.set({"distributed.deploy.lost-worker-timeout": "5 minutes"})
    with patience, LocalCluster(n_workers=1, **options) as cluster, Client(cluster) as client:
        (worker,) = client.run(os.getpid).values()
        lines = survey(client, ["0.77", "0.007"], 10**7, tmp_path)
        assert next(lines) == "0.77 proved: period 12 from heap 71 (grundy)"
        # 0.007 has no known period, so it is still running when its worker goes.
        wait_for_heaps(1)
        os.kill(worker, signal.SIGKILL)
        kept = table.read_bytes()[40 : saved_heaps(table)]
        heaps = wait_for_heaps(saved_heaps(table) + 1)
        lines.close()
    assert table.read_bytes()[40:].startswith(kept)
    resumed = lm.Heap("0.007", checkpoint=table).table(min(heaps, 10_000))
    assert (resumed == lm.Heap("0.007").table(len(resumed) - 1)).all()
