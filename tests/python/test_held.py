"""Which marks are sure, which are held, and that every submission ends."""

import json
import re
import subprocess
import sys

import agents
import pytest
from conftest import SANDBOX
from solution import PROJECT, solved
from test_grade import soon

from wumpus_world import Game

LEAVER = agents.leaver("own", 1)
MARKS = "--marks=-11:-1"
SKELETON = (PROJECT / "agent.py").read_text()


def results(rows):
    return {name: row["total"] or row["status"] for name, row in rows.items()}


def test_a_handout_is_never_preferred_to_other_work(grade, folder, tmp_path):
    starter = (PROJECT.parent / "starter_agent.py").read_text()
    folder("class/beside", agent=SKELETON, agent_final=LEAVER)
    folder("class/nested", agent=SKELETON)
    folder("class/nested/solution", agent=LEAVER)
    folder("class/numbered", **{"agent": LEAVER, "agent (1)": SKELETON})
    folder("class/crashes", agent=starter, my_agent="import sys; sys.stdin.read(1); 1 / 0")
    folder("class/courses", agent=agents.leaver("own", 5), mine=LEAVER)
    folder("class/alone", agent=agents.leaver("own", 5))
    rows = grade(tmp_path / "class", MARKS, "--with", folder("course", agent=agents.leaver("own", 5)))
    expected = {
        "beside": "90",
        "nested": "90",
        "numbered": "90",
        "courses": "90",
        "crashes": "0",
        "alone": "50",
    }
    assert results(rows) == expected


def test_two_readings_are_held_with_what_each_earns(grade, folder, tmp_path):
    folder("class/differ", agent=LEAVER, agent_final=agents.leaver("own", 3))
    folder("class/agree", agent=LEAVER, agent_final=LEAVER + "# This is the last version.")
    rows = grade(tmp_path / "class", MARKS)
    assert results(rows) == {"differ": "held", "agree": "90"}
    assert "agent.py earns 90 and agent_final.py earns 70" in rows["differ"]["note"]
    assert rows["differ"]["mark"] == rows["differ"]["mean"] == ""
    assert grade.last.stdout.splitlines()[-1] == f"differ: {rows['differ']['note']}"
    assert "Play: held." in (tmp_path / "out/differ.html").read_text("utf-8")


def test_only_a_failure_that_is_the_students_own_is_a_mark(grade, folder, tmp_path):
    notebook = json.dumps({"cells": [{"source": LEAVER}]})
    files = {
        "package": {"agent.py": "import not_installed_here\n" + LEAVER},
        "notebook": {"agent.ipynb": notebook},
        "notebook too": {"agent.py": SKELETON, "work.ipynb": notebook},
        "language": {"agent.js": "console.log()"},
        "language too": {"agent.py": "# Ada\n" + SKELETON, "agent.js": "m.observation.percepts"},
        "worded": {"agent.py": "import sys; sys.exit('Please install torch.')\n" + LEAVER},
        "newer": {"agent.py": "type Square = (\n" + LEAVER},
        "data": {"agent.py": "assert open('w.json').read()\n" + LEAVER, "w.json": "", "w-1.json": "1"},
        "rar": {"agent.py": LEAVER, "final.rar": "Rar!"},
        "notepad": {"agent.py.txt": LEAVER},
        "crash": {"agent.py": "1 / 0\n" + LEAVER},
        "syntax": {"agent.py": LEAVER + "("},
        "essay": {"report.pdf": "%PDF"},
    }
    for name, own in files.items():
        place = folder(f"class/{name}")
        for file, text in own.items():
            (place / file).write_text(text)
    held = dict.fromkeys(["package", "notebook", "notebook too", "language", "rar"], "held")
    held |= dict.fromkeys(["language too", "worded", "newer", "data"], "held")
    rows = grade(tmp_path / "class", MARKS, "--games=2")
    assert results(rows) == {
        **held,
        "notepad": "90",
        "crash": "0",
        "syntax": "0",
        "essay": "0",
    }
    assert "not_installed_here" in rows["package"]["note"] and "work.ipynb" in rows["notebook too"]["note"]


def test_right_axioms_never_lose_marks_in_silence(grade, folder, tmp_path):
    right, skeleton = solved()["axioms.py"], (PROJECT / "axioms.py").read_text()
    folder("class/no main", axioms=right.split("if __name__")[0])
    folder("class/debugging", axioms=right + "\n    print('done with 4 steps')")
    folder("class/short", axioms=right.replace("range(4) for sentence", "range(2) for sentence"))
    folder("class/renamed", axioms=skeleton, my_axioms=right)
    folder("class/syntax", axioms=right + "(")
    folder(
        "class/helper",
        **{
            "axioms": "import rules",
            "rules": "",
            "rules-1": "print('HaveArrow^1 <=> HaveArrow^0 & ~Shoot^0')",
        },
    )
    rows = grade(tmp_path / "class", MARKS, "--axioms-share=100", "--games=1")
    assert results(rows) == {
        "no main": "held",
        "debugging": "held",
        "short": "100",
        "renamed": "100",
        "helper": "held",
        "syntax": "0",
    }
    assert "prints earns 0 and what its new_at returns earns 100" in rows["no main"]["note"]
    assert "Total: 0 of 100." in (tmp_path / "out/syntax.html").read_text("utf-8")


def test_a_mark_that_depends_on_the_computers_speed_is_held(grade, folder, tmp_path):
    folder("class/late", agent="import time; time.sleep(2.2)\n" + LEAVER)
    row = grade(tmp_path / "class", MARKS, "--timeout=2")["late"]
    assert row["status"] == "held" and "earns 90" in row["note"] and "forfeit, earns 0" in row["note"]


def test_an_agent_that_plays_well_until_it_hangs_is_held(grade, folder, tmp_path):
    hangs = "import os, time\nif os.path.exists('seen'): time.sleep(600)\nopen('seen', 'w')\n"
    folder("class/tires", agent=hangs + LEAVER + "    if kind == 'end': break")
    row = grade(tmp_path / "class", "--marks=-1000:-1", "--timeout=0.5")["tires"]
    assert row["status"] == "held" and "After 4 games it was given up" in row["note"]


def test_the_time_limit_ends_an_agent_that_answers_for_ever(grade, folder, tmp_path):
    slow = LEAVER.replace('"climb"', "time.sleep(0.05) or 'left'")
    folder("class/loops", agent="import time\n" + slow)
    row = grade(tmp_path / "class", "--time-limit=2", "--games=1000")["loops"]
    assert row["status"] == "held" and "was stopped at the time limit" in row["note"]


def test_gradescope_has_the_marks_so_far_while_the_agent_plays(folder, tmp_path):
    work = folder("work", agent="import sys, time; time.sleep(600); sys.stdin", axioms=solved()["axioms.py"])
    file = folder("results") / "results.json"
    options = ["--gradescope", file, "--axioms-share=60", "--size=3", "--games=60", "--timeout=600", *SANDBOX]
    with subprocess.Popen([sys.executable, "-m", "wumpus_world", "grade", work, *options]) as run:
        has_axioms = soon(lambda: file.exists() and json.loads(file.read_text())["score"] == 60)
        run.kill()
    assert has_axioms and "stopped before its games were over" in json.loads(file.read_text())["output"]


def test_caves_come_from_a_secret_that_no_page_gives_away(wumpus, folder, tmp_path):
    folder("class/ada", agent=(PROJECT.parent / "starter_agent.py").read_text())

    def run(out, *options):
        command = ["grade", tmp_path / "class", "--out", tmp_path / out, "--size=3", "--games=60", *SANDBOX]
        return wumpus(*command, *options).stdout, (tmp_path / out / "ada.html").read_text("utf-8")

    said, page = run("one")
    secret = re.search(r"secret seed (\d+)", said)[1]
    assert secret in (tmp_path / "one/secret.txt").read_text() and secret[:-3] not in page
    assert run("one")[1] == run("given", "--seed", secret)[1] == page != run("two")[1]
    for number, link in zip(
        re.findall(r">Cave (\d+):", page), re.findall(r'href="([^"]*)"', page), strict=True
    ):
        cave = wumpus("convert", "--to=cave", link.replace("&amp;", "&")).stdout
        dealt = wumpus("new", "--size=3", "--seed", int(secret) + int(number) - 1).stdout
        assert "seed: 0\n" in cave and cave.splitlines()[-3:] == dealt.splitlines()[-3:]
        assert Game.open(link.replace("&amp;", "&")).briefing().width == 3


def test_a_secret_of_the_first_version_is_read(wumpus, folder, tmp_path):
    (folder("out") / "secret.txt").write_bytes((PROJECT.parents[1] / "tests/golden/secret.txt").read_bytes())
    command = ["grade", folder("ada", agent=LEAVER), "--out", tmp_path / "out", "--games=1", MARKS, *SANDBOX]
    assert "secret seed 9182736455463728190," in wumpus(*command, "--size=3").stdout


@pytest.mark.parametrize("loose", [["alice_agent", "bob_agent"], ["Week 3 - alice", "Week 3 - bob"]])
@pytest.mark.parametrize("place", ["class", "class/Wumpus"])
def test_a_download_that_is_not_understood_is_refused(wumpus, folder, tmp_path, loose, place):
    folder(place, **dict.fromkeys(loose, LEAVER))
    for options in [["--out", tmp_path / "out"], []]:
        assert "is not understood" in wumpus("grade", tmp_path / "class", *options, code=2).stderr


def test_students_can_check_axioms_before_they_have_an_agent(wumpus, folder):
    work = folder("work", axioms=solved()["axioms.py"])
    assert "Total: 60 of 100." in wumpus("grade", work, "--games=1", MARKS, "--axioms-share=60").stdout
