"""An agent that tells its percepts to a knowledge base, and asks it which squares are safe.

Run it with a preset or a link, as in: python examples/logic_agent.py "#size=6x6&seed=7&fair=easy"
"""

import sys
from itertools import combinations

from wumpus_world import Game, KnowledgeBase

Square = tuple[int, int]
FACINGS = {(1, 0): "east", (0, 1): "north", (-1, 0): "west", (0, -1): "south"}

game = Game.open(sys.argv[1] if len(sys.argv) > 1 else "book")
cave = game.briefing()
squares = [(x, y) for x in range(1, cave.width + 1) for y in range(1, cave.height + 1)]
kb = KnowledgeBase()
visited: set[Square] = set()


def beside(x: int, y: int) -> list[Square]:
    return [(x + dx, y + dy) for dx, dy in FACINGS if (x + dx, y + dy) in squares]


def walk_to(x: int, y: int) -> None:
    here = game.observe().square
    while game.observe().facing != FACINGS[x - here.x, y - here.y]:
        game.step("left")
    game.step("forward")


def explore(x: int, y: int) -> None:
    """Tells what is sensed here, visits each safe square beside it, and comes back."""
    visited.add((x, y))
    percepts = game.observe().percepts
    kb.tell(f"~P{x},{y} & ~W{x},{y}")
    kb.tell(f"B{x},{y}" if "breeze" in percepts else f"~B{x},{y}")
    kb.tell(f"S{x},{y}" if "stench" in percepts else f"~S{x},{y}")
    if "glitter" in percepts:
        game.step("grab")
    for i, j in beside(x, y):
        if not game.observe().gold and (i, j) not in visited and kb.ask(f"~P{i},{j} & ~W{i},{j}"):
            print(f"From [{x},{y}], the knowledge base proves [{i},{j}] safe.")
            walk_to(i, j)
            explore(i, j)
            walk_to(x, y)


# The rules of the cave: what a breeze and a stench mean, and that there is just one wumpus.
for x, y in squares:
    kb.tell(f"B{x},{y} <=> " + " | ".join(f"P{i},{j}" for i, j in beside(x, y)))
    kb.tell(f"S{x},{y} <=> " + " | ".join(f"W{i},{j}" for i, j in [(x, y), *beside(x, y)]))
kb.tell(" | ".join(f"W{x},{y}" for x, y in squares))
for (x, y), (i, j) in combinations(squares, 2):
    kb.tell(f"~W{x},{y} | ~W{i},{j}")

explore(cave.start.x, cave.start.y)
end = game.step("climb")
print(f"It climbed out with {end.gold} gold, and a score of {end.score}: {game.link()}")
