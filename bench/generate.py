"""Times `nonet generate` beside Simon Tatham's Solo, in puzzles a second of CPU time.

python bench/generate.py target/release/nonet /usr/games/sgt-solo
"""

import argparse
import resource
import subprocess

# Solo's parameters, the same request to nonet, and how many puzzles keep Solo busy for a second.
KINDS = [
    ("2x3db", "--size 6 --grade medium", 1500),
    ("3x3xdi", "--rules x --grade hard", 250),
    ("9jdi", "--rules jigsaw --grade hard", 50),
    ("3x3kadi", "--rules killer --grade hard", 50),
    ("4x4db", "--size 16 --grade medium", 50),
]


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: list[str], count: int) -> float:
    before = seconds_of_children()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    if len(output.splitlines()) != count:
        raise SystemExit(f"{command[0]} did not print {count} puzzles")
    return seconds_of_children() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nonet")
    parser.add_argument("solo")
    parser.add_argument("--rounds", type=int, default=3, help="each has a seed of its own")
    args = parser.parse_args()
    print("| request | nonet | Solo's | Solo | ratio |\n|---|--:|---|--:|--:|")
    for parameters, request, count in KINDS:
        ours = theirs = 0.0
        for seed in range(args.rounds):
            solo = [args.solo, "--generate", str(count), f"{parameters}#{seed}"]
            theirs += seconds(solo, count) / count
            options = f"generate -n {10 * count} --seed {seed} --threads 1 {request}"
            ours += seconds([args.nonet, *options.split()], 10 * count) / (10 * count)
        rates = f"{args.rounds / ours:,.0f} | `{parameters}` | {args.rounds / theirs:,.0f}"
        print(f"| `{request}` | {rates} | {theirs / ours:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
