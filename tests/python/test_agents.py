import csv
import json
import sys

import agents
import pytest

from wumpus_world import Game

PATIENT = "--timeout=60"
QUICK = [PATIENT, "--no-luck-free"]


@pytest.fixture
def watch(wumpus):
    return lambda agent, *more: wumpus("watch", "book", "--agent", agent, PATIENT, *more)


def command(place):
    return f'exec:"{sys.executable}" "{place / "agent.py"}"'


def test_a_uci_agent_plays_unchanged_and_may_print(watch, folder):
    place = folder("uci", MyAI=agents.UCI)
    run = watch(f"uci:{place}", "--json")
    assert json.loads(run.stdout)["score"] == 988
    assert "a stray print True" in run.stderr
    assert [file.name for file in place.iterdir()] == ["MyAI.py"]


@pytest.mark.parametrize("files", [{"Agent": agents.WSU}, {"PyAgent": agents.OLD_WSU}])
def test_a_wsu_agent_remembers_between_tries_and_forgets_between_caves(wumpus, folder, tmp_path, files):
    sheet = tmp_path / "games.csv"
    wumpus("bench", f"--agent=wsu:{folder('wsu', **files)}", "--games=2", "--tries=3", "--csv", sheet, *QUICK)
    rows = [(row["cave"], row["score"]) for row in csv.DictReader(sheet.read_text().splitlines())]
    assert rows == [(cave, score) for cave in "12" for score in ["-1", "-2", "-3"]]


def test_a_crash_names_the_students_own_line(watch, folder):
    place = folder("uci", MyAI="class MyAI:\n  def getAction(self, *sensed):\n    return 1 / 0")
    assert "ZeroDivisionError in MyAI.py, line 3" in watch(f"uci:{place}").stdout


def test_a_forgotten_return_is_named_once(watch, folder):
    run = watch(f"uci:{folder('uci', MyAI='class MyAI: getAction = lambda *sensed: None')}", "--json")
    assert run.stderr.count("returned None, which is no action") == 1
    assert "returned None" in json.loads(run.stdout)["steps"][0]["reason"]


def test_a_folder_without_the_courses_file_is_refused(wumpus, folder):
    assert "has no MyAI.py" in wumpus("watch", f"--agent=uci:{folder('empty')}", code=2).stderr


def test_the_first_unproved_belief_gets_a_cave_that_says_otherwise(watch, folder):
    proved = {"action": "forward", "safe": [[1, 1], [2, 1], [1, 2], [0, 1]]}
    agent = command(folder("rash", agent=agents.speaker(proved, {"action": "forward", "safe": [[2, 2]]})))
    assert "at move 2 you called [2,2] safe" in watch(agent).stdout
    other = Game.open(json.loads(watch(agent, "--json").stdout)["unsound"]["counterexample"])
    assert [other.observe().percepts, other.step("F").percepts] == [[], ["breeze"]]
    assert [other.step(action).outcome for action in "LF"] == ["playing", "fell"]


@pytest.mark.parametrize(
    ("beliefs", "games"),
    [({"pit": [[4, 4]]}, 5), ({"safe": [[1, 1]]}, 0), ({"safe": True}, 0), ({"pit": [{"x": 4, "y": 4}]}, 5)],
)
def test_bench_counts_the_games_with_an_unproved_belief(wumpus, folder, beliefs, games):
    agent = command(folder("agent", agent=agents.speaker({"action": "climb", **beliefs})))
    report = json.loads(wumpus("bench", "--agent", agent, "--games=5", "--json", *QUICK).stdout)["agents"][0]
    assert (report["unsound"], report["forfeits"]) == (games, 0)


def test_many_agents_are_ranked_and_only_neighbours_compared(wumpus, folder):
    turns = [2, 0, 4, 1, 3]
    entrants = [command(folder(f"turns{n}", agent=agents.speaker(*"L" * n))) for n in turns]
    lines = wumpus("bench", "--games=3", *QUICK, "--agent", *entrants).stdout.splitlines()
    for rank in range(5):
        assert any(line.startswith(f"{rank + 1}. ") and f"turns{rank}" in line for line in lines)
    leads = [line for line in lines if " minus " in line]
    assert len(leads) == 4
    assert all(line.index(f"turns{n}") < line.index(f"turns{n + 1}") for n, line in enumerate(leads))


def test_wsus_simulator_is_followed_in_its_file_its_price_and_its_last_move(wumpus, folder):
    shooter = agents.OLD_WSU.replace("Action.TURNLEFT if", "Action.SHOOT or").replace(
        " else Action.CLIMB", ""
    )
    agent = f"wsu:{folder('wsu', PyAgent=shooter, Agent=agents.WSU)}"
    report = json.loads(wumpus("bench", "--agent", agent, "--size=12", "--games=1", "--json", *QUICK).stdout)
    assert (report["agents"][0]["mean"], report["agents"][0]["forfeits"]) == (-1009, 0)


def test_a_failed_import_is_shown_once(wumpus, folder):
    agent = f"uci:{folder('uci', MyAI='import nothing_of_this_name')}"
    said = wumpus("bench", "--agent", agent, "--games=5", *QUICK).stderr
    assert (said.count("Traceback"), said.count("forfeits cave")) == (1, 1)
