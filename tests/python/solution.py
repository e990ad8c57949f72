"""A student's answer to examples/project. Each text takes the place of a TODO, in order."""

import textwrap
from pathlib import Path

PROJECT = Path(__file__).parents[2] / "examples/project"

AXIOMS = [
    """
    return (
        ["~P1,1 & ~W1,1 & HaveArrow^0 & WumpusAlive^0"]
        + [f"{'~' * (way != 'East')}Facing{way}^0" for way in FACINGS]
        + [f"{'~' * (x + y > 2)}L{x},{y}^0" for x, y in SQUARES]
    )""",
    'return [f"B{x},{y} <=> " + " | ".join(f"P{i},{j}" for i, j in beside(x, y)) for x, y in SQUARES]',
    """
    near = lambda x, y: " | ".join(f"W{i},{j}" for i, j in [(x, y), *beside(x, y)])
    return [f"S{x},{y} <=> {near(x, y)}" for x, y in SQUARES]""",
    """
    names = [f"W{x},{y}" for x, y in SQUARES]
    return [" | ".join(names)] + [f"{a} => ~{b}" for a in names for b in names if a < b]""",
    """
    pairs = [("Breeze", "B"), ("Stench", "S")]
    return [f"L{x},{y}^{t} => ({p}^{t} <=> {s}{x},{y})" for x, y in SQUARES for p, s in pairs]""",
    'return [f"OK{x},{y}^{t} <=> ~P{x},{y} & ~(W{x},{y} & WumpusAlive^{t})" for x, y in SQUARES]',
    'return [f"WumpusAlive^{t + 1} <=> WumpusAlive^{t} & ~Scream^{t + 1}"]',
    """
    ways = [f"Facing{way}" for way in FACINGS]
    return [
        f"{way}^{t + 1} <=> {way}^{t} & ~TurnLeft^{t} & ~TurnRight^{t}"
        f" | {ways[i - 1]}^{t} & TurnLeft^{t} | {ways[i - 3]}^{t} & TurnRight^{t}"
        for i, way in enumerate(ways)
    ]""",
    """
    return [
        f"L{x},{y}^{t + 1} <=> L{x},{y}^{t} & (~Forward^{t} | Bump^{t + 1})"
        + "".join(
            f" | L{x - dx},{y - dy}^{t} & Facing{way}^{t} & Forward^{t}"
            for way, (dx, dy) in FACINGS.items()
            if (x - dx, y - dy) in SQUARES
        )
        for x, y in SQUARES
    ]""",
]

AGENT = [
    """self.kb.tell(" & ".join(f"{'~' * (p not in sensed)}{p}^{self.t}" for p in PERCEPTS))""",
    """self.kb.tell(" & ".join(f"{'~' * (a != action)}{a}^{self.t}" for a in ACTIONS))""",
    "return {(x, y) for x, y in SQUARES if self.kb.ask(sentence.format(x=x, y=y, t=self.t))}",
    """
    home = route(here, facing, {(1, 1)}, self.safe) + ["Climb"]
    if self.kb.ask(f"Glitter^{self.t}"):
        return ["Grab", *home]
    return route(here, facing, self.safe - self.visited, self.safe) or home""",
]


def filled(name, answers):
    lines, answers = (PROJECT / name).read_text("utf-8").splitlines(), iter(answers)
    for place, line in enumerate(lines):
        if line.endswith("# TODO"):
            indent = " " * (len(line) - len(line.lstrip()))
            lines[place] = textwrap.indent(textwrap.dedent(next(answers)), indent)
    return "\n".join(lines)


def solved():
    return {"axioms.py": filled("axioms.py", AXIOMS), "agent.py": filled("agent.py", AGENT)}
