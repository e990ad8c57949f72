import subprocess
import sys
import textwrap

import pytest


@pytest.fixture
def wumpus():
    """Runs the command that is inside the package."""

    def run(*arguments, code=0):
        command = [sys.executable, "-m", "wumpus_world", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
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
