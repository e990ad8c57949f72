"""What the API returns: a dictionary as in the agent protocol, whose keys are attributes too."""

from typing import Any


class Record(dict[str, Any]):
    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no field {name!r}: choose from {', '.join(self)}") from None
