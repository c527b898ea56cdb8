from pathlib import Path

import pandas as pd
import pytest
from datasets import ClassLabel, Dataset, Sequence

import hsd
from hsd import HsdError
from hsd.files.labels import label_cell, unify_labels

RULES = {"threat": "It threatens.", "spam": "It sells."}
EXPECTED = [["threat", "spam"], ["spam"], [], None]


def labels_of(content, **options):
    Path("a.csv").write_text(content, encoding="utf-8")
    return hsd.read_texts("a.csv", **options)["label"].tolist()


@pytest.mark.parametrize("definitions", [RULES, None])
@pytest.mark.parametrize(
    "cells",
    [
        ["threat, Spam", "spam", "none", ""],
        ["threat;SPAM;", " spam ", "None of these", "NA"],
        ["threat | spam | threat", "spam", "OK", None],
        ["threat#spam", "spam", "fine", " "],
        ['["threat", "spam"]', '["spam"]', "[]", "null"],
        ['{"choices": ["threat", "spam"]}', "spam", "none", ""],
        EXPECTED,
    ],
)
def test_several_labels_in_a_cell(cells, definitions):
    table = pd.DataFrame({"text": [*"abcd"], "Labels": cells})
    table.to_csv("a.csv", index=False)
    table.to_json("a.jsonl", orient="records", lines=True)
    table.to_parquet("a.parquet")
    for source in (table, "a.csv", "a.jsonl", "a.parquet"):
        read = hsd.read_texts(source, definitions=definitions, multi_label=True)
        assert read["label"].tolist() == EXPECTED
        assert hsd.read_texts(read, definitions=definitions, multi_label=True).equals(read)


@pytest.mark.parametrize(
    "content",
    [
        "text,Threat,spam\na,1,1\nb,0,1.0\nc,0,0\nd,,\n",
        "text,threat,spam\na,yes,TRUE\nb,,Yes\nc,no,\nd,NA,\n",
        "text,threat,spam,none\na,x,X,\nb,,x,\nc,,,x\nd,,,\n",
    ],
)
def test_a_column_for_each_rule(content):
    assert labels_of(content, definitions=RULES, multi_label=True) == EXPECTED


def test_columns_of_rules_can_be_named():
    content = "text,threat,spam,likes\na,1,1,3\nb,0,1,0\nc,0,0,1\nd,,,1\n"
    assert labels_of(content, label=["threat", "spam"], multi_label=True) == EXPECTED
    with pytest.raises(HsdError, match="Row 2 has '3' under 'likes'"):
        labels_of(content, label=["threat", "likes"], multi_label=True)


def test_one_rule_takes_yes_and_no():
    content = "text,label\na,1\nb,no\nc,\n"
    assert labels_of(content, definitions=["spam"], multi_label=True) == [["spam"], [], None]


def test_exports_of_labelling_tools(samples):
    for name, last in [("doccano_lists.jsonl", [[]]), ("label_studio.json", [])]:
        table = hsd.read_texts(samples / name, multi_label=True)
        assert table["label"].tolist() == [[], ["insult"], ["threat"], *last]
    dataset = Dataset.from_dict({"text": [*"abcd"], "labels": [[0, 1], [1], [], None]})
    dataset = dataset.cast_column("labels", Sequence(ClassLabel(names=[*RULES])))
    assert hsd.read_texts(dataset, multi_label=True)["label"].tolist() == EXPECTED


@pytest.mark.parametrize("cell", ["threat; spam", '"[""threat"", ""spam""]"'])
def test_several_labels_are_refused_where_one_is_wanted(cell):
    with pytest.raises(HsdError, match=r"row 3 has several labels.*--multi-label"):
        labels_of(f"text,label\na,spam\nb,{cell}\n", definitions=RULES)


def test_a_misspelt_rule_is_named_with_its_row():
    with pytest.raises(HsdError, match=r"'spma' in row 2.*'spam'"):
        labels_of("text,label\na,threat;spma\n", definitions=RULES, multi_label=True)


def test_a_cell_that_was_written_reads_back():
    rules = ["none", "sex, drugs", "@mention", "fine"]
    lists = [[], ["none"], ["sex, drugs"], rules[1:], rules[2:]]
    cells = pd.Series([label_cell(labels, rules) for labels in lists])
    assert unify_labels(cells, rules, multi_label=True).tolist() == lists


def test_a_category_of_topics_is_not_the_label():
    Path("a.csv").write_text("text,Category\na,Sport\nb,Politics\nc,Spam\n")
    table = hsd.read_texts("a.csv", definitions=RULES)
    assert list(table) == list(hsd.read_texts(table, definitions=RULES)) == ["text", "Category"]
    assert table.attrs["source"].endswith("and no labels.")
    assert labels_of("text,Category,Class\na,Sport,Spam\n", definitions=RULES) == ["spam"]
    with pytest.raises(HsdError, match="'spma' in row 4"):
        labels_of("text,Category\na,spam\nb,threat\nc,spma\n", definitions=RULES)
