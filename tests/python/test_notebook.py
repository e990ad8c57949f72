"""The notebook runs from top to bottom, and its tasks come out as it says."""

import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest

CELLS = json.loads(Path("examples/course.ipynb").read_text(encoding="utf-8"))["cells"]
INSTALL, *CODE = ["".join(cell["source"]) for cell in CELLS if cell["cell_type"] == "code"]


@pytest.fixture
def run(monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: None)

    def run_with(*changes):
        code, names = "\n".join(CODE), {}
        for old, new in changes:
            assert code.count(old) == 1
            code = code.replace(old, new)
        exec(code, names)
        plt.close()
        return names

    return run_with


def test_it_runs_and_its_tasks_can_be_done(run, capsys):
    assert all(line.startswith("%pip install") for line in INSTALL.splitlines())
    given = run()
    printed = capsys.readouterr().out
    assert "~P12 True\nP22 False\n~P22 False\nP22 | P31 True" in printed
    assert "This is false: forall s Breezy" in printed
    assert given["game"].observe().score > 900
    assert all(given[name]._repr_png_().startswith(b"\x89PNG") for name in ["game", "cave"])
    assert 600 < np.mean(given["earned"][-500:]) < given["cave"].solve().value

    one_wumpus = (
        '[kb.tell(f"~W{x}{y} | ~W{i}{j}") for x, y in SQUARES for i, j in SQUARES if (x, y) < (i, j)]'
    )
    done = run(
        ("forall r Adjacent(r, s) => Pit(r)", "exists r Adjacent(r, s) & Pit(r)"),
        ("explore(game, kb, set()", f"{one_wumpus}; explore(game, kb, set()"),
        ("RATE = 0.1,", "RATE = 0.5,"),
    )
    assert "Complete: ['breeze']" in capsys.readouterr().out
    assert sum(done["scores"]) > sum(given["scores"])
    assert np.mean(done["earned"]) < np.mean(given["earned"]) - 100
    done["kb"].tell("(B12 <=> (P11 | P22 | P13)) & ~B12")
    assert done["kb"].ask("P31")
