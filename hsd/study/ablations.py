"""Does the joint embedding use its definitions at all, and do they do it harm?"""

from dataclasses import replace
from functools import partial
from typing import Any

import pandas as pd

from hsd.models import MeanProtoNet
from hsd.study import rewording
from hsd.study.study import Models, Study
from hsd.study.verdicts import Side, difference, differences, outcome

METHOD, MEAN_POOLING = "JE_ProtoNet", "mean pooling"
BLANK = "blank definitions in fine-tuning"
ALL_BLANK = {METHOD: "none", "JE_ProtoNet_CLS": "support"}  # a head has no support texts
REWORDINGS = {
    "shuffled definitions": rewording.shuffled,
    "meaningless definitions": rewording.meaningless,
}


def without_definitions(study: Study, models: Models, in_meta_training: bool) -> pd.DataFrame:
    """JE_ProtoNet with each kind of wrong definitions, and a ProtoNet with mean pooling.

    With `in_meta_training`, each is meta-trained so too. Otherwise only fine-tuning changes,
    and mean pooling runs if `models` has ProtoNet, from whose checkpoint it starts.
    """
    joint = {name: model for name, model in models.items() if name == METHOD}
    ks, tables = study.parameters.ablation_ks, []
    meta_trains_anew = in_meta_training and any(model.pretrains_on for model in joint.values())
    for variant, reword in REWORDINGS.items():
        corpora = None
        if meta_trains_anew and study.few_shot_plan.training:
            corpora = rewording.reworded_corpora(study.few_shot_plan.other_corpora, reword)
        edit = partial(rewording.reworded, reword=reword, pretraining=corpora)
        tables.append(study.few_shot(joint, variant, ks, edit=edit))
    if joint and (in_meta_training or "ProtoNet" in models):
        plain = {METHOD: _mean_pooled(study, joint[METHOD], in_meta_training)}
        tables.append(study.few_shot(plain, MEAN_POOLING, ks))
    return pd.concat(tables, ignore_index=True)


def blank_in_fine_tuning(study: Study, models: Models) -> pd.DataFrame:
    """The joint embeddings, meta-trained as written, and fine-tuned on texts as they are tested."""
    tables = [
        study.few_shot(
            {name: models[name]} if name in models else {},
            BLANK,
            study.parameters.ablation_ks,
            edit=partial(replace, after_pretraining={"labels_on": labels_on}),
        )
        for name, labels_on in ALL_BLANK.items()
    ]
    return pd.concat(tables, ignore_index=True)


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """Each change's F1 less that with the real definitions, over the K that the change ran at."""
    tests = {}
    for variant in (*REWORDINGS, MEAN_POOLING):
        runs = results[(results["method"] == METHOD) & (results["variant"] == variant)]
        if ks := sorted(runs["k"].unique()):
            tests[variant,] = difference((Side(METHOD, ks, variant), Side(METHOD, ks)), results)
    findings = [outcome(test, "better", "worse") for test in tests.values() if test]
    return differences(tests, [f"{METHOD} with"]).assign(finding=findings)


def _mean_pooled(study: Study, joint: Any, in_meta_training: bool) -> MeanProtoNet:
    """It trains as the joint embedding does, unless it starts from ProtoNet's checkpoint."""
    given = joint.get_params() | {"checkpoint": None}
    if not in_meta_training:
        given |= study.parameters.model("ProtoNet").pretraining_settings()
        given["meta_pooling"] = "first"
    return MeanProtoNet.from_shared(given)
