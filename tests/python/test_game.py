import copy
import io
import pickle
import re
from pathlib import Path

import pytest
from matplotlib.image import imread

from wumpus_world import Game, check_axioms

ROOT = Path(__file__).parents[2]


def book_after(actions):
    game = Game.open("book")
    for action in actions:
        game.step(action)
    return game


def test_a_game_is_played_taken_back_and_linked():
    game = book_after("FLFFGLLFFRFC")
    assert (game.observe().outcome, game.observe().score) == ("escaped", 988)
    assert Game.open(game.link()).observe() == game.observe()
    assert game.undo()
    assert game.observe().square == {"x": 1, "y": 1}


def test_a_deal_is_that_of_the_command_and_of_the_link(wumpus):
    game = Game.deal(size="6x5", seed=42, pit_count=3, fair=None)
    assert game.cave_file() == wumpus("new", "--size=6x5", "--seed=42", "--pit-count=3").stdout
    assert game.link() == Game.open("#size=6x5&seed=42&pit-count=3").link()


def test_the_knowledge_base_gives_the_books_answers():
    game = book_after("FLLFRF")
    assert game.ask("W13").verdict == "yes"
    assert game.ask("W13").steps
    assert (game.conclusions(3, 1).pit, game.conclusions(2, 2).safe) == ("yes", True)
    odds = Game.open("book-odds").odds
    assert [round(odds(*square).pit, 2) for square in [(1, 3), (2, 2)]] == [0.31, 0.86]


def test_the_value_of_a_position_is_that_of_its_best_move():
    game = Game.deal(size=3, seed=1)
    values = game.solve()
    assert values.value == max(move.value for move in values.actions)
    assert Game.deal(game="chase").solve().value > 0


def test_a_notebook_gets_a_picture_with_coordinates_and_conclusions():
    picture = imread(io.BytesIO(book_after("FLLFRF")._repr_png_())) * 255
    margin = picture.shape[1] - 4 * 64

    def shows(colour, x, y):
        return (
            (
                abs(
                    picture[(4 - y) * 64 :, max(margin + (x - 1) * 64, 0) :][:64, : 64 if x else margin]
                    - colour
                )
                < 1
            )
            .all(2)
            .any()
        )

    wumpus, tick, chalk = (176, 84, 168), (95, 208, 165), (214, 220, 232)
    assert shows(wumpus, 1, 3) and shows(tick, 2, 2) and not shows(tick, 3, 3)
    assert all(shows(chalk, 0, place) and shows(chalk, place, 0) for place in [1, 2, 3, 4])


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_a_game_of_its_own(twin_of):
    game = book_after("FLLFRF")
    twin = twin_of(game)
    assert twin.observe() == game.observe()
    assert twin.step("F").outcome == "eaten" and game.observe().outcome == "playing"


def test_an_open_question_comes_with_its_two_caves():
    caves = map(Game.open, book_after("F").ask("P22").caves)
    assert sorted([*map(cave.step, "FLF")][-1].outcome == "fell" for cave in caves) == [False, True]


@pytest.mark.parametrize(("given", "kept"), [(0.1 + 0.2, 0.3), (1 / 3, 0.333333333), (1e-05, 0.00001)])
def test_any_float_will_do_for_a_chance(given, kept):
    assert Game.deal(pits=given).briefing().pit_chance == kept


def test_an_error_has_its_kind_and_its_place():
    with pytest.raises(ValueError) as refusal:
        Game.open("book").ask("P22 & )")
    sent = pickle.loads(pickle.dumps(refusal.value))
    assert (sent.kind, sent.place.column) == ("syntax", 7)


@pytest.mark.parametrize("game", ["classic", "wumplus", "duel", "chase"])
def test_every_game_shows(game):
    dealt = Game.deal(game=game)
    assert str(dealt) and dealt._repr_png_()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game.open("nonsense"), "nonsense"),
        (lambda: Game.deal(size=900), "64"),
        (lambda: Game.deal(colour="red"), "colour"),
        (lambda: Game.open("book").step("jump"), "jump"),
        (lambda: book_after("FFF"), "over"),
        (lambda: Game.open("book").ask("P22 &"), "column"),
        (lambda: Game.open("book").odds(5, 1), "5,1"),
        (lambda: Game.open("book").odds(0, 1), "0,1"),
        (lambda: Game.open("book").conclusions(-1, 10**30), "-1"),
        (lambda: Game.open("book").suggest("nobody"), "nobody"),
        (lambda: Game.deal(size=9).solve(), "16"),
        (lambda: Game.deal(game="duel").ask("P22"), "knowledge base"),
    ],
)
def test_bad_input_is_a_value_error_that_names_it(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("page", ["README.md", "docs/guides/python.md", "docs/guides/logic.md"])
def test_the_manuals_examples_run(page, capsys):
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S):
        exec(example, {})
    assert capsys.readouterr().out


def test_axioms_are_checked_with_a_game_that_opens():
    report = check_axioms("~P11\nB11 <=> P12", size="3x3", steps=2)
    assert [unsound.line for unsound in report.unsound] == [2]
    assert "breeze" in Game.open(report.unsound[0].link + "&at=0").observe().percepts
    assert (report.mark, len(report.topics)) == (0, 10)


def test_axioms_are_continued_unless_the_steps_are_given():
    never_there = "\n".join(f"~L4,4^{t}" for t in range(4))
    assert [unsound.line for unsound in check_axioms(never_there).unsound] == [1]
    assert check_axioms(never_there, steps=3).unsound == []
