"""Files as people save them give the clean result, or a message that names the cause."""

import csv
import io
import json

import pandas as pd
import pytest
import xlsxwriter
from datasets import ClassLabel, Dataset

import hsd
from hsd import HsdError

ROWS = [
    ["id", "text", "label"],
    ["1178610029273976833", 'He said "go", then; left\nfor good', "rude"],
    ["007", "NA", "fine"],
    ["3", "null", ""],
    ["4", "привет 🙂", "rude"],
]
CLEAN = [[*row[:2], row[2] or None] for row in ROWS[1:]]


def as_csv(rows=ROWS, **dialect):
    csv.writer(file := io.StringIO(), **{"lineterminator": "\n"} | dialect).writerows(rows)
    return file.getvalue()


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for number, row in enumerate(rows):
                page.write_row(number, 0, row)
    return path


def read(tmp_path, content, name="file.csv", **options):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return hsd.read_texts(tmp_path / name, **options)


SAVED = {
    "clean": as_csv(),
    "semicolons": as_csv(delimiter=";"),
    "tabs": as_csv(delimiter="\t"),
    "byte-order mark": "\ufeff" + as_csv(),
    "utf-16": as_csv(delimiter="\t").encode("utf-16"),
    "windows line ends": as_csv(lineterminator="\r\n"),
    "empty rows": as_csv([[], ROWS[0], ["", "", ""], *ROWS[1:], [], [" "]]),
    "title": as_csv([["Comments"], ["Exported: May, 2024", "by Ann"], [], *ROWS], delimiter=";"),
    "header case": as_csv([["id", " Text ", "LABEL"], *ROWS[1:]]),
    "other names": as_csv([["id", "Comments", "Category"], *ROWS[1:]]),
    "unknown name": as_csv([["id", "Remark", "label"], *ROWS[1:]]),
    "trailing separators": as_csv([[*row, ""] for row in ROWS]),
    "spaces after commas": as_csv(delimiter="|").replace("|", ", ").replace(", \n", ",\n"),
    "margin": as_csv([["", *row] for row in ROWS]),
    "fenced": f"```csv\n{as_csv()}```\n",
    "header again": as_csv([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "label case": as_csv([*ROWS[:4], [*ROWS[4][:2], " RUDE"]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_delimited_file(tmp_path, form):
    table = read(tmp_path, SAVED[form])
    assert (list(table), table.to_numpy().tolist()) == (ROWS[0], CLEAN)


def test_every_other_source(tmp_path):
    frame = pd.DataFrame(ROWS[1:], columns=ROWS[0])
    frame.to_parquet(tmp_path / "a.parquet")
    (tmp_path / "a.jsonl").write_text("\n\n".join(map(json.dumps, frame.to_dict("records"))))
    book = workbook(
        tmp_path / "a.xlsx",
        Notes=[["Read me"]],
        Data=[["Title"], [], *ROWS[:3], [3, *ROWS[3][1:]], ROWS[4]],
    )
    numbered = Dataset.from_pandas(frame.assign(label=[0, 1, -1, 0])).cast_column(
        "label", ClassLabel(names=["rude", "fine"])
    )
    for source in (tmp_path / "a.parquet", tmp_path / "a.jsonl", book, frame, numbered):
        assert hsd.read_texts(source).to_numpy().tolist() == CLEAN
    assert frame["label"][2] == ""


def test_commas_and_quotes_in_files_with_no_quoting(tmp_path):
    assert read(tmp_path, "text\nwell, no\n")["text"].tolist() == ["well, no"]
    assert read(tmp_path, '"a", b\nc\n', "a.txt")["text"].tolist() == ['"a", b', "c"]
    assert read(tmp_path, 'id\ttext\n1\t"open\n2\tshut"\n', "a.tsv")["text"].tolist() == [
        '"open',
        'shut"',
    ]


def test_labels_take_the_definitions_spelling(tmp_path):
    table = read(tmp_path, "text,label\na,not  OK\nb,1.0\n", definitions={"Not OK": "x", 1: "y"})
    assert table["label"].tolist() == ["Not OK", 1]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("text\ncafé".encode("cp1252"), {}, "not UTF-8.*--encoding"),
        ("text\na", {"encoding": "nope"}, "no encoding"),
        ("tweet,body\na,b", {}, "tweet.*body.*--text"),
        ("you fool,rude\nhello,fine", {}, "No column is called text"),
        ("id,text\n1,a", {"text": "txt"}, "Did you mean 'text'"),
        ("text,label\na,x\nb, c,y", {}, "row 3 has 3 cells"),
        ('id,text\n1,"open\n2,b', {}, "row 2 has a stray quotation"),
        (
            "Title\ntext,label\na,rude\nb,fnie",
            {"definitions": {"rude": "x", "fine": "y"}},
            "'fnie' in row 4.*'fine'",
        ),
        ("", {}, "empty"),
        ("text\na", {"sheet": "one"}, "not a workbook"),
        ('{"text": "a"}\n{"text"', {"name": "a.jsonl"}, "row 2 is not JSON"),
        ("text\na", {"name": "a.xlsx"}, "damaged"),
        ("text\na", {"name": "a.parquet"}, "damaged"),
    ],
)
def test_what_is_unclear_is_named(tmp_path, content, options, message):
    with pytest.raises(HsdError, match=message):
        read(tmp_path, content, **options)


def test_options_settle_it(tmp_path):
    assert read(tmp_path, "text\ncafé".encode("cp1252"), encoding="cp1252")["text"][0] == "café"
    assert read(tmp_path, "text,body\na,b", text="Body")["text"].tolist() == ["b"]
    book = workbook(tmp_path / "a.xlsx", May=[["text"], ["a"]], June=[["text"], ["b"]])
    with pytest.raises(HsdError, match=r"May.*June.*--sheet"):
        hsd.read_texts(book)
    assert hsd.read_texts(book, sheet="june")["text"].tolist() == ["b"]


def test_definitions_files(tmp_path):
    path = tmp_path / "definitions.yaml"
    path.write_text("\ufeffno: It is not.\nyes: It is.\n", encoding="utf-8")
    assert hsd.read_definitions(path) == {"no": "It is not.", "yes": "It is."}
    for content, message in [
        ("a: x\na: y", "defined twice"),
        ("a: such as: y", "Put quotes"),
        ("- a", "must map"),
    ]:
        path.write_text(content)
        with pytest.raises(HsdError, match=message):
            hsd.read_definitions(path)


def test_half_an_emoji_does_not_stop_a_file(tmp_path):
    assert read(tmp_path, r'{"text": "cut \ud83d"}', "a.jsonl")["text"].tolist() == ["cut ?"]


def test_a_lone_carriage_return_is_text_unless_it_ends_every_row(tmp_path):
    assert read(tmp_path, "text,label\na\rb,x\nc,y\n")["text"].tolist() == ["a\rb", "c"]
    assert read(tmp_path, "text,label\ra,x\rc,y\r")["text"].tolist() == ["a", "c"]
