"""A duellist to start from. It needs the package wumpus-world, and handout.md says what to write.

    wumpus watch --game duel --fair --opponent expectiminimax-weak --agent exec:"python3 duel_agent.py"

Standard output is for answers alone, so debug with print(..., file=sys.stderr).
"""

import json
import sys
from typing import Any

from wumpus_world import Game

ACTIONS = ["forward", "left", "right", "grab", "shoot", "climb"]
DEPTH = 3


def evaluate(game: Game, cave: dict[str, Any]) -> float:
    """Guesses player 1's final lead. `cave` is the briefing's map, with its width and height."""
    # Your task: the score so far knows nothing of who will reach the gold.
    return game.observe().score


def expectiminimax(game: Game, depth: int, cave: dict[str, Any]) -> float:
    """The value of a position for player 1, looking `depth` moves ahead."""
    # Your task: look ahead, with value_of below.
    return evaluate(game, cave)


def value_of(action: str, game: Game, depth: int, cave: dict[str, Any]) -> float:
    """The mean value of what can follow an action."""
    return sum(it.chance * expectiminimax(it.game, depth - 1, cave) for it in game.outcomes(action))


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            briefing = message["briefing"]
            cave = {**briefing["map"], "width": briefing["width"], "height": briefing["height"]}
        elif message["type"] == "observe":
            game = Game.from_observation(briefing, message["observation"])
            # Player 1 wants the highest value, and player 2 the lowest.
            sign = 1 if game.observe().player == 1 else -1
            values = {action: sign * value_of(action, game, DEPTH, cave) for action in ACTIONS}
            best = max(reversed(ACTIONS), key=values.__getitem__)
            answer = {"action": best, "reason": f"I expect a lead of {values[best]:.0f}."}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
