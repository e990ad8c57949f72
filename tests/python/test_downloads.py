"""Downloads as untidy as real ones, and the files that go back to the platforms."""

import csv
import io
import os
import shutil
import zipfile
from pathlib import Path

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
"Li, Wei",103,wl,A,,3.00,
"O'Neal, Sam",104,so,A,,,
"Patel, Raj",105,rp,A,,EX,
"Roe, Amy",106,ar,A,,5.00,
"Zed, Absent",107,az,A,,,
"""

MOODLE_WORK = {
    "Ada Plain": {"agent.py": leaver("own", 0)},
    "Ben Zipped": {"hw.zip": zipped({"again.ZIP": zipped({"hw3\\agent.py": leaver("own", 1)})})},
    "Cat Deep": {"hw3/agent.py": leaver("own", 2), "hw3/test_agent.py": "import agent, sys; sys.stdin"},
    "Dan Uci": {"Shell/src/MyAI.py": leaver("uci", 3), "Shell/src/Agent.py": UCI_BASE, "Shell/bin/x": ""},
    "Eve Again": {"agent (1).py": leaver("own", 4)},
    "Fay Starter": {"starter_agent.py": leaver("own", 5)},
    "Gus Capital": {"Agent.py": leaver("own", 6)},
    "Hal Two": {"agent.py": leaver("own", 7), "old/agent.py": leaver("own", 20)},
    "Ida Parts": {"agent.py": "class Agent: pass", "main.py": "import agent\n" + leaver("own", 8)},
    "Jon Venv": {
        "my agent.py": leaver("own", 9),
        "env/pyvenv.cfg": "",
        "env/bin/agent.py": leaver("own", 20),
    },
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
        "roeamy": ("106", "false", "", ""),
        "strangerbob": ("999", "false", "-6", "50"),
    }
    assert [name for name, row in rows.items() if row["note"]] == ["patelraj", "roeamy"]
    assert "it holds text.html" in rows["patelraj"]["note"] and "not a zip" in rows["roeamy"]["note"]
    assert (tmp_path / "out/gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    book = imported(tmp_path)
    assert book[0] == ["Student", "ID", "SIS Login ID", "Section", "Wumpus (71)"]
    assert [row[4] for row in book[1:]] == ["20.00", "18", "16", "14", "12", "EX", "5.00", ""]
    assert "no row of the export: strangerbob." in grade.last.stdout
    assert "as they were: Patel, Raj; Roe, Amy; Zed, Absent." in grade.last.stdout
    assert "replaced: Li, Wei had 3.00." in grade.last.stdout


def test_every_working_agent_of_a_moodle_download_gets_its_score(grade, tmp_path):
    download, worksheet = saved(tmp_path / "hw.zip", zipped(MOODLE)), saved(tmp_path / "w.csv", WORKSHEET)
    rows = grade(download, "--marks=-11:-1", "--gradebook", worksheet)
    assert "agent.py earns 30 and old/agent.py earns 0" in rows.pop("Hal Two")["note"]
    assert {name: (int(row["mean"]), row["note"]) for name, row in rows.items()} == {
        name: (-1 - turns, "") for turns, name in enumerate(MOODLE_WORK) if name != "Hal Two"
    }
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
        ('Student,ID,Section,W (1)\nPoints Possible,,,"1,500"\nAda,1,A,', '"1,500" means is not sure'),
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
    assert "lies outside its zip" in rows["climber"]["note"] and rows["climber"]["status"] == "held"
    assert not [*scratch.iterdir(), *tmp_path.rglob("escaped.py")]


def fill(grade, tmp_path, files, export, *options):
    """Grades these files into this export, and gives the rows of the file to import."""
    download, export = saved(tmp_path / "d.zip", zipped(files)), saved(tmp_path / "e.csv", export)
    fill.rows = grade(download, "--marks=-11:-1", "--games=1", "--gradebook", export, *options)
    return list(csv.reader((tmp_path / "out/import.csv").read_text("utf-8-sig", "replace").splitlines()))


def moodle(**work):
    return {
        f"{name.replace('_', ' ', 1)}_assignsubmission_file/agent.py": leaver("own", n)
        for name, n in work.items()
    }


def test_a_teams_mark_goes_to_its_members_and_never_to_a_stranger(grade, tmp_path):
    worksheet = """Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 6,Amy Roe,Submitted,Team Red,,20.00
Participant 7,Jane Doe,Submitted,Team Red,,20.00
Participant 8,Li Wei,Submitted,Team Blue,3.00,20.00
Participant 9,Raj Patel,No submission,Team Green,,20.00
"""
    book = fill(grade, tmp_path, moodle(Team_Red_9=1, Team_Gone_8=2), worksheet)
    assert [row[4] for row in book[1:]] == ["18", "18", "3.00", ""]
    assert "that of Li Wei" in fill.rows["Team Gone"]["note"] and fill.rows["Team Gone"]["status"] == "held"


def test_a_canvas_name_with_more_numbers_is_settled_by_the_export_or_held(grade, tmp_path):
    files = {"team_4_102_9002_agent.py": leaver("own", 1), "doejane_101_9001_103_agent.py": leaver("own", 2)}
    book = fill(grade, tmp_path, files, CANVAS_EXPORT, "--column=Wumpus")
    assert [row[4] for row in book[2:5]] == ["16", "18", "3.00"]
    row = grade(tmp_path / "d.zip")["team"]
    assert (row["status"], row["id"]) == ("held", "") and "user 4 or 102" in row["note"]


@pytest.mark.parametrize("other", ["ar", "Amy Roe 2"])
def test_two_submissions_for_one_row_are_both_held(grade, tmp_path, other):
    files = {"Amy Roe/agent.py": leaver("own", 1), f"{other}/agent.py": leaver("own", 2)}
    assert fill(grade, tmp_path, files, CANVAS_EXPORT, "--column=Wumpus")[7][4] == "5.00"
    assert [row["status"] for row in fill.rows.values()] == ["held"] * 2


def test_blackboards_download_goes_into_its_export(grade, tmp_path):
    files = {}
    for turns, user in enumerate(["aberg1", "c_novak"], 1):
        files[f"HW_3_{user}_attempt_2026-10-01-21-14-05.txt"] = "There are no student comments."
        files[f"HW_3_{user}_attempt_2026-10-01-21-14-05_agent.py"] = leaver("own", turns)
    titles = "Last Name\tFirst Name\tUsername\tQuiz [Total Pts: 5 Score] |8\tHW_3 [Total Pts: 30 Score] |9"
    export = f"{titles}\nBerg\tAna\taberg1\t4\t\nNovák\tCyril\tc_novak\t5\tNeeds Grading\n".encode("utf-16")
    book = fill(grade, tmp_path, files, export, "--column=HW_3")
    assert book[1:] == [["Berg", "Ana", "aberg1", "27"], ["Novák", "Cyril", "c_novak", "24"]]


def test_brightspaces_attempts_are_one_students_readings(grade, tmp_path):
    files = {
        "index.html": "<html>",
        "50101-7001 - Ana Berg - Oct 1, 2026 914 PM/agent.py": leaver("own", 3),
        "50101-7001 - Ana Berg - Oct 2, 2026 1002 AM/agent.py": leaver("own", 1),
        "50102-7001 - Cyril Novak - Oct 1, 2026 1101 PM - my - agent.py": leaver("own", 2),
    }
    title = "Wumpus Points Grade <Numeric MaxPoints:10 Weight:5>"
    export = (
        f"OrgDefinedId,Last Name,First Name,{title},End-of-Line Indicator\n#1,Berg,Ana,,#\n#2,Novak,Cyril,,#"
    )
    book = fill(grade, tmp_path, files, export)
    assert book[1:] == [["#1", "Berg", "Ana", "", "#"], ["#2", "Novak", "Cyril", "8", "#"]]
    assert "Oct 2, 2026 1002 AM/agent.py earns 90" in fill.rows["Ana Berg"]["note"]


def test_an_export_in_another_encoding_keeps_every_byte(grade, tmp_path):
    export = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n"
    export += "Participant 8,José García,{},20.00,Très bien \n"
    fill(grade, tmp_path, moodle(José_García_8=1), export.format("").encode("cp1252"))
    assert (tmp_path / "out/import.csv").read_bytes() == export.format("18").encode("cp1252")


@pytest.mark.parametrize(
    ("above", "delimiter", "points", "mark"),
    [
        ("", ",", '"20,00"', "18"),
        ("sep=;\n", ";", "1.500,00", "1350"),
        ("AI, 2026\n\n", ",", '"1,500.00"', "1350"),
    ],
)
def test_a_worksheet_is_read_in_any_language_and_under_a_title(
    grade, tmp_path, above, delimiter, points, mark
):
    lines = [
        "ID|Vollständiger Name|Status|Bewertung|Bestwertung",
        f"Teilnehmer/in7|Jane Doe|Abgegeben||{points}",
    ]
    export = above + "\n".join(lines).replace("|", delimiter)
    assert fill(grade, tmp_path, moodle(Jane_Doe_7=1), export, "--column=Bewertung")[1][3] == mark


def test_moodles_gradebook_needs_the_points_and_loses_its_other_assignments(grade, wumpus, tmp_path):
    export = """First name,Last name,Department,Assignment: Wumpus (Real),Quiz: Logic (Real)
Jane,Doe,,-,8.00
"""
    book = fill(grade, tmp_path, moodle(Jane_Doe_7=1), export, "--column=Wumpus", "--points=20")
    assert book == [
        ["First name", "Last name", "Department", "Assignment: Wumpus (Real)"],
        ["Jane", "Doe", "", "18"],
    ]
    options = ["--out", tmp_path / "out", "--gradebook", tmp_path / "e.csv", "--column=Wumpus"]
    assert "give --points" in wumpus("grade", tmp_path / "d.zip", *options, code=2).stderr


@pytest.mark.parametrize(("download", "tools"), [("archives.zip", []), ("java.zip", ["javac", "c++"])])
def test_the_starter_earns_the_same_however_it_is_packed_or_saved(grade, download, tools):
    if not all(map(shutil.which, tools)):
        pytest.skip(f"{download} needs {tools}")
    rows = grade(Path(__file__).parent / "downloads" / download)
    assert len(rows) == 7 and float(rows["plain"]["total"]) > 0
    assert {row["total"] for row in rows.values()} == {rows["plain"]["total"]}
    assert {row["note"] for row in rows.values()} <= {"", "The agent is one that was handed out, unchanged."}


@pytest.mark.parametrize(("team", "encoding"), [("A", "utf-8"), ("Орлы", "cp1251")])
def test_a_name_that_says_little_never_passes_for_a_strangers(grade, tmp_path, team, encoding):
    export = "Identifier,Full name,Grade,Maximum Grade\nParticipant 9,Анна Ли,,20.00\n".encode(encoding)
    assert (
        fill(grade, tmp_path, {f"{team}_9_assignsubmission_file/agent.py": leaver("own", 1)}, export)[1][2]
        == ""
    )


@pytest.mark.parametrize(("others", "marks"), [("", ["27"]), ("smith,\n", ["", ""])])
def test_blackboards_title_never_takes_part_of_a_username(grade, tmp_path, others, marks):
    files = {"HW1_john_smith_attempt_2026-10-01-21-14-05_agent.py": leaver("own", 1)}
    book = fill(grade, tmp_path, files, f"Username,HW1 [Total Pts: 30 Score] |9\njohn_smith,\n{others}")
    assert [row[1] for row in book[1:]] == marks
