"""GridSearchCV over the plain TF-IDF pipeline, on the folds that hsd's search uses."""

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import FeatureUnion, Pipeline
from sklearn.svm import LinearSVC
from timing import JOB, report


def features(tf: str, idf: str) -> FeatureUnion:
    weighting = {"sublinear_tf": tf == "log", "use_idf": idf == "idf"}
    words = TfidfVectorizer(token_pattern=JOB["word"], ngram_range=(1, 2), **weighting)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), **weighting)
    return FeatureUnion([("words", words), ("characters", characters)])


grid = JOB["settings"]["grid"]
svm = LinearSVC(class_weight="balanced", random_state=0)
search = GridSearchCV(
    Pipeline([("features", "passthrough"), ("svm", svm)]),
    {
        "features": [features(tf, idf) for tf in grid["tf"] for idf in grid["idf"]],
        "svm__C": grid["C"],
    },
    scoring="f1_macro",
    cv=JOB["folds"],
)
report(
    lambda _: search.fit(JOB["texts"], JOB["labels"]), lambda fitted: fitted.predict(JOB["test"])
)
