"""Puzzles, and the binary whose answers the package must give."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
BINARY = os.environ.get("NONET_BINARY", ROOT / "target/debug/nonet")

PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
UNSOLVABLE = "46" + PUZZLE[2:]
SEVERAL = "." + PUZZLE[1:]
CLASHING = "44" + PUZZLE[2:]
EMPTY = "." * 81
BEYOND_REACH = (EXAMPLES / "beyond-reach.txt").read_text()


def cells(text):
    return [int(cell) for cell in text.replace(".", "0")]


def command(*args):
    """The lines that the binary prints."""
    done = subprocess.run([BINARY, *map(str, args)], capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout.splitlines()


def command_json(*args):
    return [json.loads(line) for line in command(*args, "--format", "json")]
