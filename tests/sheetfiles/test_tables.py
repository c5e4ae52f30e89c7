import io
import zipfile
from pathlib import Path

import pytest

from rules.core.say import Refusal
from tests.support.sheetfiles import read, sheets_in, told, workbook

PARTY = (Path(__file__).with_name("samples") / "party.csv").read_text(encoding="utf-8")
ROWS = [line.split(",") for line in PARTY.splitlines()]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
ITALIAN = [
    "Nome",
    "FORZA",
    "Des",
    "Prontezza",
    "Autocontrollo",
    "Abilità: Lotta",
    "Armi da fuoco",
    "Armatura",
]


def joined(rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


SAME_PARTY = {
    "semicolons": joined(ROWS, ";"),
    "tabs in UTF-16": joined(ROWS, "\t").encode("utf-16"),
    "Windows": joined(ROWS, ";").replace("\n", "\r\n").encode("cp1252"),
    "declared separator": "sep=~\n" + joined(ROWS, "~"),
    "quoted": joined([[f'"{cell}"' for cell in row] for row in ROWS], ", "),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 8, *ROWS[1:]]),
    "aligned": joined(ROWS, "   "),
    "html": "<table>" + "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in ROWS) + "</table>",
    "italian": joined([ITALIAN, *ROWS[1:]]),
    "title and gaps": "Cronaca, 2026\n\n" + joined([["", *row, ""] for row in ROWS]).replace("\n", "\n,,\n"),
    "header repeated": joined([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "total": joined([*ROWS, ["Totale", *"9999999"]]),
    "empty corner": PARTY.removeprefix("name"),
    "name last": joined([[*row[1:], row[0]] for row in ROWS]),
    "columns": joined(COLUMNS, ";"),
    "columns with a heading": joined([*COLUMNS[:5], ["ABILITÀ", "", "", ""], *COLUMNS[5:]]),
    "columns with a corner": joined(COLUMNS).replace("name", "Tratto"),
    "xlsx": workbook(PG=[[float(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]),
    "xlsx columns": workbook(PG=[["Cronaca"], [], *([None, *column] for column in COLUMNS)]),
    "xlsx worksheets": workbook(Note=[["Leggimi"]], Uno=ROWS[:2], Due=[ROWS[0], *ROWS[2:]], Vuoto=[]),
}


def test_the_sample_party(darkness):
    party = sheets_in(darkness, PARTY)
    assert list(party) == ["Anna Serra", "Bruno Valli", "Väinö Koski"]
    bruno = party["Bruno Valli"]
    assert (bruno["strength"], bruno["armour"], bruno["skills"]) == (4, 1, {"brawl": 1, "firearms": 2})


@pytest.mark.parametrize("content", SAME_PARTY.values(), ids=SAME_PARTY)
def test_ways_of_saving_one_party(darkness, content):
    assert sheets_in(darkness, content) == sheets_in(darkness, PARTY)


def test_a_row_of_headings_above_the_header(darkness):
    (anna,) = read(
        darkness, ",Attributi,Abilità,,Altro\nNome,Forza,Lotta,Origami,Rango\nAnna,3,1,2,4"
    ).readings
    assert darkness.as_data(anna.sheet)["skills"] == {"brawl": 1, "Origami": 2}
    assert anna.fields == {"Rango": "4"}


def test_a_printed_sheet_on_each_worksheet(darkness):
    printed = [["Forza", 3, None, "Prontezza", 4], ["Destrezza", 1, None, "Clan", "Ventrue"]]
    found = read(darkness, workbook(Anna=printed, Foglio2=[["Nome", "Bruno"], *printed]))
    assert [(one.name, one.fields) for one in found.readings] == [
        ("Anna", {"Clan": "Ventrue"}),
        ("Bruno", {"Clan": "Ventrue"}),
    ]
    expected = darkness.build({"strength": 3, "wits": 4, "dexterity": 1})
    assert [one.sheet for one in found.readings] == [expected, expected]


def test_what_is_left_out_is_said(darkness):
    said = told(read(darkness, workbook(hidden=["Vecchi"], PG=[["Cronaca"], *ROWS, ROWS[1]], Vecchi=ROWS)))
    assert "“Vecchi” is hidden" in said
    assert "“PG”, row 1: not understood, left out: “Cronaca”" in said
    assert "More than one sheet is called Anna Serra" in said


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("name,strength\nAnna,3\nSerra, Bruno,4", "Line 3: “4” has no header"),
        ("name,strength\nAnna,3\nBruno,molta", "“molta” is not a number"),
        ("name,strength,wits\nAnna,3,3\n,4,2", "Line 3: The sheet has no name"),
        (workbook(PG=[["name", "strength"], ["Anna", 3], ["Bruno", "=1+1"]]), "“=1+1” is not a number"),
    ],
    ids=["shifted", "word", "nameless", "formula"],
)
def test_one_bad_row_spoils_only_itself(darkness, content, error):
    found = read(darkness, content)
    assert [one.name for one in found.sound] == ["Anna"]
    assert error in told(found)


def test_names_stay_as_typed(darkness):
    names = ["*Stella*", "<b>", "=1+1", "R&notes", "[b]"]
    assert list(sheets_in(darkness, joined([["name", "wits"], *([name, "2"] for name in names)]))) == names


def crowd(count):
    return [["name", "strength"], *([f"PG {number}", "3"] for number in range(count))]


def zipped(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


def test_a_thousand_sheets_are_read(darkness):
    assert len(read(darkness, joined(crowd(1000))).sound) == 1000


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: joined(crowd(1001)), "'import-too-many'"),
        (lambda: joined(zip(*crowd(1500), strict=True)), "'import-too-many'"),
        (lambda: "Nome: Anna\nForza 3\n" * 1001, "'import-too-many'"),
        (lambda: workbook(PG=crowd(2100)), "import-too-many-rows"),
        (lambda: " " * (2 * 1024 * 1024 + 1), "'import-too-large'"),
        (lambda: zipped("xl/workbook.xml", " " * 21_000_000), "import-too-large-unpacked"),
        (lambda: zipped("content.xml", "<office/>"), "import-other-format"),
        (lambda: b"\xd0\xcf\x11\xe0 an old xls", "import-other-format"),
        (lambda: workbook(PG=ROWS)[:900], "import-damaged"),
    ],
)
def test_files_that_are_refused_whole(darkness, make, refusal):
    with pytest.raises(Refusal, match=refusal):
        read(darkness, make())


def test_a_header_alone_is_no_character(darkness):
    with pytest.raises(Refusal, match="import-nothing"):
        read(darkness, workbook(Sheet=[["name", "strength", "dexterity"]]))
