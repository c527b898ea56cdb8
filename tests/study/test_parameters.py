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
    assert "left out" in opened.note
