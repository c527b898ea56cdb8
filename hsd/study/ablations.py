"""Does the joint embedding use its definitions at all?"""

from functools import partial
from typing import Any

import pandas as pd

from hsd.metrics import equivalent
from hsd.models import MeanProtoNet
from hsd.study import rewording
from hsd.study.study import Models, Study
from hsd.study.verdicts import LEVEL, NO_DIFFERENCE, SMALL, Side, difference, differences

METHOD = "JE_ProtoNet"
SUPPORT_ONLY, MEAN_POOLING = "support only", "mean pooling"
REWORDINGS = {
    "shuffled definitions": rewording.shuffled,
    "meaningless definitions": rewording.meaningless,
}


def without_definitions(study: Study, models: Models, in_meta_training: bool) -> pd.DataFrame:
    """JE_ProtoNet with each kind of wrong definitions, and a ProtoNet with mean pooling.

    With `in_meta_training`, each is meta-trained so too, and the wrong definitions are also tried
    on support texts alone. Otherwise they start from checkpoints that the study has already.
    """
    joint, ks = (
        {name: m for name, m in models.items() if name == METHOD},
        study.parameters.ablation_ks,
    )
    plain = {name: _mean_pooled(study, model, in_meta_training) for name, model in joint.items()}
    tables = [study.few_shot(plain, MEAN_POOLING, ks)]
    readings = {"": joint}
    if in_meta_training:
        readings[SUPPORT_ONLY] = study.changed(joint, labels_on="support")
    for reading, own in readings.items():
        for name, reword in REWORDINGS.items():
            edit = partial(rewording.reworded, reword=reword, in_pretraining=in_meta_training)
            tables.append(study.few_shot(own, _variant(name, reading), ks, edit=edit))
    return pd.concat(tables, ignore_index=True)


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """Each change's F1 less that with the real definitions, over the K that the changes ran at."""
    ks = sorted(results.loc[results["variant"] == MEAN_POOLING, "k"].unique())
    tests = {}
    for reading in ("", SUPPORT_ONLY) if ks else ():
        changes = {name: _variant(name, reading) for name in REWORDINGS}
        for name, variant in (changes | {MEAN_POOLING: MEAN_POOLING}).items():
            pair = Side(METHOD, ks, variant), Side(METHOD, ks, reading)
            tests[reading or "as written", name] = difference(pair, results)
    findings = [_finding(test) for test in tests.values() if test]
    return differences(tests, [METHOD, "change"]).assign(finding=findings)


def _variant(name: str, reading: str) -> str:
    return f"{name}, {reading}" if reading else name


def _finding(test: Any) -> str:
    if test.p_value < LEVEL:
        return "better" if test.difference > 0 else "worse"
    return NO_DIFFERENCE if equivalent(test, SMALL) else "cannot tell"


def _mean_pooled(study: Study, joint: Any, in_meta_training: bool) -> MeanProtoNet:
    """It trains as the joint embedding does, unless it starts from ProtoNet's checkpoint."""
    given = joint.get_params() | {"checkpoint": None}
    if not in_meta_training:
        given |= study.parameters.model("ProtoNet").pretraining_settings()
        given["meta_pooling"] = "first"
    return MeanProtoNet(
        **{name: given[name] for name in given.keys() & MeanProtoNet().get_params()}
    )
