"""The examples that a course hands out: the project, the starters, and Gradescope's script."""

import json
import re
import shutil

import pytest
from conftest import SANDBOX
from solution import PROJECT, solved

EXAMPLES = PROJECT.parent


def handed_in(place, files):
    place.mkdir(parents=True)
    for name, text in files.items():
        (place / name).write_text(text, "utf-8")
    return place


def test_the_project_is_marked_on_its_axioms_and_on_its_play(grade, tmp_path):
    right = solved()
    wrong = right["axioms.py"].replace("[(x, y), *beside(x, y)]", "beside(x, y)")
    handed_in(tmp_path / "class/right", right)
    handed_in(tmp_path / "class/wrong", {**right, "axioms.py": wrong})
    handed_in(tmp_path / "class/lazy", {"agent.py": (EXAMPLES / "starter_agent.py").read_text()})
    shutil.copytree(PROJECT, tmp_path / "class/untouched")
    rows = grade(tmp_path / "class", "--size=4", "--axioms-share=60", "--no-luck-free")
    assert [rows[name]["axioms"] for name in ["right", "wrong", "untouched", "lazy"]] == [
        "100",
        "90",
        "10",
        "",
    ]
    right = rows["right"]
    assert (right["note"], right["death_rate"], right["unsound"]) == ("", "0", "0")
    assert float(right["mean"]) >= float(rows["lazy"]["mean"]) - 5 > 0 and int(right["beliefs"]) > 100
    assert float(right["total"]) == pytest.approx(60 + 0.4 * float(right["mark"]), abs=0.05)
    assert rows["untouched"]["total"] == "6" and "no axioms.py" in rows["lazy"]["note"]
    assert "is false in some games" in (tmp_path / "out/wrong.html").read_text("utf-8")


def test_axioms_are_found_under_other_names_and_a_misspelling_costs_a_topic(grade, tmp_path):
    right, skeleton = solved(), (PROJECT / "axioms.py").read_text()
    agent, axioms = (EXAMPLES / "starter_agent.py").read_text(), right["axioms.py"]
    importer = "import axioms\nassert axioms.stench()\n" + agent
    handed_in(
        tmp_path / "class/again", {"agent.py": importer, "axioms.py": skeleton, "axioms (1).py": axioms}
    )
    handed_in(
        tmp_path / "class/misspelt", {"agent.py": agent, "axioms.py": axioms.replace("Scream", "Screem")}
    )
    handed_in(tmp_path / "class/named", {"li_agent.py": importer, "li_Axioms.py": axioms})
    handed_in(tmp_path / "class/none", {"agent.py": agent})
    rows = grade(tmp_path / "class", "--with", PROJECT)
    assert [(row["axioms"], row["forfeits"]) for row in rows.values()] == [
        ("100", "0"),
        ("90", "0"),
        ("100", "0"),
        ("", "0"),
    ]
    assert "3 lines of its axioms could not be read" in rows["misspelt"]["note"]


def test_the_handouts_command_checks_the_skeleton(wumpus):
    command = re.search(r"python -m wumpus_world (grade .*)", (PROJECT / "handout.md").read_text("utf-8"))
    said = wumpus(*command[1].split(), "--size=3", cwd=PROJECT).stdout
    assert re.search(r"location +incomplete", said)
    assert "Axioms: 10 of 100. Play: 0 of 100. Total: 6 of 100." in said


def test_gradescope_gets_a_score_for_each_part(wumpus, tmp_path):
    handed_in(tmp_path / "submission/hw", solved())
    (tmp_path / "results").mkdir()
    options = ["--games=12", "--no-luck-free", "--seed=1", "--axioms-share=60", *SANDBOX]
    wumpus("grade", "submission", "--gradescope=results/results.json", *options, cwd=tmp_path)
    results = json.loads((tmp_path / "results/results.json").read_text())
    axioms, play = results["tests"]
    assert (axioms["score"], axioms["max_score"], play["max_score"]) == (60, 60, 40)
    assert 60 < results["score"] == pytest.approx(60 + play["score"], abs=0.1)


@pytest.mark.parametrize(
    ("tool", "file", "saved_as"),
    [
        ("javac", "StarterAgent.java", "StarterAgent-1.java"),
        ("c++", "starter_agent.cpp", "my agent.cpp"),
        ("swipl", "starter_agent.pl", "wumpus.pl"),
    ],
)
def test_each_starter_is_built_and_plays_as_the_python_one(grade, tmp_path, tool, file, saved_as):
    if not shutil.which(tool):
        pytest.skip(f"{file} is not tried, as {tool} is not installed")
    source = (EXAMPLES / file).read_text()
    handed_in(tmp_path / "class/other/src", {saved_as: source})
    handed_in(
        tmp_path / "class/broken", {saved_as: source.replace("return", "return (", 1).replace("main :-", "")}
    )
    handed_in(tmp_path / "class/python", {"agent.py": (EXAMPLES / "starter_agent.py").read_text()})
    options = ["--size=5", "--hide-size=4-7", "--games=40", "--pits=0.1"]
    rows = grade(tmp_path / "class", *options)
    assert rows["other"]["mean"] == rows["python"]["mean"]
    assert rows["other"]["note"] == "The agent is one that was handed out, unchanged."
    assert float(rows["python"]["mean"]) > 0
    assert rows["broken"]["mark"] == "0" and rows["broken"]["note"]
    assert grade(tmp_path / "class", *options, "--no-sandbox")["other"] == rows["other"]
