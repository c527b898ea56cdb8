"""What is stated in two files says the same in both."""

import re
import tomllib

import yaml

from hsd import project
from hsd.data import CATALOGUE
from hsd.models.table import METHODS, make_method
from hsd.nn.hub import PINNED

ROOT = project.PACKAGE.parent
CONDA_NAMES = {"huggingface_hub": "huggingface-hub", "pytorch": "torch"}


def text(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_the_conda_environment_has_pips_bounds():
    package = tomllib.loads(text("pyproject.toml"))["project"]
    wanted = package["dependencies"] + package["optional-dependencies"]["embeddings"]
    bounds = {requirement.partition(";")[0] for requirement in wanted}
    _python, *libraries, _pip, _hsd = yaml.safe_load(text("environment.yml"))["dependencies"]
    for library in libraries:
        name, _, bound = library.partition(">=")
        assert f"{CONDA_NAMES.get(name, name.removesuffix('-base'))}>={bound}" in bounds


def test_the_slurm_recipe_downloads_every_methods_encoder():
    listed = " ".join(re.findall(r"^hsd download (.*)", text("docs/scale.md"), re.M)).split()
    used = {str(make_method(name).get_params().get("encoder")) for name in METHODS}
    assert {name for name in used if "/" in name} | set(PINNED) == set(listed)


def test_the_manual_gives_each_corpus_its_terms():
    rows = re.findall(r"^\| `(\w+)` \|.*\| (yes |no |)\| [^|]+ \|$", text("docs/corpora.md"), re.M)
    words = {True: "yes ", False: "no ", None: ""}
    for name, entry in CATALOGUE.items():
        assert entry.embedded or (name, words[entry.commercial]) in rows
