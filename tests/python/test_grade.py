import csv
import re

import agents

from wumpus_world import Game

LEAVER = agents.speaker("climb")


def graded(wumpus, tmp_path, *options):
    wumpus("grade", tmp_path / "class", "--out", tmp_path / "out", "--size=3", "--games=5", *options)
    book = (tmp_path / "out/gradebook.csv").read_text("utf-8")
    return {row["name"]: row for row in csv.DictReader(book.splitlines())}


def page(tmp_path, name):
    return (tmp_path / f"out/{name}.html").read_text("utf-8")


def test_every_submission_gets_a_row_and_a_page_whatever_it_does(wumpus, folder, tmp_path):
    folder("class/crashes", MyAI="import nothing_of_this_name")
    folder("class/missing")
    folder("class/rash", agent=agents.speaker({"action": "climb", "wumpus": [[3, 3]]}))
    folder("class/wsu", Agent=agents.WSU)
    writer = folder("class/writes", agent=LEAVER + "\n        open('notes', 'w').close()")
    rows = graded(wumpus, tmp_path, "--timeout=60")
    assert list(rows["wsu"]) == "name games mean luck_free win_rate death_rate forfeits unsound".split()
    assert {name: (row["games"], row["forfeits"], row["unsound"]) for name, row in rows.items()} == {
        "crashes": ("5", "5", "0"),
        "missing": ("5", "5", "0"),
        "rash": ("5", "0", "5"),
        "writes": ("5", "0", "0"),
        "wsu": ("5", "0", "0"),
    }
    assert rows["wsu"]["mean"] == "-1" and rows["wsu"]["luck_free"]
    assert "ModuleNotFoundError in MyAI.py, line 1" in page(tmp_path, "crashes")
    assert "had no MyAI.py" in page(tmp_path, "missing")
    assert "at move 1 you called [3,3] a wumpus" in page(tmp_path, "rash")
    assert not (writer / "notes").exists()
    links = re.findall(r'href="([^"]*)"', page(tmp_path, "wsu"))
    assert [Game.open(link.replace("&amp;", "&")).briefing().width for link in links] == [3] * 3


def test_one_that_hangs_is_given_up(wumpus, folder, tmp_path):
    folder("class/hangs", agent="import time; time.sleep(600)")
    assert graded(wumpus, tmp_path, "--timeout=0.1")["hangs"]["forfeits"] == "5"
    assert "was given up" in page(tmp_path, "hangs")


def test_names_and_errors_stay_text(wumpus, folder, tmp_path):
    for name in ["=1+1", "007", "a&b;c"]:
        folder(f"class/{name}", MyAI="raise Exception('<script>')")
    assert list(graded(wumpus, tmp_path, "--timeout=60")) == ["'007", "'=1+1", "a&b;c"]
    assert "<h1>a&amp;b;c</h1>" in page(tmp_path, "a&b;c")
    assert "&lt;script&gt;" in page(tmp_path, "007")


def test_a_class_with_no_submission_is_refused(wumpus, folder, tmp_path):
    assert "no folder in it" in wumpus("grade", folder("class"), "--out", tmp_path / "out", code=2).stderr


def test_a_crash_on_the_first_caves_costs_only_those(wumpus, folder, tmp_path):
    shy = "from Agent import Agent\nclass MyAI:\n  def getAction(self, stench, breeze, *rest):\n"
    folder("class/shy", MyAI=shy + "    assert not breeze\n    return Agent.Action.CLIMB")
    options = ["--seed=37", "--games=8", "--no-luck-free", "--timeout=60"]
    summary = wumpus("grade", tmp_path / "class", "--out", tmp_path / "out", *options).stdout
    breezy = ["breeze" in Game.deal(seed=seed).observe().percepts for seed in range(37, 45)]
    assert all(breezy[:3]) and not all(breezy)
    assert f" {sum(breezy)} forfeited" in summary


def test_a_page_from_an_earlier_run_and_a_misplaced_file_are_named(wumpus, folder, tmp_path):
    folder("class/O'Brien", myai="")
    (folder("out") / "dropped.html").write_text("")
    run = wumpus("grade", tmp_path / "class", "--out", tmp_path / "out", "--size=3", "--games=2")
    assert "dropped.html is left from before" in run.stderr
    assert "O'Brien" in run.stdout and "its folder holds myai.py" in run.stdout
