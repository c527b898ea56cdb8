"""No row that could be data is dropped, and no cell is misread without a word."""

import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import xlsxwriter

import hsd
from hsd import HsdError
from hsd.files import sheets, workbooks
from hsd.files.reading import open_sheet

MUPPET, LEGS = "You are a muppet", "I will break your legs"
THANKS, CLOWN = "Thanks for the recipe", "You are a clown"
THREE = ["none of these", "insult", "threat"]


def read(content, name="file.csv", **options):
    Path(name).write_text(content, encoding="utf-8")
    return hsd.read_texts(name, **options)


@pytest.mark.parametrize(
    ("name", "options", "texts", "labels"),
    [
        (
            "header_semicolon.csv",
            {},
            [MUPPET, "Like, comment, subscribe", "Nice one"],
            ["rude", "fine", "fine"],
        ),
        ("header_lines.txt", {}, [MUPPET, "Lovely photo", LEGS, "Comments", "Nice one"], None),
        ("header_kind_column.csv", {}, [MUPPET, "Lovely", LEGS, "Nice", "Get lost"], None),
        ("header_notes_sheet.xlsx", {"sheet": "Data"}, ["you muppet", "nice"], None),
        ("comments_is_a_count.csv", {}, [MUPPET, "Lovely"], None),
        (
            "headerless_tabs.txt",
            {"header": 0, "text": "1", "label": "2"},
            [THANKS, CLOWN, LEGS],
            ["OTHER", "OFFENSE", "OFFENSE"],
        ),
        ("stray_quote.tsv", {}, ['"oh no', "you muppet", "idiot", 'he is 6 foot 2"', "last"], None),
        ("leading_quote.tsv", {}, ['"Nice" photo', "you muppet"], None),
        ("pandas_default.json", {}, ["you muppet", "nice"], ["rude", "fine"]),
        ("nested.jsonl", {}, ["you muppet", "nice"], None),
        ("doccano_lists.jsonl", {}, [THANKS, CLOWN, LEGS, "See you at six"], [*THREE, None]),
        ("label_studio.json", {}, [THANKS, CLOWN, LEGS], THREE),
        ("bytes.parquet", {}, ["you muppet", "café"], ["1", None]),
        ("missing_labels.csv", {}, [*"abcdefg"], ["fine", None, "rude", None, None, "-1", None]),
        (
            "missing_labels.csv",
            {"definitions": ["fine", "rude", -1, "NA"]},
            [*"abcdefg"],
            ["fine", "NA", "rude", None, None, -1, None],
        ),
        ("two_text_columns.csv", {"text": "2"}, ["b"], ["fine"]),
        ("comments.csv.gz", {}, ["a"], ["fine"]),
        ("string_view.parquet", {}, ["a"], None),
    ],
)
def test_a_sample(samples, name, options, texts, labels):
    table = hsd.read_texts(samples / name, **options)
    assert table["text"].tolist() == texts
    assert (table["label"].tolist() if "label" in table else None) == labels


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("header_notes_sheet.xlsx", r"\['Data', 'Notes'\].*--sheet"),
        ("headerless_tabs.txt", "table with no header.*--header 0 --text 1"),
        ("two_text_columns.csv", r"1 \('text'\) or 2 \('text'\).*--text 1"),
    ],
)
def test_an_unclear_sample_says_what_to_pass(samples, name, message):
    with pytest.raises(HsdError, match=message):
        hsd.read_texts(samples / name)


def test_a_sheet_with_a_far_cell_is_never_held_as_a_grid(samples, monkeypatch):
    monkeypatch.delattr(workbooks, "_dense_rows")  # which would take a gigabyte
    assert hsd.read_texts(samples / "far_cell.xlsx")["text"].tolist() == ["you muppet", "nice"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_no_text_is_taken_for_the_header(separator):
    lures = [
        "Like, comment, subscribe",
        "text",
        "Comments",
        "a;text;b",
        "post|tweet",
        "label",
        "Hi",
    ]
    draw = np.random.default_rng(0)
    for columns in [["text"], ["text", "label"], ["id", "Remark"], ["kind", "Comment", "n"]] * 6:
        texts = draw.choice(lures, 5).tolist()
        table = pd.DataFrame(dict.fromkeys(columns, "tweet"), range(5))
        table[columns[columns[0] != "text"]] = texts
        table.to_csv("file.csv", sep=separator, index=False)
        try:
            assert hsd.read_texts("file.csv")["text"].tolist() == texts
        except HsdError as error:
            assert "(--header 1)" in str(error)
            assert hsd.read_texts("file.csv", header=1)["text"].tolist() == texts


def test_a_header_in_doubt_is_asked_for():
    content = "Comments\nLike, comment, subscribe\nyes, no, maybe\n"
    with pytest.raises(HsdError, match="row 1 or row 2 could be the header"):
        read(content)
    assert read(content, header=1)["text"].tolist() == content.splitlines()[1:]
    assert read(content, header=2)["text"].tolist() == ["no"]
    with pytest.raises(HsdError, match="the header or a text"):
        read("you muppet,rude\nhello,fine\n", text="1")
    assert read("well, no\nyes\nfine\n", header=0)["text"].tolist() == ["well, no", "yes", "fine"]


def test_a_txt_file_has_a_header_only_as_excel_writes_it():
    assert read("text\nhello\n", "a.txt")["text"].tolist() == ["text", "hello"]
    Path("b.txt").write_text('id\tComment\n1\t"two\nlines"\n', encoding="utf-16")
    assert hsd.read_texts("b.txt")["text"].tolist() == ["two\nlines"]


def test_rows_have_the_spreadsheets_numbers():
    content = 'May\n\nid,text,label\n1,"two\nlines",rude\n\n2,b,fnie\n'
    table = read(content, row_numbers=True)
    assert table.index.tolist() == hsd.read_texts(table).index.tolist() == [4, 6]
    assert table.attrs["source"] == (
        "Read 2 rows of file.csv, under the header in row 3: texts from 'text', and labels for 2"
        " from 'label'."
    )
    with pytest.raises(HsdError, match="'fnie' in row 6"):
        read(content, definitions=["rude", "fine"])


def test_a_short_sheet_of_notes_is_not_taken_for_the_data():
    with xlsxwriter.Workbook("a.xlsx") as book:
        book.add_worksheet("Notes").write_column(0, 0, ["Comments", "Exported on Monday"])
        page = book.add_worksheet("Data")
        for row, cells in enumerate([["who", "said"], ["Ann", "hello"], ["Bo", "bye"]]):
            page.write_row(row, 0, cells)
    with pytest.raises(HsdError, match="--sheet"):
        hsd.read_texts("a.xlsx")
    table = hsd.read_texts("a.xlsx", text="said")
    assert table["text"].tolist() == ["hello", "bye"]
    assert "2 rows of sheet 'Data' of a.xlsx: texts from 'said'" in table.attrs["source"]


@pytest.mark.parametrize("orient", ["columns", "index", "records", "split", "table"])
def test_json_as_pandas_writes_it(orient):
    pd.DataFrame({"text": ["a", "b"], "label": ["x", None]}).to_json("a.json", orient=orient)
    table = hsd.read_texts("a.json")
    assert (table["text"].tolist(), table["label"].tolist()) == (["a", "b"], ["x", None])


def test_other_json():
    for content in (["a", "b"], {"count": 2, "items": [{"body": "a"}, {"body": "b"}]}):
        assert read(json.dumps(content, indent=1), "a.json")["text"].tolist() == ["a", "b"]
    assert read('{"text": "a", "tags": ["é", null]}', "a.jsonl")["tags"][0] == '["é", null]'
    with pytest.raises(HsdError, match=r"Row 2 .* nested values"):
        read('{"text": "a"}\n{"text": ["b", "c"]}', "a.jsonl")


def test_a_file_that_is_not_text_is_named_so():
    packed = gzip.compress(b"text\n" + bytes(range(97, 123)) * 99)
    for name, content, message in [
        ("a.csv", packed, "not a text"),
        ("a.gz", packed[:-9], "damaged"),
    ]:
        Path(name).write_bytes(content)
        with pytest.raises(HsdError, match=message):
            hsd.read_texts(name)


@pytest.mark.parametrize("kind", [list, pd.Series, np.array])
def test_texts_in_memory_may_be_missing_or_cut(kind):
    texts = np.array(["a", None, np.nan, "cut \ud83d", 7.0], object)
    assert hsd.read_texts(kind(texts))["text"].tolist() == ["a", "", "", "cut ?", "7"]


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_long_texts_come_in_small_chunks(name, monkeypatch):
    monkeypatch.setattr(sheets, "CHUNK_BYTES", 200_000)
    table = pd.DataFrame({"text": [f"{n} {'word ' * 200}" for n in range(1000)]})
    table.to_csv(name, index=False) if name == "a.csv" else table.to_parquet(name)
    chunks = list(open_sheet(Path(name), sheets.Options()).chunks())
    assert max(map(len, chunks)) <= 256
    assert pd.concat(chunks)["text"].tolist() == table["text"].tolist()
