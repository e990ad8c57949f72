import copy
import json
import pickle
import re
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from wumpus_world import KnowledgeBase

PASTED = json.loads((Path(__file__).parents[1] / "pasted/cases.json").read_text("utf-8"))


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


@pytest.mark.parametrize("case", PASTED, ids=lambda case: case["kb"])
def test_pasted_logic_is_read_rightly_or_refused(case):
    def answer():
        kb = KnowledgeBase()
        kb.tell(case["kb"])
        return kb.ask(case["ask"])

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        if "cause" in case:
            with pytest.raises(ValueError, match=f"^{case['place']}: .*{re.escape(case['cause'])}"):
                answer()
        elif case["verdict"] == "inconsistent":
            with pytest.raises(ValueError, match="inconsistent.*\n  Rain\n  ~Rain"):
                answer()
        else:
            assert answer() == (case["verdict"] == "yes")
            said = " ".join(str(warning.message) for warning in caught)
            assert case["warning"] in said if "warning" in case else not said


def test_a_pickle_opens_whole_whatever_its_names_look_like():
    # Release 0.1.0 read ØB11 as one symbol, and pickled it in this form.
    stored = b"cwumpus_world\nKnowledgeBase\n(tRV\xd8B11 => T\\u000a\xd8B11\\u000a\nb."
    kb = pickle.loads(stored)
    assert str(kb) == "ØB11 => T\nØB11\n" and kb.ask("T & ØB11")


def test_it_holds_200000_sentences():
    kb = KnowledgeBase()
    kb.tell("\n".join(f"X{n} => X{n + 1}" for n in range(200_000)))
    assert kb.ask("X0 => X200000") and not kb.ask("X200000 => X0")


def test_the_example_finds_the_books_gold():
    run = subprocess.run(
        [sys.executable, "examples/logic_agent.py"], capture_output=True, text=True, check=True
    )
    assert "proves [2,2] safe" in run.stdout and "with 1 gold" in run.stdout
