"""Registers the environments with Gymnasium, without importing it.

That import takes ten times as long as ours, and every command and every agent would wait for it.
"""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

ENVIRONMENTS = {"Wumpus-v0": "env:Wumpus", "WumpusSlippery-v0": "slippery:Slippery"}


def _register(gymnasium: ModuleType) -> None:
    for name, classes in ENVIRONMENTS.items():
        gymnasium.register(
            name,
            entry_point=f"wumpus_world.{classes}Env",
            vector_entry_point=f"wumpus_world.{classes}VectorEnv",
            # The tests run Gymnasium's full checker, so its wrapper need not slow every step.
            disable_env_checker=True,
        )


class _Watcher:
    """Python asks it first about each import. It lets Gymnasium load as usual, and then registers."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        sys.meta_path.remove(self)
        spec = find_spec(name)
        # A program may only be looking whether Gymnasium is there, and import it later.
        sys.meta_path.insert(0, self)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                # A zip's loader serves its other modules too.
                if module.__name__ == name:
                    _register(module)

            spec.loader.exec_module = load_and_register  # type: ignore[method-assign]
        return spec


def register() -> None:
    if gymnasium := sys.modules.get("gymnasium"):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Watcher())
