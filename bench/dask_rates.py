"""Measures the rates in docs/cluster.md, and compares them with another release's.

Example, with a release build of the package installed:
  pip install --target old path/to/old/checkout
  python bench/dask_rates.py --against old solve solve-in-memory
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from os.path import abspath
from statistics import median

import dask.dataframe as dd
import pandas as pd
from distributed import Client, LocalCluster, wait

PARTITION = 100_000
# The number of puzzles in each job. `copy` only reads Parquet and writes it with a column doubled.
JOBS = {
    "solve-in-memory": 2_000_000,
    "solve": 2_000_000,
    "copy": 2_000_000,
    "canon": 400_000,
    "generate": 400_000,
    "rate": 20_000,
    "generate-hard": 4_000,
}
CLUSTER = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}


def write_inputs(folder, jobs, source):
    """Each file has the same puzzles, which no job can profit from, as it sees one at a time."""
    import nonet

    grids = (
        islice(cycle(nonet.read(source)), PARTITION)
        if source
        else nonet.generate(PARTITION, seed=1)
    )
    puzzles = pd.DataFrame({"puzzle": pd.array(list(map(str, grids)), "string[pyarrow]")})
    for count in {JOBS[job] for job in jobs}:
        for start in range(0, count, PARTITION):
            puzzles.iloc[:count].to_parquet(f"{folder}/{count}-{start}.parquet")


def prepare(nd, job, folder):
    """Does what is not to be timed, and returns what is."""
    count = JOBS[job]
    frame = dd.read_parquet(f"{folder}/{count}-*.parquet")
    if job == "solve-in-memory":
        wait(frame := frame.persist())
        return lambda: wait(nd.solve(frame).persist())
    result = {
        "copy": lambda: frame.assign(solution=frame.puzzle),
        "generate": lambda: nd.generate(count, seed=1, partition_size=PARTITION),
        "generate-hard": lambda: nd.generate(count, seed=1, grade="hard"),
    }.get(job, lambda: getattr(nd, job)(frame))
    return lambda: result().to_parquet(f"{folder}/out", overwrite=True)


def cpu_seconds(client):
    """Of the workers, and of this process, which holds the scheduler."""
    return time.process_time() + sum(client.run(time.process_time).values())


def measure(folder, jobs, package):
    """Each job's puzzles for a second of CPU time. The workers inherit the path."""
    if package:
        sys.path.insert(0, package)
    import nonet.dask as nd

    if package and not nd.__file__.startswith(package):
        raise SystemExit(f"there is no package nonet in {package}")
    rates = {}
    with LocalCluster(**CLUSTER) as cluster, Client(cluster) as client:
        nd.solve(nd.generate(100, seed=0, partition_size=10)).to_parquet(f"{folder}/warm-up")
        if set(client.run(lambda: nd.__file__).values()) != {nd.__file__}:
            raise SystemExit("the workers have another package")
        for job in jobs:
            work = prepare(nd, job, folder)
            start = cpu_seconds(client)
            work()
            rates[job] = JOBS[job] / (cpu_seconds(client) - start)
    return rates


def apart(function, *args):
    """Calls it in a new process, since one process can load only one release."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("jobs", nargs="*", help=f"some of: {', '.join(JOBS)}")
    parser.add_argument("--against", type=abspath, help="a folder with another release's package")
    parser.add_argument("--puzzles", help="a file to take in place of generated puzzles")
    parser.add_argument("--runs", type=int, default=3, help="the median of these is given")
    args = parser.parse_args()
    jobs, packages = args.jobs or list(JOBS), [None, args.against][: 2 if args.against else 1]
    if unknown := set(jobs) - set(JOBS):
        parser.error(f"there is no job {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        apart(write_inputs, folder, jobs, args.puzzles)
        runs = [[apart(measure, folder, jobs, it) for it in packages] for _ in range(args.runs)]
    columns = ["job", "puzzles", "a core-second", "core-hours for a billion"]
    columns += ["the other release", "ratio"] if args.against else []
    print(f"| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")
    for job in jobs:
        ours, *others = (median(run[job] for run in side) for side in zip(*runs, strict=True))
        compared = "".join(f" {other:,.0f} | {ours / other:.1f} |" for other in others)
        print(f"| {job} | {JOBS[job]:,} | {ours:,.0f} | {1e9 / ours / 3600:,.2f} |{compared}")


if __name__ == "__main__":
    main()
