"""Downloads as untidy as real ones, and the files that go back to the platforms."""

import csv
import io
import os
import zipfile

import pytest
from agents import leaver

UCI_BASE = """import enum
class Agent:
    Action = enum.Enum("Action", "TURN_LEFT TURN_RIGHT FORWARD SHOOT GRAB CLIMB")
    def getAction(self, *sensed): pass
"""


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


CANVAS = {
    "doejane_101_9001_agent.py": leaver("own", 1),
    "garcíajosé_LATE_102_9002_agent-1.py": "import helper\n" + leaver("own", 2),
    "garcíajosé_LATE_102_9003_helper-2.py": "",
    "garcíajosé_LATE_102_9004_report.pdf": "%PDF",
    "li_wei_103_9005_hw_3_4_final.zip": zipped(
        {
            "hw3/src/MyAI.py": leaver("uci", 3),
            "__MACOSX/hw3/src/._MyAI.py": "\0",
            "hw3/src/Agent.py": UCI_BASE,
        }
    ),
    "onealsam_104_9006_Agent.py": leaver("wsu", 4),
    "patelraj_105_text.html": "<p>Sorry, my laptop broke.</p>",
    "roeamy_106_9007_work.zip": "This is no zip.",
    "strangerbob_999_9008_my_agent.py": "\ufeff" + leaver("own", 5).replace("\n", "\r\n"),
}
CANVAS_EXPORT = """\ufeffStudent,ID,SIS Login ID,Section,Essay (70),Wumpus (71),Current Score
    Points Possible,,,,10.00,20.00,(read only)
"Doe, Jane",101,jd,A,9.00,,90
"García, José",102,jg,A,8.00,,80
"Li, Wei",103,wl,A,,,
"O'Neal, Sam",104,so,A,,,
"Patel, Raj",105,rp,A,,EX,
"Roe, Amy",106,ar,A,,5.00,
"Zed, Absent",107,az,A,,,
"""

MOODLE_WORK = {
    "Ada Plain": {"agent.py": leaver("own", 0)},
    "Ben Zipped": {"hw.zip": zipped({"again.ZIP": zipped({"hw3\\agent.py": leaver("own", 1)})})},
    "Cat Deep": {"hw3/agent.py": leaver("own", 2), "hw3/test_agent.py": leaver("own", 20)},
    "Dan Uci": {"Shell/src/MyAI.py": leaver("uci", 3), "Shell/src/Agent.py": UCI_BASE, "Shell/bin/x": ""},
    "Eve Again": {"agent (1).py": leaver("own", 4)},
    "Fay Starter": {"starter_agent.py": leaver("own", 5)},
    "Gus Capital": {"Agent.py": leaver("own", 6)},
    "Hal Two": {"agent.py": leaver("own", 7), "old/agent.py": leaver("own", 20)},
    "Ida Parts": {"agent.py": "class Agent: pass", "main.py": "import agent\n" + leaver("own", 8)},
    "Jon Venv": {"my agent.py": leaver("own", 9), "env/pyvenv.cfg": "", "env/agent.py": leaver("own", 20)},
}
MOODLE = {
    f"{name}_{number}_assignsubmission_file{'_' * (number % 2)}/{file}": content
    for number, (name, files) in enumerate(MOODLE_WORK.items(), 500)
    for file, content in files.items()
} | {"Ada Plain_500_assignsubmission_onlinetext/onlinetext.html": "Here it is."}
WORKSHEET = """\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)"
"Participant 501","Ben Zipped",Submitted,,50.00,-
"Participant 777","Ben Zipped","No submission",,50.00,-
"""


def imported(tmp_path):
    return list(csv.reader((tmp_path / "out/import.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("is_unzipped", [False, True])
def test_a_canvas_download_is_graded_into_the_file_that_canvas_imports(grade, tmp_path, is_unzipped):
    download = saved(tmp_path / "submissions.zip", zipped(CANVAS))
    if is_unzipped:
        with zipfile.ZipFile(download) as archive:
            archive.extractall(download := tmp_path / "downloads/submissions")
        download = download.parent
    export = saved(tmp_path / "export.csv", CANVAS_EXPORT)
    rows = grade(download, "--marks=-11:-1", "--gradebook", export, "--column=wumpus")
    assert {name: (row["id"], row["late"], row["mean"], row["mark"]) for name, row in rows.items()} == {
        "doejane": ("101", "false", "-2", "90"),
        "garcíajosé": ("102", "true", "-3", "80"),
        "li_wei": ("103", "false", "-4", "70"),
        "onealsam": ("104", "false", "-5", "60"),
        "patelraj": ("105", "false", "-1000", "0"),
        "roeamy": ("106", "false", "-1000", "0"),
        "strangerbob": ("999", "false", "-6", "50"),
    }
    assert [name for name, row in rows.items() if row["note"]] == ["patelraj", "roeamy"]
    assert "it holds text.html" in rows["patelraj"]["note"] and "not a zip" in rows["roeamy"]["note"]
    assert (tmp_path / "out/gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    book = imported(tmp_path)
    assert book[0] == ["Student", "ID", "SIS Login ID", "Section", "Wumpus (71)"]
    assert [row[4] for row in book[1:]] == ["20.00", "18", "16", "14", "12", "EX", "0", ""]
    assert "no row of the export: strangerbob." in grade.last.stdout
    assert "as they were: Patel, Raj; Zed, Absent." in grade.last.stdout
    assert "replaced: roeamy had 5.00." in grade.last.stdout


def test_every_working_agent_of_a_moodle_download_gets_its_score(grade, tmp_path):
    download, worksheet = saved(tmp_path / "hw.zip", zipped(MOODLE)), saved(tmp_path / "w.csv", WORKSHEET)
    rows = grade(download, "--marks=-11:-1", "--gradebook", worksheet)
    assert {name: int(row["mean"]) for name, row in rows.items()} == {
        name: -1 - turns for turns, name in enumerate(MOODLE_WORK)
    }
    notes = {name: row["note"] for name, row in rows.items() if row["note"]}
    assert notes == {"Hal Two": "agent.py was taken as the agent, and not old/agent.py."}
    assert imported(tmp_path)[1:] == [
        ["Participant 501", "Ben Zipped", "Submitted", "45", "50.00", "-"],
        ["Participant 777", "Ben Zipped", "No submission", "", "50.00", "-"],
    ]


def test_folders_made_by_hand_are_matched_by_name_or_login(grade, folder, tmp_path):
    for name in ["Jane Doe", "jg"]:
        folder(f"class/{name}", agent=leaver("own", 1))
    export = saved(tmp_path / "export.csv", CANVAS_EXPORT.replace('", ', '"').replace(",", ";"))
    grade(tmp_path / "class", "--marks=-11:-1", "--gradebook", export, "--column=Essay (70)")
    assert [row[4] for row in imported(tmp_path)[2:5]] == ["9", "9", ""]


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (CANVAS_EXPORT, '"Essay (70)" or "Wumpus (71)"'),
        ("", "lists no student"),
        ("Student,ID,Section,W (1)\nAda,1,A,", "how many points"),
    ],
)
def test_an_export_that_will_not_do_is_refused_before_playing(wumpus, tmp_path, export, cause):
    download, export = saved(tmp_path / "s.zip", zipped(CANVAS)), saved(tmp_path / "e.csv", export)
    assert cause in wumpus("grade", download, "--out", tmp_path / "out", "--gradebook", export, code=2).stderr
    assert not (tmp_path / "out").exists()


def test_a_zip_past_the_limits_costs_only_its_own_student(grade, tmp_path):
    nested, large = zipped({"agent.py": leaver("own", 0)}), bytearray(zipped({"zeros": "0"}))
    for _ in range(3):
        nested = zipped({"inner.zip": nested})
    # The list at a zip's end gives each file's size, 24 bytes into its entry.
    size = large.index(b"PK\1\2") + 24
    large[size : size + 4] = (300_000_000).to_bytes(4, "little")
    climber = zipped({"../../../escaped.py": "", "agent.py": leaver("own", 0)})
    files = {"deep.zip": nested, "large.zip": bytes(large), "climber.zip": climber}
    (scratch := tmp_path / "scratch").mkdir()
    rows = grade(saved(tmp_path / "class.zip", zipped(files)), env={**os.environ, "TMPDIR": str(scratch)})
    assert "lies within 3 other zips" in rows["deep"]["note"]
    assert "more than 200 MB" in rows["large"]["note"]
    assert "lies outside its zip" in rows["climber"]["note"] and rows["climber"]["mean"] == "-1"
    assert not [*scratch.iterdir(), *tmp_path.rglob("escaped.py")]
