"""An agent that tells a knowledge base what happens, and asks it what to do."""

import json
import sys
from collections import deque

from axioms import FACINGS, SQUARES, new_at

from wumpus_world import KnowledgeBase

Square = tuple[int, int]

PERCEPTS = ["Stench", "Breeze", "Glitter", "Bump", "Scream"]
ACTIONS = ["Forward", "TurnLeft", "TurnRight", "Grab", "Shoot", "Climb"]


class Agent:
    """One is made for each game."""

    def __init__(self) -> None:
        self.kb = KnowledgeBase()
        self.t = 0
        self.visited: set[Square] = set()
        self.safe: set[Square] = set()
        self.plan: list[str] = []

    def tell_percepts(self, sensed: list[str]) -> None:
        """Tells what is sensed at time self.t. `sensed` holds some of PERCEPTS."""
        # TODO

    def tell_action(self, action: str) -> None:
        """Tells what is done at time self.t. `action` is one of ACTIONS."""
        # TODO

    def proved(self, sentence: str) -> set[Square]:
        """The squares for which a sentence follows. For example, proved("~P{x},{y}") gives those
        that are proved to hold no pit. `sentence.format(x=x, y=y, t=self.t)` fills the braces."""
        return set()  # TODO

    def make_plan(self, here: Square, facing: str) -> list[str]:
        """The next actions, at least one. `facing` is one of FACINGS.

        1. If it glitters, grab the gold, go to [1,1] and climb.
        2. Otherwise go to a square that is in self.safe and not in self.visited.
        3. If there is none, go to [1,1] and climb. Later, try the arrow first.
        """
        return ["Climb"]  # TODO

    def step(self, sensed: list[str]) -> str:
        """One turn of the agent. You need not change this, nor anything below."""
        for sentence in new_at(self.t):
            self.kb.tell(sentence)
        self.tell_percepts(sensed)
        if not self.plan:
            places = self.proved("L{x},{y}^{t}")
            ways = [way for way in FACINGS if self.kb.ask(f"Facing{way}^{self.t}")]
            if self.t > 0 and not (places and ways):
                raise RuntimeError("it does not follow where the explorer is, or which way it faces")
            self.visited |= places
            self.safe = self.proved("OK{x},{y}^{t}")
            self.plan = self.make_plan(min(places, default=(1, 1)), ways[0] if ways else "East")
        action = self.plan.pop(0)
        self.tell_action(action)
        self.t += 1
        return action


def route(here: Square, facing: str, goals: set[Square], safe: set[Square], aim: bool = False) -> list[str]:
    """The fewest actions over safe squares to one of the goals. With aim=True, they end as soon as
    a goal is the square just ahead. There are none if that is so already, or if there is no way."""
    ways = list(FACINGS)
    queue: deque[tuple[Square, int, list[str]]] = deque([(here, ways.index(facing), [])])
    seen = set()
    while queue:
        (x, y), way, actions = queue.popleft()
        dx, dy = FACINGS[ways[way]]
        ahead = (x + dx, y + dy)
        if (ahead if aim else (x, y)) in goals:
            return actions
        if (x, y, way) not in seen:
            seen.add((x, y, way))
            if ahead in safe and ahead in SQUARES:
                queue.append((ahead, way, [*actions, "Forward"]))
            queue.append(((x, y), (way + 1) % 4, [*actions, "TurnLeft"]))
            queue.append(((x, y), (way - 1) % 4, [*actions, "TurnRight"]))
    return []


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            agent = Agent()
        elif message["type"] == "observe":
            action = agent.step([name.title() for name in message["observation"]["percepts"]])
            answer = {"action": action.removeprefix("Turn").lower(), "safe": sorted(agent.safe)}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
