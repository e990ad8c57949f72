from collections.abc import Mapping
from typing import Any, Literal, final, type_check_only

_Verdict = Literal["yes", "no", "unknown"]
_Facing = Literal["east", "north", "west", "south"]

@type_check_only
class Square(dict[str, Any]):
    x: int
    y: int

@type_check_only
class CaveMap(dict[str, Any]):
    pits: list[Square]
    walls: list[Square]
    golds: list[Square]
    wumpuses: list[Square]
    exits: list[Square]

@type_check_only
class Briefing(dict[str, Any]):
    game: str
    scoring: str
    prices: dict[str, int]
    width: int
    height: int
    start: Square
    facing: _Facing
    wumpuses: int
    supmuws: int
    golds: int
    arrows: int | None
    pit_chance: float | None
    pit_count: int | None
    wall_chance: float
    action_limit: int
    slip: float | None
    map: CaveMap | None

@type_check_only
class Rival(dict[str, Any]):
    square: Square
    facing: _Facing
    has_arrow: bool
    gold: int
    score: int
    outcome: str

@type_check_only
class Observation(dict[str, Any]):
    percepts: list[str]
    reward: int
    score: int
    outcome: str
    square: Square
    facing: _Facing
    has_arrow: bool
    arrows: int | None
    gold: int
    actions: int
    player: int
    rival: Rival | None
    wumpus: Square | None

@type_check_only
class Suggestion(dict[str, Any]):
    action: str
    reason: str

@type_check_only
class Answer(dict[str, Any]):
    verdict: _Verdict
    probability: float | None
    summary: str
    steps: list[str]
    caves: list[str]

@type_check_only
class Conclusions(dict[str, Any]):
    pit: _Verdict
    wumpus: _Verdict
    gold: _Verdict
    safe: bool
    visited: bool

@type_check_only
class Odds(dict[str, Any]):
    pit: float
    wumpus: float
    gold: float
    death: float
    exact: bool

@type_check_only
class ActionValue(dict[str, Any]):
    action: str
    value: float

@type_check_only
class Values(dict[str, Any]):
    value: float
    actions: list[ActionValue]

@type_check_only
class Branch(dict[str, Any]):
    chance: float
    game: Game

@final
class Game:
    @staticmethod
    def open(source: str) -> Game: ...
    @staticmethod
    def deal(**settings: str | float | bool | None) -> Game: ...
    @staticmethod
    def from_observation(briefing: Mapping[str, Any], observation: Mapping[str, Any]) -> Game: ...
    def warnings(self) -> list[str]: ...
    def briefing(self) -> Briefing: ...
    def observe(self) -> Observation: ...
    def step(self, action: str) -> Observation: ...
    def outcomes(self, action: str) -> list[Branch]: ...
    def undo(self) -> bool: ...
    def suggest(self, agent: str) -> Suggestion: ...
    def ask(self, formula: str) -> Answer: ...
    def conclusions(self, x: int, y: int) -> Conclusions: ...
    def odds(self, x: int, y: int) -> Odds: ...
    def solve(self) -> Values: ...
    def link(self) -> str: ...
    def cave_file(self) -> str: ...
    def copy(self) -> Game: ...
    def _repr_png_(self) -> bytes: ...
    def _pixels(self) -> tuple[int, int, bytes]: ...

@final
class KnowledgeBase:
    def __new__(cls) -> KnowledgeBase: ...
    def tell(self, sentence: str) -> None: ...
    def ask(self, sentence: str) -> bool: ...
    def model(self, sentence: str | None = None) -> dict[str, bool] | None: ...
    def copy(self) -> KnowledgeBase: ...

@final
class Episodes:
    ranges: list[int]
    shape: list[int]
    actions: int
    highest: list[int]
    outcomes: list[str]
    def __new__(
        cls,
        cave: str | None,
        options: Mapping[str, Any],
        has_map: bool,
        most_steps: int | None,
        is_slippery: bool,
    ) -> Episodes: ...
    def __len__(self) -> int: ...
    def begin(self, index: int, seed: int | None) -> None: ...
    def deal_next(self) -> bytearray: ...
    def observe(self) -> bytearray: ...
    def step(self, number: int) -> tuple[Any, float, bool, bool, str]: ...
    def step_all(self, numbers: bytes, may_deal: bool) -> list[bytearray]: ...
    def save(self) -> list[tuple[int, int, bytes]]: ...
    def restore(self, saved: list[tuple[int, int, bytes]]) -> None: ...
    def game(self, index: int) -> Game: ...

@type_check_only
class UnsoundSentence(dict[str, Any]):
    line: int
    link: str

@type_check_only
class Topic(dict[str, Any]):
    name: str
    complete: bool
    allows: str | None

@type_check_only
class AxiomReport(dict[str, Any]):
    unsound: list[UnsoundSentence]
    topics: list[Topic]
    mark: int

def check_axioms(sentences: str, *, size: str = "4x4", steps: int | None = None) -> AxiomReport: ...
def slippery_cave(cave: str | None, options: Mapping[str, Any]) -> str: ...
def transitions(cave: str) -> list[list[list[tuple[float, int, float, bool]]]]: ...
def run(arguments: list[str]) -> int: ...
def invalid(cause: str) -> ValueError: ...
