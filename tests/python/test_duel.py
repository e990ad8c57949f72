"""A student's duellist: looking ahead from Python, and `watch`, `bench` and `grade` against a rival."""

import copy
import json
import pickle
import sys

import pytest
from solution import PROJECT

from wumpus_world import Game

STARTER = (PROJECT.parent / "duel/duel_agent.py").read_text()
PERFECT = STARTER.replace("    return evaluate(game, cave)", "    return game.solve().value")
SHOT = "game: duel\n\n. . . 2v\n. . . .\nP P P .\n1> W G ."
DUELS = ["--game=duel", "--fair", "--size=3", "--opponent=expectiminimax-weak"]


def test_a_shot_has_two_outcomes_and_only_the_seeds_has_a_link():
    game = Game.open(SHOT)
    branches = game.outcomes("shoot")
    assert sum(it.chance * it.game.solve().value for it in branches) == pytest.approx(397.25)
    built = Game.from_observation(*json.loads(json.dumps([game.briefing(), game.observe()])))
    assert [it.game.observe() for it in built.outcomes("S")] == [it.game.observe() for it in branches]
    seen = game.step("shoot")
    real, other = sorted((it.game for it in branches), key=lambda it: it.observe() != seen)
    assert pickle.loads(pickle.dumps(real)).link() == game.link()
    assert copy.deepcopy(other).observe() == other.observe()
    for refused in [other.link, built.link, lambda: pickle.dumps(other)]:
        with pytest.raises(ValueError, match="has no link"):
            refused()
    with pytest.raises(ValueError, match="not an observation: missing field"):
        Game.from_observation(game.briefing(), game.briefing())


def test_watch_names_the_first_mistake(wumpus, folder, tmp_path):
    (tmp_path / "shot.cave").write_text(SHOT)
    agent = f'exec:"{sys.executable}" "{folder("own", agent=STARTER) / "agent.py"}"'
    played = json.loads(wumpus("watch", tmp_path / "shot.cave", "--agent", agent, "--json").stdout)
    assert played["mistake"].startswith("The first mistake was move 1: “Climb out” gave away 1")
    assert played["mistake"].endswith("“Turn left” was best.") and played["outcome"] == "finished"


def test_grade_marks_duels_and_holds_whoever_calls_our_agents(grade, folder, tmp_path):
    folder("class/starter", agent=STARTER)
    folder("class/asker", agent=PERFECT)
    folder("class/perfect", agent=PERFECT.replace("game.solve()", "Game.solve(game)"))
    rows = grade(tmp_path / "class", *DUELS)
    assert (rows["starter"]["mark"], rows["perfect"]["status"]) == ("0", "marked")
    assert "unchanged" in rows["starter"]["note"] and rows["asker"]["status"] == "held"
    assert float(rows["perfect"]["mark"]) > 95
    assert "No move gave points away." in (tmp_path / "out/perfect.html").read_text("utf-8")
    assert "The first mistake was move" in (tmp_path / "out/starter.html").read_text("utf-8")
