"""The catalogue's facts, the demo corpora, and corpora and definitions that a user brings."""

import re
import subprocess
import sys

import pandas as pd
import pytest
import yaml

from hsd.cache import digest
from hsd.data import CATALOGUE, Corpus, load_corpus, readers, status
from hsd.errors import HsdError

DEMOS = ["demo_tone", "demo_hostility", "demo_target", "demo_tactics"]
PUBLISHED = [name for name in CATALOGUE if name not in DEMOS]
FROZEN = ["edos", "edos_categories", "germeval", "convabuse", "unhealthy", "multilingual_hatecheck"]
MEANINGS = {"rude": "It insults someone.", "fine": "It is polite."}


def posts(rude=20, fine=80):
    labels = ["rude"] * rude + ["fine"] * fine
    return pd.DataFrame({"text": [f"post {row}" for row in range(len(labels))], "label": labels})


def test_both_papers_corpora_are_listed():
    def named(role):
        return " ".join(name for name in PUBLISHED if CATALOGUE[name].role == role)

    assert named("training") == (
        "waseem golbeck davidson trac founta olid hateval sbic dynahate toraman"
    )
    assert named("held out") == (
        "toxigen hatexplain implicit_hate covid edos edos_categories germeval convabuse unhealthy"
    )
    assert named("benchmark") == "kurrek fox stormfront qian_reddit"
    assert (named("auxiliary"), named("audit")) == ("emotion", "hatecheck multilingual_hatecheck")


def test_the_adapters_corpora_allow_commercial_use():
    read = [entry for entry in CATALOGUE.values() if entry.role == "adapter"]
    assert {entry.language for entry in read} == {"en", "de", "pt", "zh", "ko"}
    assert all(entry.commercial for entry in read)
    assert CATALOGUE["trac"].licence == "CC BY-NC-SA 4.0"


def test_the_definitions_that_test_the_adapters_are_frozen():
    """Rewording them after seeing a score would be tuning on the test rows."""
    wording = [CATALOGUE[name].kinds or CATALOGUE[name].definitions for name in FROZEN]
    assert digest([list(meanings.items()) for meanings in wording]) == "13b014689e2ffa18c00c"


@pytest.mark.parametrize("name", PUBLISHED)
def test_an_entry_is_complete(name):
    entry = CATALOGUE[name]
    assert entry.citation and entry.licence and entry.source
    assert (entry.neutral is None) == (name in ("implicit_hate", "emotion", "edos_categories"))
    assert {entry.neutral, *entry.codes.values()} <= {*entry.labels, None}
    assert ("NC" in entry.licence) == (entry.commercial is False)
    if name not in FROZEN:
        shortest = 5 if name == "goemotions" else 15
        for label, definition in entry.definitions.items():
            assert re.fullmatch(r"[a-z][a-z -]+", label)
            assert shortest <= len(definition.split()) <= 40
    open_to_all = [
        edition.downloads and "texts" not in edition.files.values() for edition in entry.editions
    ]
    assert entry.advice or any(open_to_all)
    for edition in entry.editions:
        assert callable(getattr(readers, edition.reader))
        assert set(entry.kinds) <= set(edition.numbers)
        for download in edition.downloads:
            assert download.url.startswith("https://")
            assert download.sha256 or re.search(r"/[0-9a-f]{40}\b", download.url), "not pinned"
            assert download.file in edition.files or download.file.endswith((".zip", ".tgz"))


def test_listing_corpora_and_cleaning_import_nothing_heavy(tmp_path, monkeypatch):
    monkeypatch.setenv("HSD_DATA", str(tmp_path))
    code = (
        "import sys; from hsd.data import CATALOGUE, status; list(map(status, CATALOGUE));"
        "import hsd.data.cleaning;"
        "assert not {'pandas', 'datasets', 'torch', 'pooch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_misspelt_corpus_gets_the_nearest_name():
    with pytest.raises(HsdError, match="Did you mean 'hatexplain'"):
        load_corpus("HateExplain")


@pytest.mark.parametrize("name", DEMOS)
def test_demo_corpora_need_no_data_folder(name, monkeypatch):
    monkeypatch.setenv("HSD_DATA", "nowhere")
    assert status(name).state == "present"
    corpus = load_corpus(name)
    assert corpus.edition == "model-written, model-labelled"
    assert set(corpus.train["label"]) == set(corpus.definitions)
    assert len(corpus.test) and not len(corpus.validation)


def test_definitions_can_be_replaced(tmp_path):
    ours = CATALOGUE["demo_tone"].definitions
    theirs = {label: f"Another way to say {label}." for label in ours}
    path = tmp_path / "definitions.yaml"
    path.write_text(yaml.safe_dump({"demo_tone": theirs}))
    for given in (path, str(path), {"demo_tone": theirs}, theirs):
        assert list(load_corpus("demo_tone", given).definitions.items()) == list(theirs.items())
    assert load_corpus("demo_target", path).definitions == CATALOGUE["demo_target"].definitions
    assert load_corpus("demo_tone").definitions == ours


def test_bad_definitions_are_named(tmp_path):
    ours = CATALOGUE["demo_tone"].definitions
    first, *others = ours
    (tmp_path / "broken.yaml").write_text("a: [")
    (tmp_path / "list.yaml").write_text("- a")
    for given, message in [
        ({label: ours[label] for label in others}, f"lack '{first}'"),
        (ours | {f"{first}x": "Misspelt."}, f"Did you mean '{first}'"),
        (ours | {first: " "}, "must be text"),
        ({"demo_tones": ours}, "Did you mean 'demo_tone'"),
        (tmp_path / "absent.yaml", "Cannot read"),
        (tmp_path / "broken.yaml", "Cannot read"),
        (tmp_path / "list.yaml", "must map each label"),
    ]:
        with pytest.raises(HsdError, match=message):
            load_corpus("demo_tone", given)


def test_own_corpus_in_one_call():
    frame = posts().assign(score=0.5)
    frame.loc[[3, 4], "text"] = [None, " \n"]
    corpus = Corpus.from_frame("mine", frame, MEANINGS, neutral="fine")
    rows = corpus.frame()
    assert list(rows.columns) == ["id", "text", "label", "score", "split"]
    assert len(rows) == 98 and (rows["text"] == "post " + rows["id"]).all()
    assert corpus.frame("test")["label"].value_counts().to_dict() == {"fine": 16, "rude": 4}
    assert corpus.frame("validation").empty
    assert corpus.validation.features == corpus.train.features
    assert {corpus.train.features[name].dtype for name in ("id", "text", "label")} == {"string"}
    assert "post" not in repr(corpus)
    with pytest.raises(HsdError, match="Did you mean 'train'"):
        corpus.frame("training")


def test_own_ids_splits_and_numeric_labels_are_kept():
    frame = pd.DataFrame(
        {"id": [7, 8], "text": ["a", "b"], "label": [0, 1], "split": ["test", "validation"]}
    )
    corpus = Corpus.from_frame("mine", frame, {0: "Polite.", 1: "Rude."}, neutral=0)
    assert corpus.test[0] == {"id": "7", "text": "a", "label": corpus.neutral}
    assert (len(corpus.train), len(corpus.validation)) == (0, 1)


def test_the_split_is_fixed_and_ignores_row_order():
    def held_out(frame):
        return sorted(Corpus.from_frame("mine", frame, MEANINGS, test_size=5).test["text"])

    expected = ["post 1", "post 32", "post 65", "post 87", "post 88"]
    assert held_out(posts()) == held_out(posts()[::-1]) == expected


def test_near_duplicates_stay_on_one_side():
    copies = posts(40, 60).assign(text=lambda rows: "RT @someone: " + rows["text"].str.upper())
    corpus = Corpus.from_frame("mine", pd.concat([posts(), copies]), MEANINGS)
    rows = corpus.frame()
    assert rows.groupby(rows["id"].astype(int) % 100)["split"].nunique().max() == 1
    assert 36 <= len(corpus.test) <= 40


def test_a_rare_label_keeps_a_training_row():
    corpus = Corpus.from_frame("mine", posts(1, 9), MEANINGS, test_size=0.8)
    assert "rude" in corpus.train["label"]


@pytest.mark.parametrize(
    ("frame", "options", "message"),
    [
        (posts().assign(label="sly"), {}, "no definition: 'sly'"),
        (posts().assign(label=None), {}, "Row 0 of mine has no label"),
        (posts().assign(id=1), {}, "'1' occurs twice"),
        (posts().assign(text=""), {}, "no rows with text"),
        (posts().assign(split="dev"), {}, "the split 'dev'"),
        (posts().assign(note=[1, "a"] * 50), {}, "mixes kinds of value"),
        (posts().drop(columns="text"), {}, "needs a 'text' column"),
        (["a text"], {}, "needs a pandas DataFrame"),
        (posts(), {"neutral": "fin"}, "Did you mean 'fine'"),
        (posts(), {"test_size": 100}, "test_size"),
        (posts(), {"test_size": 1.5}, "test_size"),
        (posts(), {"test_size": "half"}, "test_size"),
    ],
)
def test_a_bad_table_is_explained(frame, options, message):
    with pytest.raises(HsdError, match=message):
        Corpus.from_frame("mine", frame, MEANINGS, **options)
