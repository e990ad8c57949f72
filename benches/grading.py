"""The time and memory that `wumpus grade` takes for a Canvas download of 120 students, or of N,
with the sandbox and without.

It needs a release build, as `pip install .` makes, and Linux.
"""

import contextlib
import os
import resource
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from wumpus_world.__main__ import main as wumpus

STARTER = Path(__file__).parents[1] / "examples/starter_agent.py"


def grade(students: int, *options: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        download = f"{folder}/submissions.zip"
        with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(students):
                archive.write(STARTER, f"student{number}_{number}_{number}_agent.py")
        sys.argv = [
            "wumpus",
            "grade",
            download,
            "--out",
            f"{folder}/out",
            "--games=100",
            "--seed=1",
            *options,
        ]
        start = time.perf_counter()
        # The command runs in this process, so that the agents' memory is not counted.
        with open(os.devnull, "w") as nowhere, contextlib.ExitStack() as after:
            after.callback(os.dup2, os.dup(1), 1)
            os.dup2(nowhere.fileno(), 1)
            code = wumpus()
        seconds = time.perf_counter() - start
        rows = Path(f"{folder}/out/gradebook.csv").read_text().count("\n") - 1
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{rows} students at 100 games: {seconds:.1f} s, {megabytes:.0f} MB, exit code {code}", *options)


if __name__ == "__main__":
    # The two take turns, so that a change in the machine's load falls on both.
    class_size = int(sys.argv[1]) if len(sys.argv) > 1 else 120
    for options in [[], ["--no-sandbox"]] * 3:
        grade(class_size, *options)
