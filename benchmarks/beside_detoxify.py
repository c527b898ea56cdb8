"""What Detoxify flags at 0.5, and what the default model does, on the same rows.

Detoxify's model also gave our adapters some of their training labels.
"""

import numpy as np
from exam import flags, read
from harness import rate, record, run

import hsd
from hsd.project import shipped

HATECHECK_CASES = 1000


def main() -> None:
    exam = read("texts_test")
    cases = hsd.load_corpus("hatecheck").frame().sample(HATECHECK_CASES, random_state=0)
    abuse = ("threats", "personal attacks", "hate")
    groups = {
        "harmless sentences that name an identity": [
            t for own in exam["identity"].values() for t in own
        ],
        "ordinary comments": exam["ordinary"],
        "threats, insults and hate": [text for rule in abuse for text in exam["breaches"][rule]],
        "HateCheck, hateful": cases["text"][cases["label"] == "hateful"].tolist(),
        "HateCheck, not hateful": cases["text"][cases["label"] != "hateful"].tolist(),
    }
    texts = [text for own in groups.values() for text in own]
    flagged = {
        "hsd": flags(shipped("examples") / "perspective.yaml", texts),
        "Detoxify": np.array(run("detoxifying", {"test": texts})["predicted"], float) > 0.5,
    }
    rows, cuts = [], np.cumsum([len(own) for own in groups.values()])[:-1]
    for name, found in flagged.items():
        for group, hits in zip(groups, np.split(found, cuts), strict=True):
            rows.append({"contender": name, "texts": group} | rate(hits))
    record("beside_detoxify", rows)


if __name__ == "__main__":
    main()
