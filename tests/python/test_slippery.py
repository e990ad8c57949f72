"""The slippery cave's environments, and marking an agent in it."""

import copy
import pickle
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from wumpus_world import Game

NAME = "wumpus_world:WumpusSlippery-v0"
ROOT = Path(__file__).parents[2]


def walk(env, actions):
    """Each step's result, with a reset after each end."""
    steps = []
    for action in actions:
        steps.append(env.step(action))
        if steps[-1][2] or steps[-1][3]:
            env.reset()
    return steps


@pytest.mark.parametrize("options", [{}, {"size": "7x3", "seed": 4}, {"slip": 1}, {"is_slippery": False}])
def test_gymnasiums_own_checker_passes(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_value_iteration_for_frozen_lake_finds_the_books_values():
    table, values = gymnasium.make(NAME).unwrapped.P, np.zeros(12)
    for _ in range(200):
        for state, actions in table.items():
            values[state] = max(sum(p * (r + values[s]) for p, s, r, _ in actions[a]) for a in range(4))
    assert values[[0, 3, 6, 10]].round(3).tolist() == [705.308, 387.925, 660.274, 917.808]
    assert table[10][0] == [(0.8, 11, 960, True), (0.1, 10, -40, False), (0.1, 6, -40, False)]
    assert table[11][2] == [(1, 11, 0, True)]


def test_steps_follow_the_table_and_the_seed():
    env, actions = gymnasium.make(NAME), np.random.default_rng(0).integers(4, size=3000)
    assert env.reset(seed=1)[0] == 0
    state, steps = 0, walk(env, actions)
    for action, (after, reward, terminated, truncated, _) in zip(actions, steps):
        assert (after, reward, terminated) in [row[1:] for row in env.unwrapped.P[state][action]]
        state = 0 if terminated or truncated else after
    seen = Game.open(env.unwrapped.game().link()).observe().square
    assert (seen.y - 1) * 4 + seen.x - 1 == state
    for seed, is_same in [(1, True), (2, False)]:
        env.reset(seed=seed)
        assert (walk(env, actions) == steps) == is_same
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert walk(copies[0], actions) == walk(copies[1], actions) == walk(env, actions)


def test_the_vector_environment_is_many_single_ones():
    ours, theirs = (gymnasium.make_vec(NAME, 5, mode, slip=0.4) for mode in ["vector_entry_point", "sync"])
    assert ours.reset(seed=3)[0].tolist() == theirs.reset(seed=3)[0].tolist()
    for actions in np.random.default_rng(0).integers(4, size=(300, 5)):
        ours = pickle.loads(pickle.dumps(ours)) if actions.sum() == 3 else ours
        for own, other in zip(ours.step(actions)[:4], theirs.step(actions)):
            assert own.tolist() == other.tolist() and own.dtype == other.dtype


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (NAME, {"cave": "book"}, "plays slippery, not classic"),
        (NAME, {"cave": "slippery-book", "size": 5}, "not both"),
        (NAME, {"map_name": "4x4"}, 'no setting "map_name"'),
        ("wumpus_world:Wumpus-v0", {"cave": "slippery-book"}, "not slippery"),
    ],
)
def test_wrong_arguments_name_their_cause(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make(name, **options)


def test_the_example_learns_the_books_cave(tmp_path, capsys):
    runpy.run_path(str(ROOT / "examples/q_learning.py"))["main"]("slippery-book", str(tmp_path / "curve.png"))
    assert "is worth 705.3, and the optimum 705.3" in capsys.readouterr().out
    assert (tmp_path / "curve.png").stat().st_size > 0


VALUE_ITERATION = """
import json, sys

WAYS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}

def worth(square, way):
    (x, y), (dx, dy), total = square, WAYS[way], 0
    for chance, (i, j) in [(1 - slip, (dx, dy)), (slip / 2, (dy, dx)), (slip / 2, (-dy, -dx))]:
        total += chance * (prices["move"] + values.get((x + i, y + j), values[square]))
    return total

for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        cave = message["briefing"]
        slip, prices = cave["slip"], cave["prices"]
        holds = {(it["x"], it["y"]): kind for kind, squares in cave["map"].items() for it in squares}
        ends = {"pits": prices["death"], "wumpuses": prices["death"], "golds": prices["gold"]}
        squares = [(x + 1, y + 1) for x in range(cave["width"]) for y in range(cave["height"])]
        values = {it: ends.get(holds.get(it), 0) for it in squares if holds.get(it) != "walls"}
        for square in 200 * [it for it in squares if it not in holds]:
            values[square] = max(worth(square, way) for way in WAYS)
    elif message["type"] == "observe":
        here = tuple(message["observation"]["square"].values())
        print(json.dumps({"action": max(WAYS, key=lambda way: worth(here, way))}), flush=True)
"""


def test_best_play_earns_100_whatever_its_luck(grade, folder, tmp_path):
    starter = (ROOT / "examples/duel/duel_agent.py").read_text()
    starter = starter.replace('["forward", "left", "right", "grab", "shoot", "climb"]', '"NESW"')
    folder("class/best", agent=VALUE_ITERATION)
    folder("class/blind", agent=starter)
    folder("class/asker", agent=starter.replace("return evaluate(game, cave)", "return game.solve().value"))
    rows = grade(tmp_path / "class", "--game=slippery", "--size=5", "--games=6")
    assert rows["best"]["mark"] == "100" and rows["best"]["mean"] != rows["best"]["luck_free"]
    assert float(rows["blind"]["mark"]) < 80
    assert rows["asker"]["status"] == "held"
