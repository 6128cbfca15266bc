"""Find the periods of a range of octal codes on a Dask cluster.

    python octal_survey.py 0.100 0.177 --scheduler tcp://HOST:8786 --checkpoints tables

The workers need lastmove installed, and no other code: games and patterns travel as pickles.
With --checkpoints, a folder that every worker can reach, a game whose worker is lost goes on from
its saved table. So does a later run with a higher --limit.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from dask.distributed import Client

import lastmove as lm


def codes(first: str, last: str) -> list[str]:
    """The octal codes from `first` to `last`, with as many digits as the longer has."""
    ends = [code.partition(".") for code in (first, last)]
    width = max(len(digits) for _, _, digits in ends)
    low, high = (int(whole + digits.ljust(width, "0"), 8) for whole, _, digits in ends)
    numerals = (f"{number:0{width + 1}o}" for number in range(max(low, 1), high + 1))
    return [f"{numeral[0]}.{numeral[1:]}" for numeral in numerals if numeral[0] in "04"]


def survey(
    client: Client, octal_codes: list[str], limit: int, checkpoints: Path | None = None
) -> Iterator[str]:
    """One line per code, in order."""
    # One thread each, since the cluster already runs a game per core.
    games = [
        lm.Heap(
            code, limit=limit, threads=1, checkpoint=checkpoints and checkpoints / f"{code}.table"
        )
        for code in octal_codes
    ]
    for code, future in zip(octal_codes, client.map(lm.Heap.pattern, games), strict=True):
        try:
            found = future.result()
        except lm.LimitError as refusal:
            yield f"{code} refused: {refusal}"
        else:
            period = f"period {found.period} from heap {found.preperiod} ({found.of})"
            yield f"{code} {found.basis}: {period if found.period else found.description}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the periods of a range of octal codes.")
    parser.add_argument("first", help="the first code, such as 0.100")
    parser.add_argument("last", help="the last code, such as 0.177")
    parser.add_argument("--scheduler", help="a scheduler's address; by default a local cluster")
    parser.add_argument("--limit", type=int, default=100_000, help="the last heap to tabulate")
    parser.add_argument("--checkpoints", type=Path, help="a folder in which to keep the tables")
    arguments = parser.parse_args()
    folder = arguments.checkpoints and arguments.checkpoints.absolute()
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    with Client(arguments.scheduler) as client:
        for line in survey(client, codes(arguments.first, arguments.last), arguments.limit, folder):
            print(line)


if __name__ == "__main__":
    main()
