"""The Wumpus World: its games and its knowledge base, and with the extra `gym`, two environments."""

from importlib.util import find_spec

from ._native import Game, KnowledgeBase, check_axioms

__all__ = ["Game", "KnowledgeBase", "check_axioms"]

if find_spec("gymnasium"):
    import gymnasium

    for name, classes in [("Wumpus-v0", "env:Wumpus"), ("WumpusSlippery-v0", "slippery:Slippery")]:
        gymnasium.register(
            name,
            entry_point=f"wumpus_world.{classes}Env",
            vector_entry_point=f"wumpus_world.{classes}VectorEnv",
            # The tests run Gymnasium's full checker, so its wrapper need not slow every step.
            disable_env_checker=True,
        )
