import csv
import subprocess
import sys
import textwrap

import pytest

# Only Linux has the sandbox.
SANDBOX = [] if sys.platform == "linux" else ["--no-sandbox"]


@pytest.fixture
def wumpus():
    """Runs the command that is inside the package."""

    def run(*arguments, code=0, **options):
        command = [sys.executable, "-m", "wumpus_world", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == code, done.stderr
        return done

    return run


@pytest.fixture
def folder(tmp_path):
    """Makes a folder of Python files, each given by its stem."""

    def make(name, **files):
        (tmp_path / name).mkdir(parents=True)
        for stem, source in files.items():
            (tmp_path / name / f"{stem}.py").write_text(textwrap.dedent(source))
        return tmp_path / name

    return make


@pytest.fixture
def grade(wumpus, tmp_path):
    """Grades a download on a few small caves, and gives the gradebook's rows by name."""

    def run(download, *options, **more):
        usual = ["--size=3", "--games=12", "--timeout=60", "--seed=1", *SANDBOX]
        given = [str(option).split("=")[0] for option in options]
        usual = [option for option in usual if option.split("=")[0] not in given]
        run.last = wumpus("grade", download, "--out", tmp_path / "out", *usual, *options, **more)
        with open(tmp_path / "out/gradebook.csv", encoding="utf-8-sig", newline="") as book:
            return {row["name"]: row for row in csv.DictReader(book)}

    return run
