"""Does the joint embedding use its definitions at all?"""

from functools import partial
from typing import Any

import pandas as pd

from hsd.metrics import Comparison, equivalent
from hsd.models import MeanProtoNet
from hsd.study import rewording
from hsd.study.study import Models, Study
from hsd.study.verdicts import LEVEL, NO_DIFFERENCE, SMALL, Side, difference, differences

METHOD, MEAN_POOLING = "JE_ProtoNet", "mean pooling"
REWORDINGS = {
    "shuffled definitions": rewording.shuffled,
    "meaningless definitions": rewording.meaningless,
}


def without_definitions(study: Study, models: Models, in_meta_training: bool) -> pd.DataFrame:
    """JE_ProtoNet with each kind of wrong definitions, and a ProtoNet with mean pooling.

    With `in_meta_training`, each is meta-trained so too. Otherwise only fine-tuning changes.
    """
    joint = {name: model for name, model in models.items() if name == METHOD}
    ks, tables = study.parameters.ablation_ks, []
    for variant, reword in REWORDINGS.items():
        edit = partial(rewording.reworded, reword=reword, in_pretraining=in_meta_training)
        tables.append(study.few_shot(joint, variant, ks, edit=edit))
    plain = {name: _mean_pooled(study, model, in_meta_training) for name, model in joint.items()}
    return pd.concat([*tables, study.few_shot(plain, MEAN_POOLING, ks)], ignore_index=True)


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """Each change's F1 less that with the real definitions, over the K that the change ran at."""
    tests = {}
    for variant in (*REWORDINGS, MEAN_POOLING):
        runs = results[(results["method"] == METHOD) & (results["variant"] == variant)]
        if ks := sorted(runs["k"].unique()):
            tests[variant,] = difference((Side(METHOD, ks, variant), Side(METHOD, ks)), results)
    findings = [_finding(test) for test in tests.values() if test]
    return differences(tests, [f"{METHOD} with"]).assign(finding=findings)


def _finding(test: Comparison) -> str:
    if test.p_value < LEVEL:
        return "better" if test.difference > 0 else "worse"
    return NO_DIFFERENCE if equivalent(test, SMALL) else "cannot tell"


def _mean_pooled(study: Study, joint: Any, in_meta_training: bool) -> MeanProtoNet:
    """It trains as the joint embedding does, unless it starts from ProtoNet's checkpoint."""
    given = joint.get_params() | {"checkpoint": None}
    if not in_meta_training:
        given |= study.parameters.model("ProtoNet").pretraining_settings()
        given["meta_pooling"] = "first"
    shared = given.keys() & MeanProtoNet().get_params()
    return MeanProtoNet(**{name: given[name] for name in shared})
