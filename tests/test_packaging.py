"""What is stated in two files says the same in both."""

import re
import tomllib

import yaml

from hsd import project
from hsd.data import CATALOGUE
from hsd.models.table import METHODS, make_method
from hsd.nn.hub import PINNED

ROOT = project.PACKAGE.parent


def text(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_the_conda_environment_has_our_python_and_gensim():
    package = tomllib.loads(text("pyproject.toml"))["project"]
    python, gensim, *_ = yaml.safe_load(text("environment.yml"))["dependencies"]
    assert python == f"python={text('.python-version').strip()}"
    assert [gensim] == package["optional-dependencies"]["word2vec"]


def test_the_slurm_recipe_downloads_every_methods_encoder():
    listed = " ".join(re.findall(r"^hsd download (.*)", text("docs/scale.md"), re.M)).split()
    used = {str(make_method(name).get_params().get("encoder")) for name in METHODS}
    assert {name for name in used if "/" in name} | set(PINNED) == set(listed)


def test_the_manual_gives_each_corpus_its_terms():
    rows = re.findall(r"^\| `(\w+)` \|.*\| (yes |no |)\| [^|]+ \|$", text("docs/corpora.md"), re.M)
    words = {True: "yes ", False: "no ", None: ""}
    for name, entry in CATALOGUE.items():
        assert entry.embedded or (name, words[entry.commercial]) in rows
