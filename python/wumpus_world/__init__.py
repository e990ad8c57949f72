"""The Wumpus World: its games and its knowledge base, and with the extra `gym`, two environments."""

from ._native import Game, KnowledgeBase, check_axioms
from ._registration import register as _register

__all__ = ["Game", "KnowledgeBase", "check_axioms"]

_register()
