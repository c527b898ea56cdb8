"""The `own_data` notebook and its widget, in JupyterLab in a real browser."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pandas as pd
import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

import hsd
from hsd import project
from hsd.analyst import label_file

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
MARKUP = "<b>bold</b> <img src=x onerror=\"document.title='ran'\"> $x^2$ and \\(y\\)"


@pytest.fixture
def lab(folder):
    """The address of a JupyterLab on loopback that fetches no news, updates or extensions."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, token = probe.getsockname()[1], secrets.token_hex()
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port,
        "ServerApp.allow_root": True,
        "IdentityProvider.token": token,
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    command = [sys.executable, "-m", "jupyterlab", "--no-browser"]
    private = {f"JUPYTER_{kind}_DIR": str(folder / ".jupyter") for kind in ("CONFIG", "DATA")}
    flags = [f"--{name}={value}" for name, value in options.items()]
    with subprocess.Popen([*command, *flags], env=os.environ | private) as server:
        while server.poll() is None:
            with socket.socket() as client:
                if not client.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/lab/tree/{{}}?token={token}"
        server.terminate()


def test_labelling_by_click_and_key(lab, comments, definitions, tiny_encoder, folder):
    list(project.init(folder))
    pd.DataFrame({"Comment": MARKUP + " " + comments["text"][:30]}).to_csv("comments.csv", sep=";")
    Path("mine.yaml").write_text(yaml.safe_dump(definitions))
    notebook = nbformat.read("notebooks/own_data.ipynb", 4)
    given = f"\nfile, definitions, encoder = 'comments.csv', 'mine.yaml', {tiny_encoder!r}"
    notebook.cells[1].source += given
    nbformat.write(notebook, "notebooks/own_data.ipynb")

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(
            viewport={"width": 1300, "height": 2400}
        )
        page.goto(lab.format("notebooks/own_data.ipynb"))
        page.get_by_text("| Idle").wait_for(timeout=90_000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        text, status = page.locator(".hsd-text"), page.locator(".hsd-status")
        expect(text).to_contain_text(MARKUP, timeout=120_000)
        expect(page.get_by_text("Saved ../outputs")).to_be_attached(timeout=60_000)

        first = text.inner_text()
        page.locator(".hsd-label", has_text="fruit").click()
        expect(status).to_contain_text("1 labelled")
        second = text.inner_text()
        page.keyboard.press("s")
        expect(text).not_to_have_text(second)
        page.keyboard.press("u")
        expect(text).to_have_text(second)
        page.keyboard.press("3")
        expect(status).to_contain_text("2 labelled")
        page.screenshot(path=folder / "widget.png")
        assert text.locator("*").count() == 0
        assert page.title() != "ran"

    assert label_file.read(Path("outputs/own_data/labels.jsonl")) == {first: "fruit", second: "wet"}
    assert hsd.load_model("outputs/own_data/model").classes_.tolist() == list(definitions)
