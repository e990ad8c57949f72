"""The laws of the cave. Each function gives a list of sentences, such as ["~P1,1", "~W1,1"]."""

SIZE = 4
SQUARES = [(x, y) for x in range(1, SIZE + 1) for y in range(1, SIZE + 1)]
# Each is a left turn from the one before, with the step that Forward then makes.
FACINGS = {"East": (1, 0), "North": (0, 1), "West": (-1, 0), "South": (0, -1)}


def beside(x: int, y: int) -> list[tuple[int, int]]:
    """The squares to the north, south, east and west that are inside the cave."""
    return [(x + dx, y + dy) for dx, dy in FACINGS.values() if (x + dx, y + dy) in SQUARES]


def start() -> list[str]:
    """What [1,1] does not hold. Then, at time 0: where the explorer is and is not, which way it
    faces and does not, that it has the arrow, and that the wumpus lives."""
    return []  # TODO


def breeze() -> list[str]:
    """For each square, when B holds."""
    return []  # TODO


def stench() -> list[str]:
    """For each square, when S holds."""
    return []  # TODO


def one_wumpus() -> list[str]:
    """There is at least one wumpus, and at most one."""
    return []  # TODO


def percepts(t: int) -> list[str]:
    """What Breeze^t and Stench^t say about the square where the explorer is at time t."""
    return []  # TODO


def ok(t: int) -> list[str]:
    """For each square, when it is OK at time t."""
    return []  # TODO


# The last four are successor-state axioms. Each says what holds at time t + 1, given what held at
# time t, the action at time t, and the percepts at time t + 1.


def arrow(t: int) -> list[str]:
    """The explorer has the arrow just when it had it before and did not shoot."""
    return [f"HaveArrow^{t + 1} <=> (HaveArrow^{t} & ~Shoot^{t})"]


def wumpus_alive(t: int) -> list[str]:
    """When the wumpus is alive at time t + 1."""
    return []  # TODO


def facing(t: int) -> list[str]:
    """For each way, when the explorer faces it at time t + 1."""
    return []  # TODO


def location(t: int) -> list[str]:
    """For each square, when the explorer is there at time t + 1."""
    return []  # TODO


def new_at(t: int) -> list[str]:
    """The sentences that are needed once time t has come. You need not change this."""
    if t == 0:
        return start() + breeze() + stench() + one_wumpus() + percepts(0) + ok(0)
    return arrow(t - 1) + wumpus_alive(t - 1) + facing(t - 1) + location(t - 1) + percepts(t) + ok(t)


if __name__ == "__main__":
    print("\n".join(sentence for t in range(4) for sentence in new_at(t)))
