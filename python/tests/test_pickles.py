import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from dask.distributed import Client, LocalCluster

import lastmove as lm

HERE = Path(__file__).parent


def stored_in_version_1():
    """What `version-1.pickle` holds. That file is never rewritten."""
    return [
        lm.Josephus(10**30, 7, start=4, reverse=True, zero_based=True, method="jump", threads=1),
        lm.Josephus(names=["Zoë", "刘洋"], own=[3, 2], holder="counter", start_name="刘洋"),
        lm.Josephus(9, steps=[2, -3], first_out=2, flip_every=2, max_work=10**9, max_memory=10**9),
        lm.Josephus(9, skip=2),
        lm.Josephus(9, across=True),
        lm.Josephus(9, zigzag=True),
        lm.Heap("n - k for k in S", set={"S": {2, 3}}, misere=True, method="table"),
        lm.Heap("0.77", conjecture=True, limit=1000, max_moves=5),
        lm.Ring([2, 8, 1, 10, 9], score="sum", opponent="greedy", method="table"),
        lm.Row([-(2**63), 5]),
        lm.Cycles(6, (1, 2, 3)),
        lm.Verdict(True, None, "conjectured"),
        lm.Solution(True, 3, "computed", (lm.Move(1, (1, 1)),), False),
        lm.Pattern("proved", "grundy", 12, 71, 0, 200, "period 12", "by the theorem"),
        lm.Totals(234, 12),
        lm.Position(-222, (3,)),
        lm.Explanation("So 31.", "31"),
        lm.Picture("<svg/>", "A circle"),
    ]


def test_the_saved_fixture_loads_whole():
    *values, refusal = pickle.loads((HERE / "version-1.pickle").read_bytes())
    assert values == stored_in_version_1()
    assert values[8].totals() == lm.Totals(18, 12)
    assert (type(refusal), str(refusal), refusal.limit) == (lm.LimitError, "too much", "work")


def test_games_and_results_survive_a_round_trip():
    values = stored_in_version_1()
    assert pickle.loads(pickle.dumps(values)) == values
    assert len(set(values)) == len(values)


def test_a_later_format_is_refused():
    restore, (version, *rest) = lm.Totals(1, 2).__reduce__()
    with pytest.raises(ValueError, match="newer lastmove"):
        restore(version + 1, *rest)


def test_the_survey_runs_on_a_cluster():
    options = dict(host="127.0.0.1", dashboard_address="127.0.0.1:0", threads_per_worker=1)
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        script = HERE.parent / "examples" / "octal_survey.py"
        command = [sys.executable, script, "0.72", "0.77", "--limit", "2000"]
        command += ["--scheduler", cluster.scheduler_address]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        table = client.submit(lm.Heap.table, lm.Heap(lambda n: [n - 1]), 3).result()
    lines = lines.splitlines()
    assert len(lines) == 6
    assert lines[0] == "0.72 proved: period 4 from heap 1 (grundy)"  # Czajka's tables
    assert lines[5] == "0.77 proved: period 12 from heap 71 (grundy)"  # OEIS A002186
    assert table.tolist() == [0, 1, 0, 1]
