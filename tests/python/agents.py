"""Small agents in each course's manner."""

import textwrap

UCI = """
    from Agent import Agent

    class MyAI(Agent):
        def __init__(self):
            a = Agent.Action
            f, left = a.FORWARD, a.TURN_LEFT
            self.plan = [f, left, f, f, a.GRAB, left, left, f, f, a.TURN_RIGHT, f, a.CLIMB]

        def getAction(self, stench, breeze, glitter, bump, scream):
            print("a stray print", breeze)
            assert glitter == (len(self.plan) == 8)
            return self.plan.pop(0)
"""

# It waits one move longer at each try, so its scores tell what it remembers.
WSU = """
    import Action

    class Agent:
        def __init__(self):
            self.tries = 0

        def Initialize(self):
            self.moves = 0

        def Process(self, percept):
            self.moves += 1
            return Action.TURNLEFT if self.moves <= self.tries and not percept.bump else Action.CLIMB

        def GameOver(self, score):
            assert score == -1 - self.tries
            self.tries += 1
"""

OLD_WSU = """
    import Action

    def PyAgent_Constructor():
        global tries
        tries = 0

    def PyAgent_Initialize():
        global moves
        moves = 0

    def PyAgent_Process(stench, breeze, glitter, bump, scream):
        global moves
        moves += 1
        return Action.TURNLEFT if moves <= tries and bump == 0 else Action.CLIMB

    def PyAgent_GameOver(score):
        global tries
        tries += 1

    def PyAgent_Destructor():
        print("dismissed")
"""


def speaker(*answers):
    """An agent of our own protocol that gives these answers in each game."""
    return f"""
        import json, sys

        for line in sys.stdin:
            kind = json.loads(line)["type"]
            if kind == "start":
                answers = iter({answers!r})
            elif kind == "observe":
                print(json.dumps(next(answers, "climb")), flush=True)
    """


def leaver(style, turns):
    """It turns this number of times and climbs out, so its score tells which file was run."""
    if style == "uci":
        return (
            "from Agent import Agent\nclass MyAI(Agent):\n  def __init__(self):\n"
            f"    self.plan = [Agent.Action.CLIMB] + [Agent.Action.TURN_LEFT] * {turns}\n"
            "  def getAction(self, *sensed):\n    return self.plan.pop()\n"
        )
    if style == "wsu":
        return (
            "import Action\nclass Agent:\n  def Initialize(self):\n"
            f"    self.plan = [Action.CLIMB] + [Action.TURNLEFT] * {turns}\n"
            "  def Process(self, percept):\n    return self.plan.pop()\n  def GameOver(self, score): pass\n"
        )
    return textwrap.dedent(speaker(*"L" * turns))
