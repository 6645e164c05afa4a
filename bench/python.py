"""Time `nonet.solve_many` on a uint8 array beside the Rust library, or beside Arrow strings.

The sides take turns. Examples, with a release build of the package installed:
  python bench/python.py 17-clue.txt kaggle.txt
  python bench/python.py --strings 17-clue.txt kaggle.txt
"""

import argparse
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

import nonet

LIBRARY = shlex.split("cargo run --quiet --release -p nonet-bench --example solve_many --")


def best_times(puzzles, threads, runs):
    """The seconds that the library takes on parsed grids, and those that the package takes."""
    rust, python = [], []
    with tempfile.NamedTemporaryFile() as cells:
        puzzles.tofile(cells.name)
        with subprocess.Popen(
            [*LIBRARY, str(threads), cells.name],
            cwd=Path(__file__).parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as library:
            for _ in range(runs):
                print(file=library.stdin, flush=True)
                seconds, unique = library.stdout.readline().split()
                rust.append(float(seconds))
                start = time.perf_counter()
                _, counts = nonet.solve_many(puzzles, threads=threads)
                python.append(time.perf_counter() - start)
                if (counts == 1).sum() != int(unique):
                    raise SystemExit("the package and the library disagree")
    return min(rust), min(python)


def as_strings(puzzles):
    """The same puzzles in each kind of column."""
    import pandas as pd
    import pyarrow as pa

    characters = np.where(puzzles, puzzles + ord("0"), np.uint8(ord(".")))
    strings = pa.array(characters.reshape(-1).view("S81").tolist(), pa.string())
    return {
        "string": strings,
        "string_view": strings.cast(pa.string_view()),
        "chunks": pa.chunked_array(strings[at : at + 8192] for at in range(0, len(strings), 8192)),
        "pandas": pd.Series(pd.array(strings, "string[pyarrow]")),
    }


def best_times_of(batches, threads, runs):
    """The seconds that each batch takes, with the making of its answers."""
    best, expected = dict.fromkeys(batches, np.inf), None
    for _ in range(runs):
        for name, batch in batches.items():
            start = time.perf_counter()
            solutions, counts = nonet.solve_many(batch, threads=threads)
            best[name] = min(best[name], time.perf_counter() - start)
            del solutions
            expected = counts if expected is None else expected
            if not np.array_equal(counts, expected):
                raise SystemExit(f"the counts of {name} differ")
    return best


def compare_with_strings(sets, args):
    print("| set | threads | uint8, per second | time ratios |\n|---|--:|--:|---|")
    for name, puzzles in sets:
        batches = {"uint8": puzzles, **as_strings(puzzles)}
        for threads in args.threads:
            times = best_times_of(batches, threads, args.runs)
            array = times.pop("uint8")
            ratios = ", ".join(f"{kind} {seconds / array:.2f}" for kind, seconds in times.items())
            print(f"| {name} | {threads} | {len(puzzles) / array:,.0f} | {ratios} |")


def compare_with_rust(sets, args):
    print("| set | puzzles | threads | Rust, per second | Python, per second | time ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, puzzles in sets:
        for threads in args.threads:
            rust, python = best_times(puzzles, threads, args.runs)
            n = len(puzzles)
            rates = f"{n / rust:,.0f} | {n / python:,.0f} | {python / rust:.2f}"
            print(f"| {name} | {n:,} | {threads} | {rates} |")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--threads", nargs="+", type=int, default=[1, 2])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--size", type=int, default=1_000_000, help="repeat a set to this many")
    parser.add_argument("--strings", action="store_true", help="compare with Arrow strings")
    args = parser.parse_args()
    sets = ((it.stem, np.resize(list(nonet.read(it)), (args.size, 9, 9))) for it in args.files)
    (compare_with_strings if args.strings else compare_with_rust)(sets, args)


if __name__ == "__main__":
    main()
