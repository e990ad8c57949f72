"""Runs a student's file of Python. One for the UCI or the WSU simulator is made to speak our protocol.

It runs in the agent's folder. Its arguments are the agent's style, as `PythonStyle` names it, and its file.
"""

# ruff: noqa: E402

from __future__ import annotations

import sys

# A student's own token.py or random.py must not be imported in place of Python's, here.
sys.path = [folder for folder in sys.path if folder]

import contextlib
import enum
import importlib
import importlib.util
import json
import os
import pkgutil  # noqa: F401 (runpy imports this only when it runs a file.)
import random
import re
import runpy
import traceback
import types
from typing import Any

PERCEPTS = ["stench", "breeze", "glitter", "bump", "scream"]
# These statements came after Python 3.10: aliases of types, type parameters, and two forms of except.
NEWER_SYNTAX = r"\s*(type \w+.*=|(def|class) \w+\[|except\s*\*|except [\w.]+,)"
UCI_ACTIONS = {
    "TURN_LEFT": "left",
    "TURN_RIGHT": "right",
    "FORWARD": "forward",
    "SHOOT": "shoot",
    "GRAB": "grab",
    "CLIMB": "climb",
}
WSU_ACTIONS = {
    "GOFORWARD": "forward",
    "TURNLEFT": "left",
    "TURNRIGHT": "right",
    "GRAB": "grab",
    "SHOOT": "shoot",
    "CLIMB": "climb",
}


def stand_in(name: str, **contents: Any) -> None:
    """Provides one of the course's support modules, unless the folder has its own."""
    if f"{name}.py" not in os.listdir():
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(contents)


def load(file: str) -> Any:
    """Imports a file whatever its name is, as that may have a space in it."""
    spec: Any = importlib.util.spec_from_file_location(file[: -len(".py")], os.path.abspath(file))
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class UciBase:
    Action = enum.Enum("Action", list(UCI_ACTIONS))  # type: ignore[misc]


class Uci:
    def __init__(self, file: str) -> None:
        stand_in("Agent", Agent=UciBase)
        self.module = load(file)

    def start(self, is_new_cave: bool) -> None:
        self.agent = self.module.MyAI()

    def act(self, sensed: list[bool]) -> tuple[Any, str | None]:
        answer = self.agent.getAction(*sensed)
        return answer, UCI_ACTIONS.get(getattr(answer, "name", ""))

    def end(self, score: int) -> None:
        """The course tells an agent nothing of how a game ended."""

    def close(self) -> None:
        """Nor does it dismiss one."""


class Percept:
    def __init__(self) -> None:
        self.set_percept(*[False] * len(PERCEPTS))

    def set_percept(self, *sensed: bool) -> None:
        vars(self).update(zip(PERCEPTS, sensed))

    def __str__(self) -> str:
        return f"[{','.join(f'{name.title()}={getattr(self, name)}' for name in PERCEPTS)}]"


class Wsu:
    """An agent is a class, or the functions of PyAgent.py."""

    def __init__(self, file: str, is_class: bool) -> None:
        stand_in("Action", **{name: number for number, name in enumerate(WSU_ACTIONS)})
        stand_in("Orientation", RIGHT=0, UP=1, LEFT=2, DOWN=3)
        stand_in("Percept", Percept=Percept)
        self.is_class = is_class
        self.module = load(file)
        self.agent: Any = None

    def call(self, name: str, *arguments: Any) -> Any:
        return getattr(self.agent, name if self.is_class else f"PyAgent_{name}")(*arguments)

    def start(self, is_new_cave: bool) -> None:
        if is_new_cave or self.agent is None:
            self.close()
            self.agent = self.module.Agent() if self.is_class else self.module
            if not self.is_class:
                self.call("Constructor")
        self.call("Initialize")

    def act(self, sensed: list[bool]) -> tuple[Any, str | None]:
        if self.is_class:
            percept = importlib.import_module("Percept").Percept()
            vars(percept).update(zip(PERCEPTS, sensed))
            answer = self.call("Process", percept)
        else:
            answer = self.call("Process", *map(int, sensed))
        return answer, next(
            (name for number, name in enumerate(WSU_ACTIONS.values()) if answer == number), None
        )

    def end(self, score: int) -> None:
        self.call("GameOver", score)

    def close(self) -> None:
        if self.agent is not None and not self.is_class:
            self.call("Destructor")
        self.agent = None


def idle(answer: Any, percepts: list[str]) -> dict[str, str]:
    """Both simulators charge a point for an answer that is no action, and change nothing."""
    reason = without_addresses(f"Your agent returned {answer!r}, which is no action, so this move is wasted.")
    action = "climb" if "glitter" in percepts else "grab"
    return {"action": action, "reason": reason, "adapters_warning": reason}


def translate(style: str, file: str) -> None:
    # The protocol keeps the real streams to itself, so that a stray print or input does no harm.
    messages, answers = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    course = Uci(file) if style == "Uci" else Wsu(file, is_class=style == "WsuClass")
    warning: dict[str, str] = {}
    for line in messages:
        message = json.loads(line)
        if message["type"] == "start":
            course.start(message["try"] == 1)
        elif message["type"] == "end":
            try:
                course.end(message["observation"]["score"])
            except Exception as error:
                warning = {"adapters_warning": f"Your agent failed after a game, with {last_words(error)}."}
        else:
            percepts = message["observation"]["percepts"]
            answer, action = course.act([name in percepts for name in PERCEPTS])
            reply = {"action": action} if action else idle(answer, percepts)
            print(json.dumps({**reply, **warning}), file=answers, flush=True)
            warning = {}
    course.close()


def print_axioms(file: str) -> None:
    """Prints what the project's `new_at` gives for a game of three actions, and nothing else."""
    with contextlib.redirect_stdout(sys.stderr):
        module = load(file)
        sentences = [sentence for t in range(4) for sentence in module.new_at(t)]
    print("\n".join(sentences))


def last_words(error: Exception) -> str:
    """The error and the agent's own line, for the forfeit to quote."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(os.getcwd())]
    place = f" in {os.path.basename(own[-1].filename)}, line {own[-1].lineno}" if own else ""
    is_newer = isinstance(error, SyntaxError) and re.match(NEWER_SYNTAX, error.text or "")
    hint = " (is it for a newer Python?)" if is_newer else ""
    return without_addresses(f"{type(error).__name__}{place}: {' '.join(str(error).split())}{hint}")


def without_addresses(text: str) -> str:
    """An object's address differs from run to run, and a gradebook must not."""
    return re.sub(" at 0x[0-9a-fA-F]+", "", text)


def main() -> None:
    _, style, file = sys.argv
    sys.argv = [file]
    sys.path.insert(0, os.getcwd())
    # An agent that picks at random gets the same grade in each run.
    random.seed(0)
    # The student's own imports find their files first, as they do at home.
    for name in os.listdir():
        if name.endswith(".py") and name != "__main__.py":
            sys.modules.pop(name[: -len(".py")], None)
    try:
        if style == "Protocol":
            runpy.run_path(os.path.abspath(file), run_name="__main__")
        elif style == "NewAt":
            print_axioms(file)
        else:
            translate(style, file)
    except Exception as error:
        traceback.print_exc()
        sys.exit(last_words(error))


if __name__ == "__main__":
    main()
