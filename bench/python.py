"""Time `nonet.solve_many` on a uint8 array beside the Rust library, in alternate runs.

Example, with a release build of the package installed:
  python bench/python.py 17-clue.txt kaggle.txt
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


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--threads", nargs="+", type=int, default=[1, 2])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--size", type=int, default=1_000_000, help="repeat a set to this many")
    args = parser.parse_args()
    print("| set | puzzles | threads | Rust, per second | Python, per second | time ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in args.files:
        puzzles = np.resize(list(nonet.read(path)), (args.size, 9, 9))
        for threads in args.threads:
            rust, python = best_times(puzzles, threads, args.runs)
            n = len(puzzles)
            rates = f"{n / rust:,.0f} | {n / python:,.0f} | {python / rust:.2f}"
            print(f"| {path.stem} | {n:,} | {threads} | {rates} |")


if __name__ == "__main__":
    main()
