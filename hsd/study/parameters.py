"""A study's parameters, checked before any work starts."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
)
from sklearn.base import BaseEstimator, clone

from hsd.data import CATALOGUE, Corpus, load_corpus, require
from hsd.data.cleaning import Style
from hsd.errors import HsdError, unknown
from hsd.files.definitions import read_yaml
from hsd.models import FAMILIES, METHODS, method_class
from hsd.models.estimator import checked_settings
from hsd.study.own_work import CorpusFile, imported


def _as_list(value: Any) -> Any:
    """One value, or several with commas between, as `-p` gives them."""
    if isinstance(value, str):
        value = [item.strip() for item in value.split(",")]
    items = [value] if isinstance(value, int) else value
    return list(dict.fromkeys(items)) if isinstance(items, list | tuple | range) else items


def _as_seeds(value: Any) -> Any:
    return list(range(value)) if isinstance(value, int) else _as_list(value)


def _as_sizes(value: Any) -> Any:
    return value if isinstance(value, Mapping) else dict.fromkeys(_as_list(value))


Names = Annotated[list[str], BeforeValidator(_as_list)]
Shots = Annotated[list[NonNegativeInt], BeforeValidator(_as_list)]


class Parameters(BaseModel):
    """See docs/parameters.md."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    out: Path = Path("outputs/scratch")
    note: str = ""
    notes: dict[str, str] = {}
    fidelity: Path | None = None
    follow_up: Path | None = None
    cluster: str | None = None
    dry_run: bool = False
    stored_only: bool = False
    methods: Annotated[Names, Field(min_length=1)] | None = None
    corpora: Names = []
    training_corpora: Annotated[dict[str, PositiveInt | None], BeforeValidator(_as_sizes)] = {}
    corpus_files: dict[str, CorpusFile] = {}
    estimators: dict[str, str] = {}
    definitions: Path | dict[str, Any] | None = None
    cleaning: Style | None = None
    ks: Annotated[Shots, Field(min_length=1)] = [16, 32, 64, 128, 256]
    control_ks: Shots = []
    ablation_ks: Shots = []
    seeds: Annotated[list[NonNegativeInt], BeforeValidator(_as_seeds), Field(min_length=1)] = [0]
    folds: Annotated[int, Field(ge=2)] = 10
    slow_folds: PositiveInt | dict[str, PositiveInt] | None = None
    ablation_corpora: Names = []
    main_methods: Names = []
    other_auxiliaries: Names = []
    test_size: PositiveInt | dict[str, PositiveInt] | None = None
    validation_shots: PositiveInt = 64
    score_on: Literal["test", "validation"] = "test"
    tune: dict[str, dict[str, list[Any]]] = {}
    sweep: dict[str, list[dict[str, Any]]] = {}
    settings: dict[str, dict[str, Any]] = {}

    shared: dict[str, Any] = {}  # the method settings that were given at top level
    overridden: dict[str, Any] = {}  # what was set after the notes were written
    project: Path = Path()  # where relative paths start

    def needed_corpora(self) -> list[str]:
        """Those of the catalogue."""
        auxiliary = [own.get("auxiliary") for own in (self.shared, *self.settings.values())]
        named = [*self.corpora, *self.training_corpora, *self.other_auxiliaries, *auxiliary]
        known = (name for name in named if isinstance(name, str) and name not in self.corpus_files)
        return list(dict.fromkeys(known))

    def load(self, names: Iterable[str]) -> list[Corpus]:
        """The named corpora, from the catalogue or `corpus_files`, with any other `definitions`."""
        require([name for name in names if name not in self.corpus_files])
        reworded = self._reworded()
        return [
            self.corpus_files[name].load(name, self.project, reworded.get(name))
            if name in self.corpus_files
            else load_corpus(name, {name: reworded[name]} if name in reworded else None)
            for name in names
        ]

    def _reworded(self) -> Mapping[str, Any]:
        """By corpus. Definitions that name no corpus are for those that are scored."""
        given = self.definitions or {}
        if isinstance(given, Path):
            given = read_yaml(self.project / given.expanduser())
        nested = isinstance(given, Mapping) and all(
            isinstance(own, Mapping) and "definition" not in own for own in given.values()
        )
        if not nested:
            return dict.fromkeys(self.corpora, given)
        for name in given.keys() - {*CATALOGUE, *self.corpus_files}:
            raise unknown("corpus in the definitions:", name, [*CATALOGUE, *self.corpus_files])
        return given

    def model(self, name: str, **changes: Any) -> Any:
        """The named method, with the shared settings, then its own, then `changes`."""
        if name in self.estimators:
            return self._own_model(name, self.settings.get(name, {}) | changes)
        if name not in METHODS:
            raise unknown("method", name, [*METHODS, *self.estimators])
        cls = method_class(name)
        given = METHODS[name][1] | _taken(name, self.shared) | self.settings.get(name, {})
        return cls(**checked_settings(cls, given | changes))

    def _own_model(self, name: str, changes: dict[str, Any]) -> Any:
        """A subclass of one of our methods starts from this study's settings for that method."""
        named = imported(self.estimators[name], self.project)
        model = named() if callable(named) else named
        if not isinstance(model, BaseEstimator):
            raise HsdError(f"{self.estimators[name]} does not give a scikit-learn estimator.")
        plain = {method_class(own): own for own in METHODS if not METHODS[own][1]}
        parents = [plain[cls] for cls in type(model).__mro__ if cls in plain and callable(named)]
        inherited = self.shared | (self.settings.get(parents[0], {}) if parents else {})
        known = model.get_params()
        for key in changes.keys() - known.keys():
            raise unknown(f"{name} setting", key, known)
        given = {key: value for key, value in inherited.items() if key in known} | changes
        direct = {key: value for key, value in given.items() if key in model._get_param_names()}
        return clone(model).set_params(**given | checked_settings(type(model), direct))

    def grid(self, name: str) -> dict[str, list[Any]]:
        """The values to choose from for each of the named method's tuned settings."""
        return {
            key: [self.model(name, **{key: value}).get_params()[key] for value in values]
            for key, values in self.tune.get(name, {}).items()
        }


STUDY_NAMES = set(Parameters.model_fields) - {"shared", "overridden", "project"}
COMBINED = ("notes", "corpus_files", "estimators")  # a later layer adds to these, or clears them


def setting_names() -> set[str]:
    """Settings that some method has. The protocols set the seed and the definitions themselves."""
    names = {key for name in METHODS for key in method_class(name)._get_param_names()}
    return names - {"random_state", "definitions"}


def subjects(*keys: str) -> set[str]:
    """The names in keys of `notes`, which have commas between them."""
    return {name for key in keys for name in _as_list(key)}


def merge(*layers: Mapping[str, Any], project: Path = Path()) -> Parameters:
    """Check and combine layers of parameters. A later layer wins, setting by setting."""
    values: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    settings: dict[str, dict[str, Any]] = {}
    for layer in layers:
        for key, value in layer.items():
            if key in COMBINED and isinstance(value, Mapping):
                values[key] = {**values.get(key, {}), **value}
            elif key in COMBINED and value is None:
                values[key] = {}
            elif key in STUDY_NAMES:
                values[key] = value
            elif key in setting_names():
                shared[key] = value
                for name, own in settings.items():
                    if name not in METHODS or key not in METHODS[name][1]:
                        _unset(own, key)
            else:
                raise unknown("parameter", key, STUDY_NAMES | setting_names())
        for name, own in _per_method(_validated({"settings": layer.get("settings") or {}})):
            for key in own:
                _unset(settings.setdefault(name, {}), key)
            settings[name] = settings.get(name, {}) | own
        if "ks" in layer or "corpora" in layer:
            values |= {key: kept for key, kept in _followers(values).items() if key not in layer}
    for own in (shared, *settings.values()):
        own |= _local_weights(own, project)
    parameters = _validated(values | {"settings": settings, "shared": shared, "project": project})
    _check_names(parameters)
    return parameters.model_copy(update={"out": project / parameters.out.expanduser()})


def _followers(values: dict[str, Any]) -> dict[str, Any]:
    """Controls and ablations need the plain runs to compare with, so they follow those."""
    now = _validated({key: value for key, value in values.items() if key != "settings"})
    kept: dict[str, Any] = {
        key: [min(now.ks, key=lambda k: abs(k - old)) for old in shots]
        for key, shots in {"control_ks": now.control_ks, "ablation_ks": now.ablation_ks}.items()
    }
    if now.ablation_corpora:
        still_there = [name for name in now.ablation_corpora if name in now.corpora]
        kept["ablation_corpora"] = still_there or now.corpora[:1]
    return kept


def _local_weights(settings: Mapping[str, Any], project: Path) -> dict[str, str]:
    """Settings that name something in the project's folder. Other encoders are the hub's."""
    named = {key: settings[key] for key in ("encoder", "checkpoint") if settings.get(key)}
    paths = {key: project / str(name) for key, name in named.items()}
    return {key: str(path) for key, path in paths.items() if path.exists()}


def _unset(settings: dict[str, Any], key: str) -> None:
    """Make way for a later value, which an earlier grid would otherwise search over and discard."""
    settings.pop(key, None)
    if isinstance(grid := settings.get("grid"), Mapping):
        settings["grid"] = {name: values for name, values in grid.items() if name != key} or None


def _per_method(parameters: Parameters) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each family's `settings` for each of its methods, and then the methods' own."""
    for name in sorted(parameters.settings, key=lambda name: name not in FAMILIES):
        given = parameters.settings[name]
        if name in FAMILIES:
            known = {key for own in FAMILIES[name] for key in method_class(own)._get_param_names()}
            for key in given.keys() - known:
                raise unknown(f"{name} setting", key, known)
            yield from ((own, _taken(own, given)) for own in FAMILIES[name])
        else:
            yield name, given


def _taken(name: str, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that a method has, less those that define it, such as HateBERT's encoder."""
    free = set(method_class(name)._get_param_names()) - METHODS[name][1].keys()
    return {key: value for key, value in settings.items() if key in free}


def _validated(values: dict[str, Any]) -> Parameters:
    try:
        return Parameters(**values)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        part = f"{first['loc'][2]}: " if name == "corpus_files" and first["loc"][2:] else ""
        raise HsdError(f"{name} cannot be {values[name]!r}. {part}{first['msg']}.") from None


def _check_names(parameters: Parameters) -> None:
    corpora, methods = [*CATALOGUE, *parameters.corpus_files], [*METHODS, *parameters.estimators]
    for name in {*parameters.corpus_files, *parameters.estimators} & {*CATALOGUE, *METHODS}:
        raise HsdError(f"{name} is one of hsd's own names. Give yours another.")
    for name in parameters.settings.keys() - set(methods):
        raise unknown("method or family", name, [*methods, *FAMILIES])
    for name in subjects(*parameters.notes) - {*corpora, *methods, *FAMILIES}:
        raise unknown("subject of a note:", name, [*corpora, *methods, *FAMILIES])
    sized = [
        sizes for sizes in (parameters.test_size, parameters.slow_folds) if isinstance(sizes, dict)
    ]
    for corpus in chain(
        parameters.corpora,
        parameters.training_corpora,
        parameters.ablation_corpora,
        parameters.other_auxiliaries,
        *sized,
    ):
        if corpus not in corpora:
            raise unknown("corpus", corpus, corpora)
    named = [*(parameters.methods or []), *parameters.main_methods, *parameters.settings]
    named += [*parameters.estimators, *parameters.tune]
    for name in [*named, *(METHODS if parameters.shared else [])]:
        parameters.model(name)
        parameters.grid(name)
    for name, candidates in parameters.sweep.items():
        for changes in candidates:
            parameters.model(name, **changes)
