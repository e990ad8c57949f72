"""Tells a knowledge base the book's axioms for a game of 40 moves, and asks it 48 questions.

Z3 gets the same in turn, as SMT-LIB text. It needs a release build: `pip install . z3-solver`.
"""

import ast
import re
import statistics
import time
from itertools import combinations

import z3

from wumpus_world import Game, KnowledgeBase

SQUARES = [(x, y) for x in range(1, 5) for y in range(1, 5)]
WAYS = {"East": (1, 0), "North": (0, 1), "West": (-1, 0), "South": (0, -1)}
ACTIONS = {"F": "Forward", "L": "TurnLeft", "R": "TurnRight", "S": "Shoot"}
MOVES = "FL" * 20  # Five times round the four safe squares at the start.


def atemporal() -> list[str]:
    said = ["~P1,1 & ~W1,1 & HaveArrow^0 & WumpusAlive^0", " | ".join(f"W{x},{y}" for x, y in SQUARES)]
    said += [f"~W{x},{y} | ~W{i},{j}" for (x, y), (i, j) in combinations(SQUARES, 2)]
    said += [f"{'' if way == 'East' else '~'}Facing{way}^0" for way in WAYS]
    for x, y in SQUARES:
        beside = [f"{x + i},{y + j}" for i, j in WAYS.values() if (x + i, y + j) in SQUARES]
        said.append(f"B{x},{y} <=> P" + " | P".join(beside))
        said.append(f"S{x},{y} <=> W{x},{y} | W" + " | W".join(beside))
        said.append(f"{'' if (x, y) == (1, 1) else '~'}L{x},{y}^0")
    return said


def temporal(t: int, percepts: list[str], move: str) -> list[str]:
    said = [f"{'' if p in percepts else '~'}{p.title()}^{t}" for p in ["stench", "breeze", "bump", "scream"]]
    said += [f"{'' if letter == move else '~'}{name}^{t}" for letter, name in ACTIONS.items()]
    said.append(f"HaveArrow^{t + 1} <=> HaveArrow^{t} & ~Shoot^{t}")
    said.append(f"WumpusAlive^{t + 1} <=> WumpusAlive^{t} & ~Scream^{t + 1}")
    facing = [f"Facing{way}" for way in WAYS]
    for n, way in enumerate(facing):
        said.append(
            f"{way}^{t + 1} <=> ({way}^{t} & ~TurnLeft^{t} & ~TurnRight^{t})"
            f" | ({facing[n - 1]}^{t} & TurnLeft^{t}) | ({facing[(n + 1) % 4]}^{t} & TurnRight^{t})"
        )
    for x, y in SQUARES:
        here = f"L{x},{y}^{t}"
        said += [f"{here} => (Breeze^{t} <=> B{x},{y})", f"{here} => (Stench^{t} <=> S{x},{y})"]
        said += [f"OK{x},{y}^{t} <=> ~P{x},{y} & ~(W{x},{y} & WumpusAlive^{t})", f"{here} => OK{x},{y}^{t}"]
        entries = "".join(
            f" | (L{x - i},{y - j}^{t} & Facing{way}^{t} & Forward^{t})"
            for way, (i, j) in WAYS.items()
            if (x - i, y - j) in SQUARES
        )
        said.append(f"L{x},{y}^{t + 1} <=> ({here} & (~Forward^{t} | Bump^{t + 1})){entries}")
    return said


def smt(sentence: str) -> str:
    """Python's own parser reads the sentence, with == for <=> and <= for =>."""

    def write(node: ast.expr) -> str:
        if isinstance(node, ast.UnaryOp):
            return f"(not {write(node.operand)})"
        if isinstance(node, ast.BinOp):
            sign = "and" if isinstance(node.op, ast.BitAnd) else "or"
            return f"({sign} {write(node.left)} {write(node.right)})"
        if isinstance(node, ast.Compare):
            sign = "=" if isinstance(node.ops[0], ast.Eq) else "=>"
            return f"({sign} {write(node.left)} {write(node.comparators[0])})"
        return ast.unparse(node)

    return write(
        ast.parse(re.sub("[,^]", "_", sentence).replace("<=>", "==").replace("=>", "<="), mode="eval").body
    )


def ask_ours(sentences: list[str], questions: list[str]) -> list[bool]:
    kb = KnowledgeBase()
    for sentence in sentences:
        kb.tell(sentence)
    return [kb.ask(question) for question in questions]


def ask_z3(script: str, questions: list[str]) -> list[bool]:
    solver = z3.SolverFor("QF_FD")
    solver.from_string(script)
    return [solver.check(z3.Not(z3.Bool(question))) == z3.unsat for question in questions]


def main() -> None:
    game, sentences = Game.open("book"), atemporal()
    for t, move in enumerate(MOVES):
        sentences += temporal(t, game.observe().percepts, move)
        game.step(move)
    last = len(MOVES) - 1
    questions = [asked for x, y in SQUARES for asked in [f"P{x},{y}", f"W{x},{y}", f"OK{x},{y}^{last}"]]
    script = "".join(f"(assert {smt(sentence)})" for sentence in sentences)
    script = (
        "".join(f"(declare-const {name} Bool)" for name in sorted(set(re.findall(r"[A-Z]\w*", script))))
        + script
    )
    in_smt = [smt(question) for question in questions]
    ours, theirs = [], []
    for _ in range(15):
        start, answers = time.process_time(), ask_ours(sentences, questions)
        middle, others = time.process_time(), ask_z3(script, in_smt)
        theirs.append(time.process_time() - middle)
        ours.append(middle - start)
        assert answers == others
    print(
        f"{len(sentences):,} sentences and {len(questions)} questions, of which {sum(answers)} are entailed:"
    )
    print("{:.1f} ms, and by Z3 {:.1f} ms".format(*(1000 * statistics.median(it) for it in [ours, theirs])))

    kb, rounds = KnowledgeBase(), []
    kb.tell("\n".join(sentences))
    pairs = list(combinations(questions, 2))
    for _ in range(10):
        start = time.process_time()
        for one, other in (pairs + pairs)[:2000]:
            kb.ask(f"({one} & ~{other}) | ({other} & P4,4)")
        rounds.append(time.process_time() - start)
    print(f"2,000 compound questions: {1000 * rounds[0]:.0f} ms, the tenth time {1000 * rounds[-1]:.0f} ms")


if __name__ == "__main__":
    main()
