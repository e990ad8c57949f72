import copy
import pickle
import subprocess
import sys

import pytest

from wumpus_world import KnowledgeBase


def book():
    kb = KnowledgeBase()
    kb.tell("B11 <=> (P12 | P21)")
    kb.tell("~B11")
    return kb


def test_it_is_told_and_asked():
    kb = book()
    assert kb.ask("~P12") is True
    assert (kb.ask("P22"), kb.ask("~P22")) == (False, False)
    assert kb.model() == {"B1,1": False, "P1,2": False, "P2,1": False}
    assert kb.model("P12") is None
    assert kb.model("P22")["P2,2"] is True


@pytest.mark.parametrize(
    "twin_of", [KnowledgeBase.copy, copy.copy, copy.deepcopy, lambda kb: pickle.loads(pickle.dumps(kb))]
)
def test_a_copy_goes_its_own_way(twin_of):
    kb = book()
    twin = twin_of(kb)
    twin.tell("P22")
    assert twin.ask("P22 & ~P12") and not kb.ask("P22")


def test_errors_and_warnings_name_their_cause():
    kb = book()
    with pytest.raises(ValueError, match="column 5: expected a symbol"):
        kb.tell("A & & B")
    with pytest.warns(UserWarning, match="P1,2 and p12"):
        kb.ask("p12")
    kb.tell("Rain")
    kb.tell("P21")
    assert kb.model() is None
    with pytest.raises(ValueError, match="inconsistent") as error:
        kb.ask("Rain")
    assert str(error.value).splitlines()[1:] == ["  B1,1 <=> (P1,2 | P2,1)", "  ~B1,1", "  P2,1"]


def test_it_holds_200000_sentences():
    kb = KnowledgeBase()
    kb.tell("\n".join(f"X{n} => X{n + 1}" for n in range(200_000)))
    assert kb.ask("X0 => X200000") and not kb.ask("X200000 => X0")


def test_the_example_finds_the_books_gold():
    run = subprocess.run(
        [sys.executable, "examples/logic_agent.py"], capture_output=True, text=True, check=True
    )
    assert "proves [2,2] safe" in run.stdout and "with 1 gold" in run.stdout
