"""Hundreds of hand-ins made from known work. Each gets its true mark or is held, and no other number."""

import io
import random
import tarfile

from agents import leaver
from solution import PROJECT, solved
from test_downloads import zipped

SKELETON = {name: (PROJECT / name).read_text() for name in ["agent.py", "axioms.py"]}
STARTER = (PROJECT.parent / "starter_agent.py").read_text()
RIGHT = solved()["axioms.py"]
WEAKER = RIGHT.replace("[(x, y), *beside(x, y)]", "beside(x, y)")
FOLDERS = ["hw3", "solution", "src", "final version", "Wumpus/code", "new"]
NAMES = ["{}_final", "my_{}", "{} (1)", "{}-2", "{} - Copy", "li_wei_{}", "test_{}", "{}2"]


def known_work(dice):
    """The files of a tidy hand-in, and the total that they earn."""
    turns, style = dice.randrange(1, 9), dice.choice(["own", "own", "parts", "project", "uci", "wsu"])
    total = (100 - 10 * turns) / 2
    if style == "parts":
        agent = "from helper import TURNS\n" + leaver("own", 0).replace("iter(())", "iter('L' * TURNS)")
        return {"agent.py": agent, "helper.py": f"TURNS = {turns}"}, total
    if style == "project":
        agent = "import axioms\nassert axioms.breeze()\n" + leaver("own", turns)
        return {"agent.py": agent, "axioms.py": RIGHT}, total + 50
    return {{"own": "agent.py", "uci": "MyAI.py", "wsu": "Agent.py"}[style]: leaver(style, turns)}, total


def split(path):
    folder, _, name = path.rpartition("/")
    return folder + "/" * bool(folder), *name.split(".", 1)


def another_name(dice, path):
    folder, stem, ending = split(path)
    return f"{folder}{dice.choice(NAMES).format(stem)}.{ending}"


def rename(dice, files):
    path = dice.choice(list(files))
    new = path + ".txt" if dice.random() < 0.15 else another_name(dice, path)
    return {(new if each == path and new not in files else each): text for each, text in files.items()}


def nest(dice, files):
    folder = dice.choice(FOLDERS)
    return {f"{folder}/{path}": text for path, text in files.items()}


def double(dice, files):
    return {**nest(dice, files), **files}


def add_older_version(dice, files):
    """The older one may well have the better name."""
    path = dice.choice(list(files))
    older = files[path].replace("iter((", "iter(('L', 'L', ").replace("TURNS = ", "TURNS = 1 + ")
    older = WEAKER if older == RIGHT else older.replace("TURN_LEFT] * ", "TURN_LEFT] * 2 * ")
    other = dice.choice([another_name(dice, path), f"old/{path}"])
    if other in files:
        return files
    return {**files, other: older} if dice.random() < 0.5 else {**files, path: older, other: files[path]}


def add_handouts(dice, files):
    folder = dice.choice(["", "", "skeleton/", split(dice.choice(list(files)))[0]])
    handouts = dice.choice([SKELETON, {"starter_agent.py": STARTER}, {"agent.py": STARTER}])
    ending = dice.choice(["\n", "\r\n"])
    for name, text in handouts.items():
        path = folder + name
        taken = {each.lower() for each in files}
        path = another_name(dice, path) if path.lower() in taken else path
        files = files if path.lower() in taken else {**files, path: text.replace("\n", ending)}
    return files


def add_clutter(dice, files):
    clutter = {
        "report.pdf": "%PDF",
        "notes.txt": "It works!",
        "test_it.py": "import agent",
        ".DS_Store": "\0",
    }
    return {**dict(dice.sample(sorted(clutter.items()), 2)), **files}


def tarred(files):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        for name, text in files.items():
            (entry := tarfile.TarInfo(name)).size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return out.getvalue()


def test_no_hand_in_gets_a_mark_that_is_not_its_own(grade, tmp_path):
    dice, download, truth, tidy = random.Random(28), {}, {}, set()
    for number in range(300):
        files, total = known_work(dice)
        changes = dice.choices(
            [rename, nest, double, add_older_version, add_handouts, add_clutter], k=number % 5
        )
        for change in changes:
            files = change(dice, files)
        has_skeleton = any("TODO" in text and "def new_at" in text for text in files.values())
        # The skeleton has one of the ten topics, which counts if the student wrote no axioms.
        total += 5 * (has_skeleton and RIGHT not in files.values())
        files = dice.choice([files, files, {"hw.zip": zipped(files)}, {"hw.tar.gz": tarred(files)}])
        download |= {f"s{number}/{path}": content for path, content in files.items()}
        truth[f"s{number}"] = total
        if set(changes) <= {nest, add_clutter}:
            tidy.add(f"s{number}")
    (tmp_path / "class.zip").write_bytes(zipped(download))
    rows = grade(tmp_path / "class.zip", "--games=1", "--marks=-11:-1", "--axioms-share=50", "--no-luck-free")
    held = {name for name, row in rows.items() if row["status"] == "held"}
    marks = {name: float(row["total"]) for name, row in rows.items() if name not in held}
    assert marks == {name: total for name, total in truth.items() if name not in held}
    assert not held & tidy and all(rows[name]["note"] and not rows[name]["total"] for name in held)
    print(f"Of {len(rows)} hand-ins, {len(tidy)} are tidy and {len(held)} are held.")
    assert len(held) < len(rows) / 3
