import ast
import re

import nbformat
import pytest

from hsd import HsdError
from hsd.models import FAMILIES
from hsd.project import PACKAGE
from hsd.study import Study
from hsd.study.presets import Preset, notebook_values

SHIPPED = sorted(path.stem for path in (PACKAGE.parent / "params").glob("*.yaml"))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sedes": 3}, "Did you mean 'seeds'"),
        ({"learning_rat": 1}, "Did you mean 'learning_rate'"),
        ({"methods": ["Protonett"]}, "Did you mean 'ProtoNet'"),
        ({"corpora": ["hatexplane"]}, "Did you mean 'hatexplain'"),
        ({"training_corpora": {"davidsen": 5}}, "Did you mean 'davidson'"),
        ({"settings": {"MLDg": {}}}, "Did you mean 'MLDG'"),
        ({"settings": {"MLDG": {"bta": 1}}}, "Did you mean 'beta'"),
        ({"tune": {"svm": {"c": [1]}}}, "Did you mean 'C'"),
        ({"epochs": -1}, "epochs=-1"),
        ({"learning_rate": "fast"}, "learning_rate='fast'"),
        ({"seeds": 0}, "seeds cannot be 0"),
        ({"ks": []}, "ks cannot be"),
        ({"folds": 1}, "folds cannot be 1"),
        ({"cleaning": "tweets"}, "cleaning cannot be 'tweets'"),
        ({"notes": {"svm, nural": "A note."}}, "Did you mean 'neural'"),
        ({"corpus_files": {"mine": {"file": "a.csv"}}}, "definitions: Field required"),
        ({"estimators": {"svm": "mine:Mine"}}, "one of hsd's own names"),
        ({"estimators": {"mine": "mine.Mine"}}, "module:name"),
        ({"estimators": {"mine": "nowhere:Mine"}}, "No module named 'nowhere'"),
        ({"estimators": {"mine": "math:pi"}}, "does not give a scikit-learn estimator"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(HsdError, match=message):
        Study("demo", **changes)


def test_yaml_numbers_mean_what_they_say(project):
    (project / "mine.yaml").write_text(
        "learning_rate: 2e-5\nsettings: {MLDG: {head_learning_rate: {'16': 1e-3}}}\nseeds: 2"
    )
    parameters = Study("mine.yaml").parameters
    model = parameters.model("MLDG")
    assert (model.learning_rate, model.head_learning_rate) == (2e-5, {16: 1e-3})
    assert parameters.seeds == [0, 1]


def test_papermill_strings_mean_what_they_say():
    given = {"ks": "[2, 4]", "methods": "MLDG,svm", "learning_rate": "2e-5", "corpora": "fox"}
    given |= {"trainable_layers": None, "settings": "{svm: {class_weight: null}}"}
    cell = "# Parameters\n" + "\n".join(f"{name} = {value!r}" for name, value in given.items())
    parameters = Study(**notebook_values(given | {"In": [cell], "seeds": None})).parameters
    assert (parameters.ks, parameters.corpora) == ([2, 4], ["fox"])
    assert parameters.methods == ["MLDG", "svm"]
    assert parameters.model("MLDG").learning_rate == 2e-5
    assert parameters.model("MLDG").trainable_layers is None  # set, where the preset has 1
    assert parameters.seeds == [0, 1, 2]  # left to the preset
    assert parameters.model("svm").class_weight is None
    assert notebook_values({"In": ["# Parameters\nx = 'false'"], "x": "false"}) == {"x": False}


def test_only_the_first_cell_sets_parameters():
    first = 'preset = "demo"\nmethods = ["svm"]\nks = None\nepochs = 2'
    later = 'grid = {"C": [9]}\nfolds = 7'
    history = [first + "\nseeds = 9", "# Parameters\nout = 'old'", later, first, "study = ..."]
    namespace = {"In": history}
    for cell in history:
        exec(cell, namespace)
    assert notebook_values(namespace) == {"preset": "demo", "methods": ["svm"], "epochs": 2}
    with pytest.raises(HsdError, match="Did you mean 'seeds'"):
        Study.from_notebook(
            "any", {"In": ["preset = 'demo'\nsedes = 3"], "preset": "demo", "sedes": 3}
        )


@pytest.mark.parametrize("name", [*Preset.read("demo").notebooks, "fidelity", "rates"])
def test_the_examples_in_a_first_cell_work(name):
    cells = nbformat.read(PACKAGE.parent / "notebooks" / f"{name}.ipynb", 4).cells
    source = next(cell.source for cell in cells if cell.cell_type == "code")
    preset = re.match('preset = "(.*?)"', source)[1]
    examples = re.findall(r"^(\w+) = None .*such as (\[.*\]|\{.*\}|\d+|\".*\")", source, re.M)
    assert len(examples) == source.count("such as")
    for parameter, example in examples:
        study = Study(preset, name, **{parameter: ast.literal_eval(example)})
        if parameter == "ks" and preset == "demo":
            assert study.few_shot_plan.draw(study.corpora[0], max(study.parameters.ks), 0).labels


def test_ablations_follow_a_change_of_corpora_or_ks():
    changed = Study("laptop", "classic_ml", corpora="davidson", ks=[24, 256]).parameters
    assert changed.ablation_corpora == ["davidson"]
    assert (changed.control_ks, changed.ablation_ks) == ([24], [24])
    assert Study("laptop", "classic_ml", corpora="davidson,fox").parameters.ablation_corpora == [
        "fox"
    ]
    assert Study("laptop", ks=[16], ablation_ks=[64]).parameters.ablation_ks == [64]


@pytest.mark.parametrize("folder", ["notebooks", "outputs/mine"])
def test_relative_paths_start_from_the_project(project, write_params, monkeypatch, folder):
    (project / folder).mkdir(parents=True)
    (project / "weights").mkdir()
    labels = Study("demo").corpora[0].definitions
    write_params("words", **dict.fromkeys(labels, "It is reworded."))
    params = write_params(extends="demo.yaml", definitions="words.yaml", encoder="weights")
    monkeypatch.chdir(project / folder)
    study = Study(params, out="here")
    assert study.parameters.out.resolve() == project / "here"
    assert (project / "weights").samefile(study.parameters.model("ProtoNet").encoder)
    assert set(study.few_shot_plan.held_out[0].definitions.values()) == {"It is reworded."}


def test_a_later_layer_wins(write_params):
    write_params("base", epochs=7, out="base", settings={"MLDG": {"epochs": 8, "beta": 2}})
    child = write_params(extends="base.yaml", settings={"MLDG": {"beta": 3}})
    parameters = Study(child).parameters
    assert parameters.model("ProtoNet").epochs == 7
    assert (parameters.model("MLDG").epochs, parameters.model("MLDG").beta) == (8, 3)
    assert Study(child, epochs=1).parameters.model("MLDG").epochs == 1
    assert parameters.out.as_posix() == "outputs/mine"


def test_a_family_shares_settings_that_a_methods_own_override():
    given = {"MLDG": {"epochs": 2}, "define_your_terms": {"epochs": 7, "beta": 3}}
    parameters = Study("paper", settings=given).parameters
    assert [parameters.model(name).epochs for name in ("ProtoNet", "MLDG")] == [7, 2]
    assert parameters.model("roberta_finetuned").epochs == 3
    with pytest.raises(HsdError, match="Did you mean 'dropout'"):
        Study("paper", settings={"neural": {"dropuot": 0}})


def test_hatebert_never_takes_the_shared_encoder():
    assert Study("demo").parameters.model("HateBERT").encoder == "GroNLP/hateBERT"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("ks: [1", "not valid YAML"),
        ("- 1", "must map"),
        ("extends: mine.yaml", "extends itself"),
        ("notebooks: 3", "must map each notebook"),
    ],
)
def test_a_broken_params_file(project, content, message):
    (project / "mine.yaml").write_text(content)
    with pytest.raises(HsdError, match=message):
        Study("mine.yaml")


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_study_is_valid(name):
    preset = Preset.read(name)
    assert all(preset.parameters(notebook, {}).corpora for notebook in preset.notebooks)


def test_the_papers_setting():
    paper, opened = Study("paper").parameters, Study("paper-open").parameters
    assert sum(paper.training_corpora.values()) == 82_000
    assert (paper.ks, len(paper.seeds)) == ([16, 32, 64, 128, 256], 5)
    for name in FAMILIES["define_your_terms"]:
        model = paper.model(name)
        defaults = type(model)().get_params()
        changed = {k for k, v in model.get_params().items() if v != defaults[k]}
        assert changed <= {"meta_shots"}  # a list here, and a tuple by default
        assert opened.model(name).get_params() == model.get_params()
    assert paper.model("MLDG").meta_shots == [16, 32, 64, 128]
    assert "left out" in opened.notes["define_your_terms"]
