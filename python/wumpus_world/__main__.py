"""The `wumpus` command."""

import os
import signal
import sys

from ._native import run


def main() -> int:
    # Python would hold Ctrl+C back until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Students' agents run in this Python, which has the packages that they installed.
    os.environ.setdefault("WUMPUS_PYTHON", sys.executable)
    return run(["wumpus", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
