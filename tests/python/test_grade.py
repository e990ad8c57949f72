import os
import re
import shutil
import signal
import subprocess
import sys
import textwrap
import time

import agents
import pytest
from conftest import SANDBOX
from solution import PROJECT

from wumpus_world import Game

LEAVER = agents.leaver("own", 0)
COLUMNS = "name games mean luck_free win_rate death_rate forfeits unsound "
COLUMNS += "id late beliefs mark note axioms total status"


def page(tmp_path, name):
    return (tmp_path / f"out/{name}.html").read_text("utf-8")


def test_every_submission_gets_a_row_and_a_page_whatever_it_does(grade, folder, tmp_path):
    folder("class/crashes", MyAI="1 / 0")
    folder("class/missing")
    folder("class/rash", agent=agents.speaker({"action": "climb", "wumpus": [[3, 3]]}))
    folder("class/wsu", Agent=agents.WSU)
    writer = folder("class/writes", agent=LEAVER + "\nopen('notes', 'w').close()")
    rows = grade(tmp_path / "class", "--games=5")
    assert list(rows["wsu"]) == COLUMNS.split()
    assert {name: (row["forfeits"], row["unsound"], row["beliefs"]) for name, row in rows.items()} == {
        "crashes": ("5", "0", "0"),
        "missing": ("5", "0", "0"),
        "rash": ("0", "5", "5"),
        "writes": ("0", "0", "0"),
        "wsu": ("0", "0", "0"),
    }
    assert (rows["wsu"]["games"], rows["wsu"]["mean"], rows["wsu"]["mark"]) == ("5", "-1", "0")
    assert rows["wsu"]["luck_free"]
    assert "ZeroDivisionError in MyAI.py, line 1" in page(tmp_path, "crashes")
    assert "had no agent: it holds nothing" in page(tmp_path, "missing")
    assert "at move 1 you called [3,3] a wumpus" in page(tmp_path, "rash")
    assert not (writer / "notes").exists()
    links = re.findall(r'href="([^"]*)"', page(tmp_path, "wsu"))
    assert [Game.open(link.replace("&amp;", "&")).briefing().width for link in links] == [3] * 3


def test_the_mark_runs_from_climbing_out_to_the_best_built_in_agent(grade, folder, tmp_path):
    starter = (PROJECT.parent / "starter_agent.py").read_text()
    row = grade(folder("ada", agent=starter), "--games=40")["ada"]
    means = dict(
        re.findall(r"^(optimal|probabilistic|logic|starter_agent.py) +(\S+)", grade.last.stdout, re.M)
    )
    assert len(means) == 4 and float(means["starter_agent.py"]) == pytest.approx(float(row["mean"]), abs=0.06)
    best = max(float(means[agent]) for agent in ["optimal", "probabilistic", "logic"])
    assert 0 < float(row["mark"]) == pytest.approx(100 * (float(row["mean"]) + 1) / (best + 1), abs=0.1)
    assert grade(tmp_path / "ada", "--marks=-5:0")["ada"]["mark"] == "100"


def test_one_that_hangs_is_given_up(grade, folder, tmp_path):
    folder("class/hangs", agent="import time; time.sleep(600)")
    assert grade(tmp_path / "class", "--timeout=0.1")["hangs"]["forfeits"] == "12"
    assert "was given up" in page(tmp_path, "hangs")


def test_names_and_errors_stay_text(grade, folder, tmp_path):
    for name in ["=1+1", "007", "a&b;c"]:
        folder(f"class/{name}", MyAI="raise Exception('<script>')")
    assert list(grade(tmp_path / "class", "--games=2", "--marks=0:1")) == ["'007", "'=1+1", "a&b;c"]
    assert "<h1>a&amp;b;c</h1>" in page(tmp_path, "a&b;c")
    assert "&lt;script&gt;" in page(tmp_path, "007")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names")
def test_every_name_gets_a_page_of_its_own(grade, folder, tmp_path):
    for name in ["x" * 252, os.fsdecode(b"Jos\xe9"), os.fsdecode(b"Jos\xe8")]:
        folder(f"class/{name}", agent=LEAVER)
    grade(tmp_path / "class")
    assert len(list((tmp_path / "out").glob("*.html"))) == 3


def test_a_class_with_no_submission_is_refused(wumpus, folder, tmp_path):
    assert "no folder in it" in wumpus("grade", folder("class"), "--out", tmp_path / "out", code=2).stderr


def test_a_crash_on_the_first_caves_costs_only_those(grade, folder, tmp_path):
    shy = "from Agent import Agent\nclass MyAI:\n  def getAction(self, stench, breeze, *rest):\n"
    folder("class/shy", MyAI=shy + "    assert not breeze\n    return Agent.Action.CLIMB")
    rows = grade(tmp_path / "class", "--seed=37", "--games=8", "--size=5")
    breezy = ["breeze" in Game.deal(size=5, seed=seed).observe().percepts for seed in range(37, 45)]
    assert all(breezy[:3]) and not all(breezy)
    assert rows["shy"]["forfeits"] == str(sum(breezy))


def test_what_an_agent_does_after_a_game_does_not_cost_the_next(grade, folder, tmp_path):
    own, wsu = agents.leaver("own", 2), agents.leaver("wsu", 2)
    folder("class/answers", agent=own.replace('== "observe"', '!= "start"'))
    folder("class/exits", agent=own + "    if kind == 'end': break")
    folder("class/fails", Agent=wsu.replace("pass", "1 / 0"))
    rows = grade(tmp_path / "class")
    assert [row["mean"] for row in rows.values()] == ["-3"] * 3
    assert "not asked for" in rows["answers"]["note"] and "ZeroDivisionError" in rows["fails"]["note"]


def test_the_same_submissions_give_the_same_gradebook(grade, folder, tmp_path):
    dice = "import random\n" + LEAVER.replace(
        'next(answers, "climb")', 'random.choice(list({"F", "L", "C"}))'
    )
    folder("class/dice", agent=dice)
    folder("class/twice", agent=LEAVER.replace("flush=True)", "'\\n\"left\"', flush=True)"))
    folder("class/vague", MyAI="class MyAI:\n  def getAction(self, *sensed): raise Exception(self, __file__)")
    first = grade(tmp_path / "class")
    assert (first["twice"]["mean"], first["dice"]["forfeits"]) == ("-1000", "0")
    assert grade(tmp_path / "class", "--threads=1") == first
    out = tmp_path / "out"
    assert (out / "earlier-1-gradebook.csv").read_bytes() == (out / "gradebook.csv").read_bytes()


def test_an_answer_that_is_no_action_is_noted(grade, folder, tmp_path):
    folder("class/uci", MyAI="class MyAI:\n  def getAction(self, *sensed): pass")
    folder("class/wsu", Agent=agents.leaver("wsu", 0).replace("self.plan.pop()", "[5]"))
    rows = grade(tmp_path / "class", "--games=1", "--marks=0:1")
    assert "returned None" in rows["uci"]["note"] and "returned [5]" in rows["wsu"]["note"]


def test_a_courses_files_go_to_those_who_lack_them(grade, folder, tmp_path):
    agent = "from Search import TURNS\n" + agents.leaver("wsu", "TURNS")
    folder("class/lacks/hw", Agent=agent)
    folder("class/has", Agent=agent, Search="TURNS = 1")
    rows = grade(tmp_path / "class", "--with", folder("course", Search="TURNS = 2", Agent=""))
    assert (rows["has"]["mean"], rows["lacks"]["mean"]) == ("-2", "-3")


def test_an_agent_of_several_files_is_started_by_the_right_one(grade, folder, tmp_path):
    folder("class/thin", agent="from lib.base_agent import main\nmain()")
    folder("class/thin/lib", base_agent="def main():\n" + textwrap.indent(LEAVER, " "))
    folder("class/shadow", agent="from token import MINE\n" + LEAVER, token="MINE = 1")
    assert [(row["mean"], row["note"]) for row in grade(tmp_path / "class").values()] == [("-1", "")] * 2


def test_a_command_is_run_in_each_folder_or_zip_and_its_absence_costs_nobody(grade, folder, tmp_path):
    folder("class", starter_agent=LEAVER)
    folder("class/ada", main=LEAVER)
    for name in ["cs_2024_01_ben", "cs_2024_01_cat"]:
        shutil.make_archive(tmp_path / "class" / name, "zip", tmp_path / "class", "ada")
    rows = grade(tmp_path / "class", f'--run="{sys.executable}" main.py')
    assert [row["mean"] for row in rows.values()] == ["-1"] * 3
    if os.name != "nt":
        assert [row["mark"] for row in grade(tmp_path / "class", "--run=pyhton main.py").values()] == [""] * 3


def test_a_missing_python_is_not_the_students_fault(grade, folder):
    row = grade(folder("ada", agent=LEAVER), env={**os.environ, "WUMPUS_PYTHON": "no-such-python"})["ada"]
    assert (row["mean"], row["mark"]) == ("", "") and "no-such-python does not run" in row["note"]


@pytest.mark.parametrize("blocked", ["gradebook.csv", "ada.html"])
def test_results_that_cannot_be_written_are_found_before_playing(wumpus, folder, tmp_path, blocked):
    folder("class/ada", agent=f"open({str(tmp_path / 'played')!r}, 'w')")
    folder(f"out/{blocked}")
    options = ["--no-sandbox", "--size=2"]
    assert (
        "cannot write"
        in wumpus("grade", tmp_path / "class", "--out", tmp_path / "out", *options, code=2).stderr
    )
    assert not (tmp_path / "played").exists()


def soon(has_happened):
    return any(has_happened() or time.sleep(0.02) for _ in range(3000))


@pytest.mark.skipif(os.name == "nt", reason="It sends a signal")
def test_a_stopped_run_keeps_its_grades_and_leaves_no_scratch_folder(folder, tmp_path):
    folder("class/ada", agent=LEAVER)
    folder("class/slow", agent="import time; time.sleep(600)")
    book, scratch = tmp_path / "out/gradebook.csv", folder("scratch")
    command = [
        sys.executable,
        "-m",
        "wumpus_world",
        "grade",
        "class",
        "--out=out",
        "--size=2",
        "--timeout=600",
        *SANDBOX,
    ]
    with subprocess.Popen(command, cwd=tmp_path, env={**os.environ, "TMPDIR": str(scratch)}) as run:
        is_graded = soon(lambda: book.exists() and "ada,1000,-1," in book.read_text())
        run.send_signal(signal.SIGTERM)
    assert is_graded and "ada" in page(tmp_path, "ada")
    assert soon(lambda: not any(scratch.iterdir()))


def test_a_page_from_an_earlier_run_and_a_misplaced_file_are_named(grade, folder, tmp_path):
    folder("class/O'Brien", myai="")
    (folder("out") / "dropped.html").write_text("")
    assert "it holds myai.py" in grade(tmp_path / "class")["O'Brien"]["note"]
    assert "dropped.html is left from before" in grade.last.stderr
