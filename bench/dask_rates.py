"""Measures the rates in docs/cluster.md: python bench/dask_rates.py"""

import tempfile
import time
from functools import partial

import dask.dataframe as dd
from distributed import Client, LocalCluster

import nonet.dask as nd


def cpu_seconds(client):
    """Of the workers, and of this process, which holds the scheduler."""
    return time.process_time() + sum(client.run(time.process_time).values())


def measure(client, name, count, frame, path):
    start = cpu_seconds(client)
    frame.to_parquet(path, overwrite=True)
    each = (cpu_seconds(client) - start) / count
    print(f"| {name} | {count:,} | {1 / each:,.0f} | {each * 1e9 / 3600:,.1f} |", flush=True)


def main(client, folder):
    nd.solve(nd.generate(100, seed=0, partition_size=10)).to_parquet(f"{folder}/warm-up")
    run = partial(measure, client)
    many, some, out = f"{folder}/many", f"{folder}/some", f"{folder}/out"
    print("| job | puzzles | a core-second | core-hours for a billion |\n|---|--:|--:|--:|")
    run("`generate`", 400_000, nd.generate(400_000, seed=1, partition_size=100_000), many)
    run("`solve`", 400_000, nd.solve(dd.read_parquet(many)), out)
    run("`canon`", 400_000, nd.canon(dd.read_parquet(many)), out)
    nd.generate(20_000, seed=1).to_parquet(some)
    run("`rate`", 20_000, nd.rate(dd.read_parquet(some)), out)
    run('`generate(grade="hard")`', 4_000, nd.generate(4_000, seed=1, grade="hard"), out)


if __name__ == "__main__":
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalCluster(n_workers=2, **options) as cluster,
        Client(cluster) as client,
    ):
        main(client, folder)
