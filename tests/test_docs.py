"""The manual's Python examples run, and its links lead somewhere."""

import re
import shutil

import pandas as pd
import pytest

from hsd import project
from hsd.models.definitions.classifier import DefinitionClassifier

ROOT = project.PACKAGE.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_run(page, tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A folder of a hub model's name stands in for it.
    for name in project.COURSE_ENCODERS:
        shutil.copytree(tiny_encoder, name)
    monkeypatch.setattr(DefinitionClassifier, "checkpoint_file", None)
    shutil.copytree(project.shipped("examples"), "examples")
    labels = ["threat", "insult", "hate", "none of these", None] * 4
    pd.DataFrame({"text": [f"post {'ab' * n}" for n in range(20)], "label": labels}).to_csv(
        "comments.csv"
    )
    names = {}
    for code in re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M):
        exec(code, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
