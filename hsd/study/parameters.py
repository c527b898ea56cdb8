"""A study's parameters, checked before any work starts."""

from collections.abc import Iterator, Mapping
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

from hsd.data import CATALOGUE
from hsd.data.cleaning import Style
from hsd.errors import HsdError, unknown
from hsd.models import FAMILIES, METHODS, method_class
from hsd.models.estimator import checked_settings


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
    """See docs/parameters.md. `shared` holds the method settings that were given at top level."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    out: Path = Path("outputs/scratch")
    note: str = ""
    cluster: str | None = None
    dry_run: bool = False
    methods: Annotated[Names, Field(min_length=1)] | None = None
    corpora: Names = []
    training_corpora: Annotated[dict[str, PositiveInt | None], BeforeValidator(_as_sizes)] = {}
    definitions: Path | None = None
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
    shared: dict[str, Any] = {}

    def needed_corpora(self) -> list[str]:
        auxiliary = [own.get("auxiliary") for own in (self.shared, *self.settings.values())]
        named = [*self.corpora, *self.training_corpora, *self.other_auxiliaries, *auxiliary]
        return list(dict.fromkeys(name for name in named if isinstance(name, str)))

    def model(self, name: str, **changes: Any) -> Any:
        """The named method, with the shared settings, then its own, then `changes`."""
        cls = method_class(name)
        given = METHODS[name][1] | _taken(name, self.shared) | self.settings.get(name, {})
        return cls(**checked_settings(cls, given | changes))

    def grid(self, name: str) -> dict[str, list[Any]]:
        """The values to choose from for each of the named method's tuned settings."""
        return {
            key: [getattr(self.model(name, **{key: value}), key) for value in values]
            for key, values in self.tune.get(name, {}).items()
        }


STUDY_NAMES = set(Parameters.model_fields) - {"shared"}


def setting_names() -> set[str]:
    """Settings that some method has. The protocols set the seed and the definitions themselves."""
    names = {key for name in METHODS for key in method_class(name)._get_param_names()}
    return names - {"random_state", "definitions"}


def merge(*layers: Mapping[str, Any]) -> Parameters:
    """Check and combine layers of parameters. A later layer wins, setting by setting."""
    values: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    settings: dict[str, dict[str, Any]] = {}
    for layer in layers:
        for key, value in layer.items():
            if key in STUDY_NAMES:
                values[key] = value
            elif key in setting_names():
                shared[key] = value
                for name, own in settings.items():
                    if key not in METHODS[name][1]:
                        _unset(own, key)
            else:
                raise unknown("parameter", key, STUDY_NAMES | setting_names())
        for name, own in _per_method(_validated({"settings": layer.get("settings") or {}})):
            for key in own:
                _unset(settings.setdefault(name, {}), key)
            settings[name] = settings.get(name, {}) | own
    parameters = _validated(values | {"settings": settings, "shared": shared})
    _check_names(parameters)
    return parameters


def _unset(settings: dict[str, Any], key: str) -> None:
    """Make way for a later value, which an earlier grid would otherwise search over and discard."""
    settings.pop(key, None)
    if isinstance(grid := settings.get("grid"), Mapping):
        settings["grid"] = {name: values for name, values in grid.items() if name != key} or None


def _per_method(parameters: Parameters) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each family's `settings` for each of its methods, and then the methods' own."""
    for name in sorted(parameters.settings, key=lambda name: name not in FAMILIES):
        given = parameters.settings[name]
        if name in METHODS:
            yield name, given
        elif name in FAMILIES:
            known = {key for own in FAMILIES[name] for key in method_class(own)._get_param_names()}
            for key in given.keys() - known:
                raise unknown(f"{name} setting", key, known)
            yield from ((own, _taken(own, given)) for own in FAMILIES[name])
        else:
            raise unknown("method or family", name, [*METHODS, *FAMILIES])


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
        raise HsdError(f"{name} cannot be {values[name]!r}. {first['msg']}.") from None


def _check_names(parameters: Parameters) -> None:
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
        if corpus not in CATALOGUE:
            raise unknown("corpus", corpus, CATALOGUE)
    named = [*(parameters.methods or []), *parameters.main_methods, *parameters.settings]
    for name in [*named, *parameters.tune, *(METHODS if parameters.shared else [])]:
        parameters.model(name)
        parameters.grid(name)
    for name, candidates in parameters.sweep.items():
        for changes in candidates:
            parameters.model(name, **changes)
