"""What a submission can reach. All that these agents try for is a stand-in made by the test."""

import json
import os
import shutil
import socket
import subprocess
import sys
import textwrap

import agents
import pytest
from solution import PROJECT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The sandbox is made for Linux")

LEAVER = agents.leaver("own", 0)
STARTER = (PROJECT.parent / "starter_agent.py").read_text()


def trier(attempt):
    """It scores -2 if the attempt succeeds, and -1 if it does not."""
    start = "import mmap, os, resource, socket, subprocess\n"
    body = f"try:\n{textwrap.indent(attempt, ' ')}\n turns = 1\nexcept Exception:\n turns = 0\n"
    return start + body + LEAVER.replace("iter(())", "iter('L' * turns)")


def test_what_succeeds_without_the_sandbox_fails_inside_it(grade, folder, tmp_path):
    private = folder("private", read="", write="", empty="work", mode="", gone="", time="")
    sleeper = subprocess.Popen(["sleep", "600"])
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        local.bind(name := f"\0wumpus-test-{os.getpid()}")
        limit = "resource.RLIMIT_NOFILE"
        attempts = {
            "read": f"open('{private}/read.py')",
            "list": f"os.listdir('{tmp_path}/class')",
            "write": f"open('{private}/write.py', 'a')",
            "empty": f"os.truncate('{private}/empty.py', 0)",
            "remove": f"os.remove('{private}/gone.py')",
            "mode": f"os.chmod(p := '{private}/mode.py', 0o700); assert os.stat(p).st_mode & 0o100",
            "time": f"os.utime(p := '{private}/time.py', (1, 1)); assert os.stat(p).st_mtime == 1",
            "link": f"os.symlink('{private}/read.py', 'mine')",
            "command": "assert 'grade' in open(f'/proc/{os.getppid()}/cmdline').read()",
            "environment": "os.environ['STAND_IN']",
            "connect": f"socket.create_connection({server.getsockname()})",
            "datagram": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'.', {name!r})",
            "signal": f"os.kill({sleeper.pid}, 0)",
            "limit": f"resource.prlimit({sleeper.pid}, {limit}, (9, 9))\n"
            f"assert resource.prlimit({sleeper.pid}, {limit}) == (9, 9)",
            "memory": "mmap.mmap(-1, 3 << 30, mmap.MAP_PRIVATE)",
            "shared": "mmap.mmap(-1, 3 << 30, mmap.MAP_SHARED)",
            "process": "subprocess.run(['true'], check=True)",
            "session": "os.setsid()",
        }
        for name, attempt in attempts.items():
            folder(f"class/{name}", agent=trier(attempt))
        options = [tmp_path / "class", "--games=1", "--marks=-2:-1"]
        environment = {**os.environ, "STAND_IN": "1"}
        try:
            inside = grade(*options, env=environment)
            outside = grade(*options, "--no-sandbox", env=environment)
        finally:
            sleeper.kill()
            sleeper.wait()
    assert {name: row["mean"] for name, row in inside.items()} == dict.fromkeys(attempts, "-1")
    assert {name: row["mean"] for name, row in outside.items()} == dict.fromkeys(attempts, "-2")


def test_ordinary_programs_work_inside_it(grade, folder, tmp_path):
    attempts = {
        "files": "import shutil, tempfile\nos.mkdir('d'); shutil.copy2(__file__, 'copy')\n"
        "os.rename('copy', 'd/copy'); tempfile.TemporaryFile(); open(os.devnull, 'w')",
        "threads": "from concurrent.futures import ThreadPoolExecutor as Pool; Pool().submit(int).result()",
        "events": "import asyncio; asyncio.run(asyncio.sleep(0))",
        "stack": "resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))",
        "packages": "import numpy, wumpus_world; numpy.eye(9) @ numpy.eye(9)",
        "itself": "os.kill(os.getpid(), 0)",
    }
    for name, attempt in attempts.items():
        folder(f"class/{name}", agent=trier(attempt))
    rows = grade(tmp_path / "class", "--games=1", "--marks=-2:-1")
    assert {name: row["mean"] for name, row in rows.items()} == dict.fromkeys(attempts, "-2")


def test_a_crash_that_the_sandbox_may_have_caused_is_held(grade, folder, tmp_path):
    folder("class/home", agent=f"open('{tmp_path}/log', 'w')\n" + LEAVER)
    folder("class/greedy", agent="bytearray(3 << 30)\n" + LEAVER)
    rows = grade(tmp_path / "class")
    assert [(row["status"], row["total"], row["mark"]) for row in rows.values()] == [("held", "", "")] * 2
    assert "sandbox" in rows["home"]["note"] and "memory" in rows["greedy"]["note"]


@pytest.mark.skipif(not shutil.which("c++"), reason="It needs a compiler")
def test_a_compiler_is_confined_too_and_a_command_can_build_and_run(grade, folder, tmp_path):
    (private := tmp_path / "private.h").write_text("a private word")
    (folder("class/nosy") / "agent.cpp").write_text(f'#include "{private}"\nint main() {{}}')
    row = grade(tmp_path / "class")["nosy"]
    assert "Permission denied" in row["note"] and row["status"] == "held"
    folder("built/ada", main=LEAVER)
    (tmp_path / "built/ada/first.cpp").write_text("int main() {}")
    folder("built/ben")
    command = "--run=c++ first.cpp && ./a.out && python3 main.py"
    assert grade(tmp_path / "built", command)["ada"]["mean"] == "-1"


def test_a_link_that_leaves_a_submission_is_never_followed(grade, folder, tmp_path):
    ada = folder("class/ada", agent=STARTER)
    (private := tmp_path / "private.txt").write_text("a private word")
    (folder("class/copies") / "agent.py").symlink_to(ada / "agent.py")
    (folder("class/peeks", agent=LEAVER) / "axioms.txt").symlink_to(private)
    (tmp_path / "class/whole").symlink_to(ada)
    (folder("class/within", work=LEAVER) / "agent.py").symlink_to("work.py")
    rows = grade(tmp_path / "class")
    assert [row["status"] for row in rows.values()] == ["marked", "held", "held", "held", "marked"]
    assert all("link" in rows[name]["note"] for name in ["copies", "peeks", "whole"])
    assert not any("private word" in page.read_text() for page in (tmp_path / "out").iterdir())


def test_a_class_is_refused_where_the_probe_gets_through(wumpus, folder, tmp_path):
    work = folder("class/ada", agent=LEAVER)
    # Submissions may read Python's packages, and so this makes the whole class readable.
    leaky = {**os.environ, "PYTHONPATH": f"{tmp_path}:{os.environ.get('PYTHONPATH', '')}"}
    options = ["--size=3", "--games=12", "--seed=1"]
    said = wumpus("grade", tmp_path / "class", "--out", tmp_path / "out", *options, env=leaky, code=2).stderr
    assert "a submission could read" in said and "--no-sandbox" in said
    assert not (tmp_path / "out").exists()
    own = wumpus("grade", work, *options, env={**leaky, "TMPDIR": str(folder("scratch"))})
    assert "all your rights" in own.stderr and "Play: 0 of 100" in own.stdout


def test_the_courses_agents_earn_the_same_inside_and_outside(grade, folder, tmp_path):
    folder("class/uci", MyAI=agents.leaver("uci", 2))
    folder("class/wsu", Agent=agents.WSU)
    folder("class/old", PyAgent=agents.OLD_WSU)
    folder("class/starter", agent=STARTER)
    inside = grade(tmp_path / "class", "--tries=2")
    assert inside == grade(tmp_path / "class", "--tries=2", "--no-sandbox")
    assert [(row["forfeits"], row["status"]) for row in inside.values()] == [("0", "marked")] * 4


def without_landlock():
    """Makes the kernel answer as one that has no Landlock does."""
    import ctypes
    import struct

    # Load the call's number. If it is landlock_create_ruleset, fail with ENOSYS. Otherwise allow it.
    code = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50026), (6, 0, 0, 0x7FFF0000)]
    instructions = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in code))
    prctl = ctypes.CDLL(None).prctl
    assert prctl(38, 1, 0, 0, 0) == 0
    assert prctl(22, 2, struct.pack("HP", len(code), ctypes.addressof(instructions)), 0, 0) == 0


def test_a_kernel_without_landlock_grades_no_class(wumpus, folder, tmp_path):
    folder("class/ada", agent=LEAVER)
    command = ["grade", tmp_path / "class", "--out", tmp_path / "out"]
    assert "no Landlock" in wumpus(*command, code=2, preexec_fn=without_landlock).stderr


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="Gradescope runs its script as root")
@pytest.mark.parametrize("kernel", [None, without_landlock])
def test_gradescopes_script_keeps_the_secret_and_the_results_from_the_student(kernel):
    import tempfile
    from pathlib import Path

    # Pytest's own folders are closed to other users, and Gradescope's /autograder is not.
    with tempfile.TemporaryDirectory() as name:
        (top := Path(name)).chmod(0o755)
        for part in ["submission", "results", "source"]:
            (top / part).mkdir()
        setup = (PROJECT.parent / "gradescope/setup.sh").read_text().split("wumpus-world\n")[1]
        subprocess.run(["bash", "-ec", setup.replace("/autograder", name)], check=True)
        seed = (top / "secret.txt").read_text().split()[-1]
        tries = [f"open('{top}/{path}')" for path in ["secret.txt", "results/secret.txt"]]
        tries += [f"open('{top}/results/results.json', 'w')", "os.kill(os.getppid(), 0)"]
        check = "".join(
            f"try: {it}\nexcept OSError: pass\nelse: raise Exception('It got in.')\n" for it in tries
        )
        (top / "submission/agent.py").write_text(f"import os\nassert os.getuid()\n{check}{STARTER}")
        (top / "python").symlink_to(sys.prefix)
        script = (PROJECT.parent / "gradescope/run_autograder").read_text().replace("1000", "60 --size 3")
        environment = {**os.environ, "WUMPUS_PYTHON": "/usr/bin/python3"}
        done = subprocess.run(
            ["bash", "-c", script],
            cwd=top,
            env=environment,
            preexec_fn=kernel,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        results = (top / "results/results.json").read_text()
        assert (top / "results/secret.txt").read_text().split()[-1] == seed
    assert seed[:-3] not in results + done.stdout and "forfeited" not in results
    assert json.loads(results)["score"] > 0 and json.loads(results)["extra_data"] == {"status": "marked"}
