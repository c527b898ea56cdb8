"""A cluster, two processes on one store, and a dry run."""

import subprocess
import sys
import threading
import time

import pandas as pd
import psutil
import pytest
from distributed import LocalCluster

from hsd import HsdError
from hsd.study import Study
from hsd.study.runner import run_study

TIMES = ["fit_seconds", "predict_seconds"]


def test_a_cluster_that_loses_a_worker_gives_the_serial_scores(make_study, project, hsd_cache):
    loopback = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **loopback) as cluster:
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        sockets = [socket for process in processes for socket in process.net_connections()]
        assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}

        stored_at_kill = []

        def kill_midway():
            deadline = time.monotonic() + 120
            while (
                len(stored := list(project.glob("spread/runs/scores/*.gz"))) < 3
                and time.monotonic() < deadline
            ):
                time.sleep(0.01)
            psutil.Process(cluster.workers[0].pid).kill()
            stored_at_kill.append(len(stored))

        threading.Thread(target=kill_midway).start()
        study = make_study(out="spread", seeds=15, cluster=cluster.scheduler_address)
        spread = study.few_shot(study.models("ProtoNet", "svm"))

    assert 3 <= stored_at_kill[0] < len(spread)
    assert len(list(hsd_cache.glob("checkpoints/*.safetensors"))) == 1
    assert len(study.results.table()) == len(list(project.glob("spread/runs/scores/*"))) == 60
    assert list(project.glob("spread/runs/pretraining/*"))
    serial = make_study(out="serial", seeds=15)
    expected = serial.few_shot(serial.models("ProtoNet", "svm"))
    pd.testing.assert_frame_equal(spread.drop(columns=TIMES), expected.drop(columns=TIMES))


def test_two_processes_share_a_store(project):
    code = "import hsd; s = hsd.study.Study('demo', out='both', seeds=9)\n"
    code += "s.few_shot(s.models('svm'))"
    both = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0]
    assert (
        len(pd.read_csv("both/results.csv")) == len(list(project.glob("both/runs/scores/*"))) == 36
    )


def test_a_dry_run_counts_and_makes_nothing(write_params, small, project, hsd_cache, capsys):
    notebooks = {"meta_learning": {"methods": ["ProtoNet"]}, "report": None}
    params = write_params(extends="demo.yaml", notebooks=notebooks, **small)
    run_study(params, ["meta_learning"], dry_run=True)
    assert "0 runs are stored, and 6 are left" in capsys.readouterr().out
    assert not (project / "outputs").exists()
    assert not list(hsd_cache.glob("checkpoints/*"))

    study = Study(params, "meta_learning")
    study.few_shot(study.models())
    before = sorted(project.rglob("*"))
    run_study(params, ["meta_learning"], dry_run=True)
    assert "4 runs are stored, and 2 are left" in capsys.readouterr().out
    assert sorted(project.rglob("*")) == before


def test_stored_only_draws_what_is_there_and_makes_nothing(write_params, small, project):
    small |= {
        "extends": "demo.yaml",
        "corpora": ["demo_tactics"],
        "training_corpora": ["demo_tone"],
    }
    study = Study(write_params(**small), "meta_learning", seeds=1)
    made, stored = study.few_shot(study.models("ProtoNet")), study.store.records()
    run_study(write_params(**small, stored_only=True), ["meta_learning"])
    assert study.store.records() == stored
    assert study.results.table()["key"].tolist() == made["key"].tolist()
    table = (project / "outputs/mine/tables/meta_learning.csv").read_text()
    assert "Each method ran 1 seed." in table
    assert "Only the runs stored so far" in table
    assert (project / "outputs/mine/figures/meta_training.png").exists()


def test_a_dry_run_reports_a_fault(write_params, small):
    params = write_params(extends="demo.yaml", notebooks=["baselines"], **small | {"ks": [999]})
    with pytest.raises(HsdError, match="needs 999"):
        run_study(params, dry_run=True)
