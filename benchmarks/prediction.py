"""How fast the default model predicts with six rules, beside ONNX Runtime and Detoxify."""

import typer
from harness import record, run

import hsd
from hsd.models.definitions.plain import plain
from hsd.models.definitions.readers import ENGLISH
from hsd.project import shipped

ONE_THREAD = {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
# As on a laptop with neither AVX-512 nor VNNI.
AVX2 = {"HSD_FP32": "1", "ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2"}


def main(tweets: int = 500, comments: int = 80) -> None:
    short, long = (hsd.load_corpus(name).frame("test")["text"] for name in ("hateval", "trac"))
    long = long[long.str.len().between(400, 1600)]
    rules = {"definitions": str(shipped("examples") / "comments.yaml"), "multi_label": True}
    ours = {"method": "DefinitionClassifier", "settings": rules, "texts": [], "labels": []}
    for corpus, texts in {"tweets": short[:tweets], "long comments": long[:comments]}.items():
        job = {"test": texts.drop_duplicates().tolist()}
        # ONNX Runtime gets the texts as our encoder does, with their links and names shortened.
        shortened = {"test": [plain(text) for text in job["test"]], "encoder": ENGLISH.encoder}
        contenders = {
            "hsd": ("ours", job | ours, {}),
            "ONNX Runtime int8": ("runtime", shortened, {}),
            "Detoxify": ("detoxifying", job, {}),
            "hsd, two threads": ("ours", job | ours, {"OMP_NUM_THREADS": "2"}),
            "hsd, AVX2": ("ours", job | ours, AVX2),
        }
        rows = []
        for name, (script, own, settings) in contenders.items():
            found = run(script, own, ONE_THREAD | settings)
            speed = len(job["test"]) / found["predict_seconds"]
            ready = found["load_seconds"] + found["fit_seconds"]
            rows.append(
                {
                    "contender": name,
                    "corpus": corpus,
                    "texts_per_second": speed,
                    "seconds_to_load": ready,
                    "threads": int((ONE_THREAD | settings)["OMP_NUM_THREADS"]),
                }
            )
        record("prediction", rows)


if __name__ == "__main__":
    typer.run(main)
