"""The `nonet` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command on this process's arguments and standard streams."""
    # Python's handler only sets a flag, which the command would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["nonet", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
