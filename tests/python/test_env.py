import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from wumpus_world import Game

NAME = "wumpus_world:Wumpus-v0"
OBSERVATIONS = ["percepts", "map"]


def play(env, letters):
    return [env.step("FLRGSC".index(letter)) for letter in letters]


@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize(
    "options", [{}, {"cave": "book"}, {"game": "wumplus"}, {"size": "5x3", "wumpuses": 2}]
)
def test_gymnasiums_own_checker_passes(observation, options):
    check_env(gymnasium.make(NAME, observation=observation, **options).unwrapped)


def test_a_seed_deals_the_commands_cave(wumpus):
    env = gymnasium.make(NAME, size=5)
    env.reset(seed=7)
    assert env.unwrapped.game().cave_file() == wumpus("new", "--size=5", "--seed=7").stdout


def test_rewards_are_the_games_and_a_timeout_truncates():
    env = gymnasium.make(NAME, cave="book")
    env.reset()
    steps = play(env, "FLFFGLLFFRFC")
    assert sum(step[1] for step in steps) == 988
    assert steps[-1][2:4] == (True, False)
    assert steps[3][0].tolist() == [1, 1, 1, 0, 0, 1, 2, 1, 1, 0]
    env.reset()
    assert play(env, "L" * Game.open("book").briefing().action_limit)[-1][2:4] == (False, True)


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_caves_that_gave_the_same_percepts_look_the_same(observation):
    env = gymnasium.make(NAME, observation=observation, render_mode="rgb_array")
    looks = {}
    for seed in range(60):
        env.reset(seed=seed)
        sensed = [env.unwrapped.game().observe()]
        for letter in "SFLF":
            seen, _, terminated, _, _ = play(env, letter)[0]
            if terminated:
                break
            sensed.append(env.unwrapped.game().observe())
            looks.setdefault(str(sensed), []).append((seen.tobytes(), env.render().tobytes()))
    assert max(map(len, looks.values())) > 5
    assert all(len(set(alike)) == 1 for alike in looks.values())


def test_the_map_keeps_what_was_sensed():
    env = gymnasium.make(NAME, cave="book", observation="map")
    env.reset()
    seen = play(env, "FLLFRFS")[-1][0]
    marks = [(plane, x + 1, y + 1) for plane, y, x in np.argwhere(seen)]
    stench, breeze, visited, facing_north, hit_north = 0, 1, 7, 11, 15
    trail = [(visited, 1, 1), (visited, 2, 1), (visited, 1, 2)]
    assert marks == [(stench, 1, 2), (breeze, 2, 1), *trail, (facing_north, 1, 2), (hit_north, 1, 2)]


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_the_native_vector_environment_agrees_with_gymnasiums_loop(observation):
    native, loop = (gymnasium.make_vec(NAME, 5, mode, observation=observation) for mode in [None, "sync"])
    assert type(native).__name__ == "WumpusVectorEnv"
    np.testing.assert_equal(native.reset(seed=3), loop.reset(seed=3))
    for actions in np.random.default_rng(0).integers(6, size=(300, 5)):
        np.testing.assert_equal(native.step(actions), loop.step(actions))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "duel"}, "not duel"),
        ({"cave": "book", "size": 5}, "not both"),
        ({"seed": 1}, "reset"),
        ({"observation": "cave"}, "percepts"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make(NAME, **options)


def test_a_bad_action_is_refused_and_changes_nothing():
    env = gymnasium.make_vec(NAME, 2, cave="book")
    env.reset()
    for actions, cause in [([0, 6], "not 6"), ([0], "not 1")]:
        with pytest.raises(ValueError, match=cause):
            env.step(actions)
    assert env.step([5, 5])[2].all()


def test_the_example_learns_the_books_cave(tmp_path, capsys):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/q_learning.py"))
    example["main"]("book", str(tmp_path / "curve.png"))
    said = capsys.readouterr().out
    assert "scored 988, and the optimum is 988" in said
    assert Game.open(said.split()[-1]).observe().score == 988
    assert (tmp_path / "curve.png").stat().st_size > 0
