"""Tables and their files, on made-up results whose truth is known."""

import csv
import shutil
import subprocess

import pandas as pd
import pytest

from hsd import metrics, plots
from hsd.study import Study, formats, published, tables

NAMES = ["=1+1", "'=1+1", "@a", "-b", "'quoted", "-1", "[x] & 5% of $y_1^2 #~\\{", "<b>"]


def test_table_2_sets_ours_beside_the_published(runs):
    ours = pd.concat([runs("MLDG", 0.4, ks=[256], noise=0), runs("mine", 0.5, ks=[256], noise=0)])
    whole = tables.few_shot(ours, {"HateBERT": "needs weights"})
    assert whole.columns.unique(0).tolist() == ["hatexplain", "covid (another split)"]
    assert whole["hatexplain"].loc[256].T.to_dict("list") == {
        "MLDG": ["0.400 ± 0.000", "0.569"],
        "mine": ["0.500 ± 0.000 ★", ""],
        "HateBERT (not run)": ["", "0.571"],
    }
    assert "Not run (needs weights): HateBERT." in whole.attrs["note"]


def test_table_3_repeats_the_papers_arithmetic(runs):
    row = tables.data_efficiency(runs("JE_ProtoNet_CLS", 0.687 / 2, noise=0)).loc["hatexplain", 256]
    assert row["F1 %, ours"] == 50
    assert (round(row["F1 %, published"]), round(row["size %"])) == (91, 5)


def test_fidelity_fails_below_the_allowance(runs):
    ours = runs("RoBERTa_untrained", 0.55, ks=[256], noise=0)  # published: 0.571 and 0.592
    assert tables.fidelity(ours)["within 0.03"].tolist() == [True, False]


def test_level_means_close_to_the_best_and_not_surely_below(folds):
    scores = {
        "best": [0.70, 0.72, 0.74],
        "level": [0.72, 0.70, 0.73],
        "always below": [0.69, 0.71, 0.73],
        "erratic": [0.30, 0.75, 0.60],
    }
    table = tables.standings(pd.concat(folds(name, own) for name, own in scores.items()))
    assert table["mark"].tolist() == ["★", "☆", "", ""]


def test_more_seeds_are_not_more_folds(folds):
    once = folds("A", [0.6, 0.7, 0.8])
    thrice = pd.concat(once.assign(seed=seed) for seed in range(3))
    assert tables.cross_validation(thrice).index[0] == ("A", "mine", "3 seeds of 3 folds")
    # The deviation is 0.0866, and t is 4.303 for three folds. Nine would give ± 0.067.
    assert tables.leaderboard(thrice).iloc[0, 0] == "0.700 ± 0.215"


def test_a_lone_fold_has_the_interval_of_its_test_rows(make_study, bayes):
    study = make_study(corpora="demo_tone", seeds=1, slow_folds=1)
    lone = study.cross_validation({"lone": bayes}, slow=True)
    predicted = study.store.predictions(lone["key"].item())
    gold = study.corpora[0].frame().set_index("id").loc[predicted.index, "label"]
    low, high = metrics.bootstrap_interval(gold, predicted, 1)
    board = tables.leaderboard(pd.concat([lone, study.cross_validation({"all": bayes})]))
    half = board.loc["lone"].item().split("± ")[1].split("†")[0]
    assert float(half) == pytest.approx((high - low) / 2, abs=0.01)
    assert "† ran only 1 fold." in board.attrs["note"]


def test_names_are_never_formulas_and_read_back_unchanged(folds):
    study = Study("demo")
    results = pd.concat(folds(name, [0.5, 0.6], variant=name) for name in NAMES)
    study.results.add(results.to_dict("records"), [{"method": "=2", "not_run": "+x"}])
    assert study.results.table()["method"].unique().tolist() == NAMES
    assert study.results.not_run() == {"=2": "+x"}

    named = pd.DataFrame([NAMES], pd.Index(["=a"], name="=b"), NAMES)
    shown = study.table("named", named, note="")
    assert "&lt;b&gt;" in shown.data
    folder = study.parameters.out
    assert formats.read_csv(folder / "tables/named.csv", index_col=0, dtype=str).equals(named)
    for file in folder.rglob("*.csv"):
        cells = [cell for row in csv.reader(file.read_text().splitlines()) for cell in row]
        assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} <= {"-1"}


def test_sizes_print_in_full():
    assert "16,118" in formats.as_html(pd.DataFrame({"size": [16118.0]}))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_the_latex_compiles(runs, project):
    results = pd.concat(runs(name, 0.5, ks=[16]) for name in NAMES)
    wordy = pd.DataFrame({"[a]": NAMES, "evidence": "A − B at K = 16–32\n" * 4})
    parts = [
        formats.as_latex(table, " ".join(NAMES)) for table in (tables.few_shot(results), wordy)
    ]
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    (project / "all.tex").write_text("\n".join([preamble, *parts, r"\end{document}"]), "utf-8")
    made = subprocess.run(
        ["pdflatex", "-halt-on-error", "all.tex"], capture_output=True, check=False
    )
    assert made.returncode == 0, made.stdout[-600:]
    assert r"$\pm$" in parts[0]
    assert b"Overfull" not in made.stdout


def test_a_figure_has_a_pdf_with_real_fonts_which_goes_with_its_runs(folds):
    study, results = Study("demo"), folds("svm", [0.5, 0.6], fit_seconds=None)
    study.figure("costs", plots.costs, results)
    pdf = (study.parameters.out / "figures/costs.pdf").read_bytes()
    assert b"/FontFile2" in pdf
    assert b"/Type3" not in pdf
    assert "this needs svm" in study.figure("costs", plots.costs, results[:0], needs="svm").data
    assert not list(study.parameters.out.glob("figures/*"))


def test_the_papers_line_is_drawn_only_beside_its_own_test_rows(runs):
    figure = plots.against_the_paper(runs("mine", 0.5)[::-1], published.best_few_shot())
    grey = {
        axis.get_title().split()[0]: [line for line in axis.lines if line.get_color() == "grey"]
        for axis in figure.axes
    }
    assert [(corpus, len(lines)) for corpus, lines in grey.items()] == [
        ("hatexplain", 1),
        ("covid", 0),
    ]
    assert list(grey["hatexplain"][0].get_ydata())[-1] == 0.628


def test_a_note_describes_the_runs_under_it(runs, folds):
    def note(study, rows):
        return study.table("any", rows[["method", "corpus"]], about=rows).data.partition("<p")[2]

    demo = folds("svm", [0.5], corpus="demo_tone", edition="model-written, model-labelled")
    assert "model-written" in note(Study("demo"), demo)
    assert "model-written" not in note(
        Study("demo", corpora="fox"), folds("svm", [0.5], corpus="fox")
    )
    laptop, joint = Study("laptop", out="here"), runs("JE_ProtoNet_CLS", 0.5)
    assert all(words in note(laptop, joint) for words in ("3 seeds", "300 episodes"))
    assert "300 episodes" not in note(laptop, runs("JE_ProtoNet_Untrained", 0.5))
    assert "rows are ours" in note(laptop, folds("bert_features", [0.5]))
    assert "override" not in note(
        Study("laptop", out="here", settings={"MLDG": {"beta": 2}}), joint
    )
    assert "meta_episodes = 900" in note(Study("laptop", out="here", meta_episodes=900), joint)
