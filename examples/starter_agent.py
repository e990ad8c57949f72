"""A Wumpus World agent to start from. It needs nothing but Python 3.8.

    wumpus bench --agent exec:"python3 starter_agent.py" --agent logic --games 1000

It steps only from squares without a breeze or a stench, and never shoots: you can do better.
Standard output is for answers alone, so debug with print(..., file=sys.stderr).
"""

import json
import sys
from typing import Any, Dict, List, Set, Tuple

Square = Tuple[int, int]

# Each is a left turn from the one before.
FACINGS = ["east", "north", "west", "south"]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
WARNINGS = {"breeze", "stench", "moo"}


class Agent:
    """One is made for each game."""

    def __init__(self, briefing: Dict[str, Any]) -> None:
        self.golds: int = briefing["golds"]
        # Where the size is hidden, bumps find the edges.
        self.width: int = briefing["width"] or 64
        self.height: int = briefing["height"] or 64
        self.tried: Set[Square] = set()
        self.safe: Set[Square] = set()
        self.trail: List[Square] = []

    def act(self, seen: Dict[str, Any]) -> Dict[str, str]:
        x, y = here = (seen["square"]["x"], seen["square"]["y"])
        facing = FACINGS.index(seen["facing"])
        beside = [(x + dx, y + dy) for dx, dy in STEPS]
        self.tried.add(here)
        if here in self.trail:
            del self.trail[self.trail.index(here) :]
        self.trail.append(here)
        if "bump" in seen["percepts"]:
            self.tried.add(beside[facing])
        if not WARNINGS.intersection(seen["percepts"]):
            self.safe.update((x, y) for x, y in beside if 1 <= x <= self.width and 1 <= y <= self.height)

        if "glitter" in seen["percepts"]:
            return {"action": "grab", "reason": "It glitters."}
        ahead_first = beside[facing:] + beside[:facing]
        new = [square for square in ahead_first if square in self.safe and square not in self.tried]
        if new and seen["gold"] < self.golds:
            goal, reason = new[0], f"Exploring {list(new[0])}."
        elif len(self.trail) > 1:
            goal, reason = self.trail[-2], "Going back."
        else:
            return {"action": "climb", "reason": "Nothing more to do."}
        return {"action": ["forward", "left", "left", "right"][ahead_first.index(goal)], "reason": reason}


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            agent = Agent(message["briefing"])
        elif message["type"] == "observe":
            sys.stdout.write(json.dumps(agent.act(message["observation"])) + "\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
