"""The Wumpus World: its games and its knowledge base, and with the extra `gym`, an environment."""

from importlib.util import find_spec

from ._native import Game, KnowledgeBase, check_axioms

__all__ = ["Game", "KnowledgeBase", "check_axioms"]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "Wumpus-v0",
        entry_point="wumpus_world.env:WumpusEnv",
        vector_entry_point="wumpus_world.env:WumpusVectorEnv",
        # The tests run Gymnasium's full checker, so its wrapper need not slow every step.
        disable_env_checker=True,
    )
