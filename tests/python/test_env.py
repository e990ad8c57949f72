import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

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
    assert steps[-1][2:] == (True, False, {"outcome": "escaped"})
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
@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize("seed", [3, [9, 2, 7, 1, 1]])
def test_the_native_vector_environment_agrees_with_gymnasiums_loop(observation, mode, seed):
    options = {"observation": observation, "max_episode_steps": 4}
    native = gymnasium.make_vec(NAME, 5, autoreset_mode=mode, **options)
    loop = gymnasium.make_vec(NAME, 5, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "WumpusVectorEnv"

    def both(call):
        ours, theirs = (plain(call(env)) for env in [native, loop])
        assert ours == theirs
        return ours

    both(lambda env: env.reset(seed=seed))
    for turn, actions in enumerate(np.random.default_rng(0).integers(6, size=(200, 5))):
        _, _, terminated, truncated, _ = both(lambda env: env.step(actions))
        mask = (
            np.logical_or(terminated, truncated) if mode is AutoresetMode.DISABLED else actions == turn % 30
        )
        if mask.any():
            both(lambda env: env.reset(options={"reset_mask": mask}))
    both(lambda env: [game.link() for game in env.call("game")])


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list | np.ndarray) else value


@pytest.mark.parametrize("make", [gymnasium.make, lambda *name, **more: gymnasium.make_vec(*name, 3, **more)])
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_its_original_does(make, twin_of):
    def go_on(env):
        left = np.ones(env.action_space.shape, int)
        return plain([env.step(left), env.reset(), env.step(0 * left), env.reset()])

    env = make(NAME, observation="map")
    env.reset(seed=5)
    go_on(env)
    env.step(np.full(env.action_space.shape, 4))
    twin = twin_of(env)
    assert [go_on(twin) for _ in range(9)] == [go_on(env) for _ in range(9)]


def test_a_generator_that_is_set_decides_the_next_cave():
    def cave(seed, generator):
        env = gymnasium.make(NAME).unwrapped
        env.reset(seed=seed)
        env.np_random = np.random.default_rng(generator)
        env.reset()
        return env.game().link()

    assert cave(1, 7) == cave(2, 7) != cave(1, 8)


def test_the_map_is_not_declared_as_an_image():
    highest = gymnasium.make(NAME, observation="map", arrows=3).observation_space.high
    assert highest[:, 0, 0].tolist() == [1] * 14 + [3] * 8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "duel"}, "not duel"),
        ({"cave": "book", "size": 5}, "not both"),
        ({"cave": "book", "slip": 0.2}, "no setting .slip"),
        ({"seed": 1}, "reset"),
        ({"observation": "cave"}, "percepts"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        gymnasium.make(NAME, **options)
    assert refusal.value.kind in ["invalid", "unsupported", "syntax"]


def test_a_bad_action_is_refused_and_changes_nothing():
    env = gymnasium.make_vec(NAME, 2, cave="book")
    env.reset()
    for actions, cause in [([0, 6], "not 6"), ([0], "not 1"), ([0.5, 1], "whole number")]:
        with pytest.raises(ValueError, match=cause):
            env.step(actions)
    assert env.step([5, 5])[2].all()


@pytest.mark.parametrize(
    "imports",
    [
        "import gymnasium, wumpus_world",
        "import wumpus_world; assert 'gymnasium' not in sys.modules; import gymnasium",
        "import wumpus_world; assert importlib.util.find_spec('gymnasium'); import gymnasium.spaces",
    ],
)
def test_the_environments_are_registered_whichever_is_imported_first(imports):
    code = f"import sys, importlib.util; {imports}; gymnasium.make('Wumpus-v0').reset()"
    subprocess.run([sys.executable, "-W", "error", "-c", code], check=True)
