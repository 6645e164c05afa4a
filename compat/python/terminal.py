"""Uses release 1f5f0c9's command on a terminal. Never edit it: see compat/README.md.

Usage: terminal.py NONET
"""

import fcntl
import json
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

HERE = Path(__file__).parent
PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
# Turns a hang into a failure; far too long to be a test of speed.
PATIENCE = 300


def run(args, script=(), **variables):
    """The status and the output. `script` has pairs: a test of the output so far, and keys."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", **variables}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    child = subprocess.Popen([sys.argv[1], *args], env=env, start_new_session=True, **streams)
    output, script, deadline = b"", list(script), time.monotonic() + PATIENCE
    try:
        while True:
            assert time.monotonic() < deadline, (args, output)
            has_ended = child.poll() is not None
            if select.select([ours], [], [], 0.02)[0]:
                output += os.read(ours, 1 << 16)
            elif has_ended:
                assert not script, (args, output)
                return child.returncode, output.decode()
            elif script and script[0][0](output):
                os.write(ours, script.pop(0)[1])
    finally:
        child.kill()
        os.close(ours)
        os.close(theirs)


def drawing():
    for args in (["solve", PUZZLE], ["hint", "--pictures", PUZZLE]):
        status, coloured = run(args)
        assert status == 0 and "┌" in coloured and "\x1b[" in coloured
        for variables in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
            status, plain = run(args, **variables)
            assert status == 0 and "[4]" in plain and "\x1b[" not in plain
    assert run(["solve", "--format", "line", PUZZLE]) == (0, SOLUTION + "\r\n")
    assert "solve" in run([])[1]


def games(folder):
    return [json.loads(path.read_bytes()) for path in folder.glob("nonet/games/*.json")]


def new_games():
    requests = [[PUZZLE], ["--grade", "easy", "--seed", "1"], ["--daily", "--grade", "easy"]]
    for request in [*requests, ["--needs", "pointing", "--seed", "1"]]:
        with tempfile.TemporaryDirectory() as name:
            script = [(lambda _: games(Path(name)), b"q")]
            assert run(["play", *request], script, XDG_DATA_HOME=name)[0] == 0
            assert len(games(Path(name))) == 1


def stored_game():
    """The two files are in the release's formats, version 1."""
    with tempfile.TemporaryDirectory() as name:
        store = Path(name, "nonet")
        (store / "games").mkdir(parents=True)
        shutil.copy(HERE / "save-v1.json", store / "games" / "old.json")
        shutil.copy(HERE / "best-times-v1.json", store / "best-times.json")
        script = [(lambda output: b"2026-12-25" in output, b"q")]
        assert run(["play"], script, XDG_DATA_HOME=name)[0] == 0
        assert not list(store.glob("set-aside/*")) and (store / "best-times.json").exists()


def main():
    if not __debug__:
        sys.exit("assertions are turned off")
    drawing()
    new_games()
    stored_game()
    print("ok: terminal")


if __name__ == "__main__":
    main()
