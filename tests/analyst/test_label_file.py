import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from hsd import HsdError
from hsd.analyst import folder_for, label_file

FORMAT_1 = Path(__file__).with_name("format_1") / "labels.jsonl"  # as 0.2.0 wrote it, with a crash
AS_READ_BY_0_2_0 = {
    "Schöne Grüße aus Köln 🙂": "fine",
    "Line one\nline two": "fine",
    "What a clown.": "insult",
    "You are an idiot.": None,
    "Nice weather today.": "fine",
    'She said "no" {twice}': "fine",
    "Thanks for the recipe!": "fine",
}
FILE = Path("labels.jsonl")


def test_format_1_opens_unchanged_and_is_carried_on_in_format_2(start):
    shutil.copy(FORMAT_1, FILE)
    assert list(label_file.read(FILE).items()) == list(AS_READ_BY_0_2_0.items())
    labelling = start([*AS_READ_BY_0_2_0, "cat"], {"fine": "cat", "insult": "fog"}, annotator="Ana")
    assert labelling.progress() == {"labelled": 6, "skipped": 1, "left": 1}
    assert not labelling.table()["random"].any()
    assert FILE.read_bytes() == FORMAT_1.read_bytes()

    labelling.change("What a clown.", "fine")
    assert FILE.read_bytes().startswith(FORMAT_1.read_bytes())
    assert label_file.read(FILE) == AS_READ_BY_0_2_0 | {"What a clown.": "fine"}
    last = json.loads(FILE.read_bytes().splitlines()[-1])
    assert (last["format"], last["by"]) == (2, "Ana")
    labelling.undo()
    assert label_file.read(FILE) == AS_READ_BY_0_2_0


def test_a_crash_at_any_byte_loses_no_other_answer():
    label_file.append(FILE, "a", "label", "x", by="Ana")
    first = FILE.read_bytes()
    label_file.append(FILE, "grüß", "label", ["x", "y"], by="Ana", among=["x", "y"])
    whole = FILE.read_bytes()
    for end in range(len(first), len(whole)):
        FILE.write_bytes(whole[:end])
        label_file.append(FILE, "c", "label", "y", by="Ana")
        assert label_file.read(FILE).items() >= {"a": "x", "c": "y"}.items()


@pytest.mark.parametrize(
    "slip", [('"second"', '"second'), ('"y"', 'y"'), ('"text"', '"txt"'), ('"skip"', '"skpi"')]
)
def test_a_line_broken_by_hand_is_named(slip):
    for text, action, label in (("first", "label", "x"), ("second", "skip", "y")):
        label_file.append(FILE, text, action, label)
    first, second = FILE.read_text().splitlines()
    FILE.write_text(f"{first}\n\n{second.replace(*slip)}\n")
    with pytest.raises(HsdError, match=r"Line 3 of labels\.jsonl") as error:
        label_file.read(FILE)
    assert error.value._render_traceback_() == [f"hsd: {error.value}"]


@pytest.mark.parametrize(
    ("line", "message"), [('{"text": "mine"}', "not a saved label"), ('{"format": 3}', "newer")]
)
def test_another_file_is_never_written_to(start, line, message):
    FILE.write_text(line)
    with pytest.raises(HsdError, match=message):
        start()


@pytest.mark.parametrize("multi_label", [False, True])
def test_answers_follow_a_renamed_label(start, answer, definitions, multi_label):
    before = start(multi_label=multi_label)
    answer(before, 9)
    counts = before.counts()
    definitions["rainy day"], counts["rainy day"] = definitions.pop("wet"), counts.pop("wet")
    with pytest.raises(HsdError, match=r"hsd rename \S+labels.jsonl wet 'rainy day'"):
        start(rules=definitions, multi_label=multi_label)
    assert label_file.rename(FILE, "Wet", "rainy day") == counts["rainy day"] > 0
    assert start(rules=definitions, multi_label=multi_label).counts() == counts

    label_file.rename(FILE, "fruit", None)
    del definitions["fruit"]
    labelled = start(rules=definitions, multi_label=multi_label).progress()["labelled"]
    assert labelled == (9 if multi_label else 9 - counts["fruit"])
    with pytest.raises(HsdError, match="No answer"):
        label_file.rename(FILE, "wet", "dry")


def test_a_sheets_labels_and_the_files_get_one_spelling():
    label_file.append(FILE, "b", "label", "threat")
    label_file.append(FILE, "of another project", "label", "spam")
    table = pd.DataFrame({"text": [*"abc"], "label": ["Threat", None, None]}, [2, 3, 5])
    with pytest.warns(UserWarning, match="1 of the answers"):
        merged = label_file.merged(table, FILE)
    assert merged["label"].to_dict() == {2: "threat", 3: "threat", 5: None}


def test_each_file_gets_a_folder_and_its_own_answers_from_a_shared_one(folder):
    out = folder / "out"
    out.mkdir()
    shutil.copy(FORMAT_1, out)
    places = [("a/comments.csv", None), ("b/comments.csv", None), ("a/comments.csv", "May")]
    texts = [["What a clown.", "I will find you."], ["new"], ["new"]]
    found = [folder_for(out, Path(f), s, own) for (f, s), own in zip(places, texts, strict=True)]
    assert [own.name for own in found] == ["comments", "comments-2", "comments-3"]
    assert folder_for(out, folder / "b/comments.csv", None, []) == found[1]
    assert [label_file.read(own / FILE) for own in found] == [{"What a clown.": "insult"}, {}, {}]
