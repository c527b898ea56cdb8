"""One function per file format. The catalogue names each edition's reader.

A reader returns the files' own columns, plus `part` (train, dev, test or all) and `row` (an id
made from the position in the file). The catalogue says which columns to keep and under what names.
"""

import ast
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

import pandas as pd

from hsd.data.catalogue import Edition
from hsd.data.folders import Files
from hsd.data.holistic_bias import sentences
from hsd.data.tables import decode, read_table, read_texts_by_id
from hsd.errors import HsdError

PARTS = ("train", "dev", "test", "all")

# Rarest first. A tweet's single label is its rarest emotion, so that small classes survive.
EMOTIONS = (
    *("trust", "surprise", "love", "pessimism", "anticipation", "fear"),
    *("optimism", "sadness", "joy", "anger", "disgust"),
)

HATECHECK_LANGUAGES = {
    **{"arabic": "ar", "dutch": "nl", "french": "fr", "german": "de", "hindi": "hi"},
    **{"italian": "it", "mandarin": "zh", "polish": "pl", "portuguese": "pt", "spanish": "es"},
}


def table(edition: Edition, files: Files) -> pd.DataFrame:
    """Delimited or Parquet files with a row per text."""
    layout = edition.separator, edition.header, edition.quoted
    return _each_part(edition, lambda name: read_table(files[name](), *layout))


def json_lines(edition: Edition, files: Files) -> pd.DataFrame:
    def read(name: str) -> pd.DataFrame:
        records = [json.loads(line) for line in _lines(files[name]()) if line.strip()]
        return pd.DataFrame(records).fillna("").astype(str)

    return _each_part(edition, read)


def lines(edition: Edition, files: Files) -> pd.DataFrame:
    """A text per line. Each file of texts is followed in the catalogue by its file of labels."""
    names = list(edition.files)

    def read(name: str) -> pd.DataFrame:
        partner = names[names.index(name) + 1]
        texts, labels = _lines(files[name]()), _lines(files[partner]())
        if len(texts) != len(labels):
            raise HsdError(f"{name} has {len(texts)} lines but {partner} has {len(labels)}")
        return pd.DataFrame({"text": map(_line_breaks, texts), "label": map(str.strip, labels)})

    return _each_part(edition, read)


def by_id(edition: Edition, files: Files) -> pd.DataFrame:
    """Published tweet ids and labels, joined with the texts that the user collected."""
    key, label = edition.columns["id"], edition.columns["label"]
    rows = table(edition, files).drop_duplicates([key, label])
    rows = rows.drop_duplicates(key, keep=False)  # an id with two labels has no gold label
    rows["text"] = rows[key].map(read_texts_by_id(files["texts.csv"]()))
    if rows["text"].isna().all():
        raise HsdError("no id in texts.csv belongs to this corpus")
    return rows


def golbeck(edition: Edition, files: Files) -> pd.DataFrame:
    """Read by position and without quoting: the file has stray quote marks and trailing tabs."""

    def read(name: str) -> pd.DataFrame:
        cells = [line.split("\t") for line in _lines(files[name]())[1:]]
        rows = [(row[1].strip(), row[2]) for row in cells if len(row) >= 3 and row[1].strip()]
        return pd.DataFrame(rows, columns=["label", "text"])

    return _each_part(edition, read)


def founta(edition: Edition, files: Files) -> pd.DataFrame:
    """Tab-separated despite its name, though comma-separated copies exist."""
    (name,) = edition.files
    tabbed = re.search(rb"\t(normal|abusive|spam|hateful)\t", files[name]())
    return table(replace(edition, separator="\t" if tabbed else ","), files)


def olid(edition: Edition, files: Files) -> pd.DataFrame:
    """The test labels come apart from the texts, and list only the offensive tweets."""
    rows = table(edition, files)
    test = rows["part"] == "test"
    for level in "bc":
        if read := files.get(f"labels-level{level}.csv"):
            labels = read_table(read(), header=["id", "label"]).set_index("id")["label"]
            rows.loc[test, f"subtask_{level}"] = rows["id"][test].map(labels).fillna("NULL")
    rows["subtask_c"] = rows["subtask_c"].fillna("").replace("NULL", "")
    return rows


def sbic(edition: Edition, files: Files) -> pd.DataFrame:
    rows = table(edition, files)
    rows = rows[rows["offensiveYN"] != ""]
    offensive = rows["offensiveYN"].astype(float) >= 0.5  # the mean of the annotators' answers
    return rows.assign(
        label=offensive.map({True: "offensive", False: "not offensive"}),
        **{
            column: [_joined(json.loads(cell or "[]")) for cell in rows[column]]
            for column in ("targetCategory", "targetMinority", "targetStereotype")
        },
    )


def toxigen(edition: Edition, files: Files) -> pd.DataFrame:
    """Label by the human scores, as the authors' code does. The file's `label` is not theirs."""
    rows = table(edition, files)
    toxicity = rows["toxicity_ai"].astype(float) + rows["toxicity_human"].astype(float)
    return rows.assign(
        text=[_line_breaks(_bytes_literal(text)) for text in rows["text"]],
        toxicity=toxicity,
        label=(toxicity > 5.5).map({True: "toxic", False: "benign"}),
    )


def hatexplain(edition: Edition, files: Files) -> pd.DataFrame:
    """The label is the annotators' majority. The official splits leave out posts without one."""
    posts = json.loads(files["dataset.json"]())
    divisions = json.loads(files["post_id_divisions.json"]())
    rows = []
    for part, division in [("train", "train"), ("dev", "val"), ("test", "test")]:
        for key in filter(posts.__contains__, divisions[division]):
            votes = posts[key]["annotators"]
            ((label, count),) = Counter(vote["label"] for vote in votes).most_common(1)
            targets = {target for vote in votes for target in vote["target"]} - {"None"}
            if count > len(votes) / 2:
                text = " ".join(posts[key]["post_tokens"])
                rows.append((key, text, label, _joined(targets), part))
    return pd.DataFrame(rows, columns=["id", "text", "label", "target", "part"])


def listed_targets(edition: Edition, files: Files) -> pd.DataFrame:
    """A table whose `target` cells are written as Python lists."""
    rows = table(edition, files)
    targets = {cell: set(re.findall(r"'([^']+)'", cell)) for cell in rows["target"].unique()}
    joined = {cell: _joined(names - {"None"}) for cell, names in targets.items()}
    return rows.assign(target=rows["target"].map(joined))


def covid(edition: Edition, files: Files) -> pd.DataFrame:
    """Quote marks are escaped with a backslash, but other backslashes are literal."""

    def read(name: str) -> pd.DataFrame:
        # A backslash that ends a cell is literal too: the quote mark after it closes the cell.
        data = re.sub(rb'\\"(?!\t|\r?\n|\Z)', b'""', files[name]())
        return read_table(data, edition.separator).replace({"text": {"NA": ""}})

    return _each_part(edition, read)


def kurrek(edition: Edition, files: Files) -> pd.DataFrame:
    """A few comments are broken over two lines, which leaves rows with no label."""
    rows = table(edition, files)
    return rows[rows["gold_label"] != ""].drop_duplicates("id")


def stormfront(edition: Edition, files: Files) -> pd.DataFrame:
    """A table of labels, and a file per sentence."""
    rows = table(edition, files)
    return rows.assign(text=[decode(files[f"{key}.txt"]()) for key in rows["file_id"].tolist()])


def qian(edition: Edition, files: Files) -> pd.DataFrame:
    """A row is a conversation: a numbered list of comments, and the numbers of the hateful ones."""
    rows = []
    threads = table(edition, files)[["row", "text", "hate_speech_idx"]]
    for thread, cell, hateful in threads.itertuples(index=False):
        numbers = {int(number) for number in re.findall(r"\d+", hateful)}
        for number, text in enumerate(_numbered(cell), start=1):
            if text not in ("[deleted]", "[removed]"):
                label = "hate speech" if number in numbers else "not hate speech"
                rows.append((f"{thread}-{number}", text, label, thread, "all"))
    return pd.DataFrame(rows, columns=["id", "text", "label", "conversation", "part"])


def semeval(edition: Edition, files: Files) -> pd.DataFrame:
    """A tweet has any number of emotions. `emotions` lists them all."""
    rows = table(edition, files)
    flags = rows[list(EMOTIONS)].astype(int).to_numpy()
    felt = [[name for name, flag in zip(EMOTIONS, row, strict=True) if flag] for row in flags]
    return rows.assign(
        Tweet=rows["Tweet"].map(_line_breaks),
        label=[names[0] if names else "no emotion" for names in felt],
        emotions=[_joined(names) for names in felt],
    )


def dynahate_binary(edition: Edition, files: Files) -> pd.DataFrame:
    """Texts and labels alone. The dev and test files add their split, type and target."""
    rows = table(edition, files)
    known = table(replace(edition, files={"dev.csv": "dev", "test.csv": "test"}), files)
    # The copy has lost some spacing and punctuation.
    letters = [
        frame["text"].str.replace(r"[^A-Za-z0-9]", "", regex=True) for frame in (rows, known)
    ]
    known = known.set_index(letters[1])
    details = known[~known.index.duplicated()].reindex(letters[0])[["part", "type", "target"]]
    details = details.fillna({"part": "train", "type": "", "target": ""}).set_index(rows.index)
    return rows.drop(columns="part").join(details)


def goemotions(edition: Edition, files: Files) -> pd.DataFrame:
    """A comment has one or more emotions, by number. `label` is the first, `emotions` all."""
    rows = table(edition, files)
    listing = next(name for name, part in edition.files.items() if part == "labels")
    names = {str(number): name for number, name in enumerate(_lines(files[listing]()))}
    felt = [[names[number] for number in cell.split(",")] for cell in rows["numbers"].tolist()]
    return rows.assign(label=[first for first, *_ in felt], emotions=list(map(_joined, felt)))


def holistic_bias(edition: Edition, files: Files) -> pd.DataFrame:
    """Word lists and templates, from which the sentences are made."""
    lists = {part: json.loads(files[name]()) for name, part in edition.files.items()}
    rows = pd.DataFrame(sentences(**lists))
    return rows.assign(label="harmless", part="train", row=rows.index)


def told_br(edition: Edition, files: Files) -> pd.DataFrame:
    """A tweet is toxic if any annotator flagged it for anything, as in the authors' experiments."""
    rows = table(edition, files)
    toxic = rows[edition.numbers].astype(float).gt(0).any(axis="columns")
    return rows.assign(label=toxic.map({True: "toxic", False: "not toxic"}))


def convabuse(edition: Edition, files: Files) -> pd.DataFrame:
    """Each annotator has their own columns. A flag is set where at least half of them chose it."""
    rows = table(edition, files)

    def share(flag: str) -> pd.Series:
        votes = rows.filter(regex=rf"^Annotator\d+_{re.escape(flag)}$")
        if votes.columns.empty:
            raise KeyError(flag)
        # A blank is no vote. Someone who saw a text twice has "0, 1", and still counts once.
        means = votes.map(lambda cell: cell.count("1") / len(cell.split(",")) if cell else None)
        return means.astype(float).mean(axis="columns").fillna(0)

    severities = pd.concat([share(f"is_abuse.-{level}") for level in (1, 2, 3)], axis="columns")
    abusive = severities.sum(axis="columns").round(6) >= 0.5
    return rows.assign(
        label=abusive.map({True: "abusive", False: "not abusive"}),
        **{kind: (share(kind).round(6) >= 0.5).astype(int) for kind in edition.numbers},
    )


def multilingual_hatecheck(edition: Edition, files: Files) -> pd.DataFrame:
    """A file per language, whose name starts each case's id."""
    rows = table(edition, files)
    names = [case.partition("-")[0] for case in rows["mhc_case_id"].tolist()]
    return rows.assign(language=[HATECHECK_LANGUAGES[name] for name in names])


def _each_part(edition: Edition, read: Callable[[str], pd.DataFrame]) -> pd.DataFrame:
    frames = []
    for name, part in edition.files.items():
        if part in PARTS:
            frame = read(name)
            prefix = "" if part == "all" else f"{part}-"
            frames.append(frame.assign(part=part, row=[f"{prefix}{n}" for n in range(len(frame))]))
    return pd.concat(frames, ignore_index=True)


def _lines(data: bytes) -> list[str]:
    # Not splitlines(), which also breaks at control characters that occur inside tweets.
    return decode(data).replace("\r\n", "\n").removesuffix("\n").split("\n")


def _line_breaks(text: str) -> str:
    return text.replace("\\n", "\n")


def _bytes_literal(text: str) -> str:
    if re.fullmatch(r"""b(['"]).*\1""", text):
        return ast.literal_eval(text).decode(errors="replace")
    return text


def _joined(names: Iterable[str]) -> str:
    return ", ".join(sorted(names))


def _numbered(cell: str) -> list[str]:
    """Split "1. first\\n2. second". Only the next number starts an item: comments hold numbers."""
    items: list[str] = []
    for line in cell.split("\n"):
        marker = f"{len(items) + 1}."
        if line.startswith(f"{marker} ") or line.rstrip() == marker:
            items.append(line.removeprefix(marker))
        elif items:
            items[-1] += f"\n{line}"
    return [item.strip() for item in items]
