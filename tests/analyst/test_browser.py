"""The `own_data` notebook and its widget, in JupyterLab in a real browser."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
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
    asking = folder / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
    asking.mkdir(parents=True)  # its question about news would cover the widget
    (asking / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    flags = [f"--{name}={value}" for name, value in options.items()]
    with subprocess.Popen([*command, *flags], env=os.environ | private) as server:
        while server.poll() is None:
            with socket.socket() as client:
                if not client.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/lab/tree/{{}}?token={token}"
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(20)
        server.kill()


@pytest.fixture
def tabs():
    with sync_playwright() as playwright:
        expect.set_options(timeout=45_000)
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_context(viewport={"width": 1280, "height": 800})


def run_all(tabs, address):
    page = tabs.new_page()
    page.goto(address)
    page.get_by_text("| Idle").wait_for(timeout=90_000)
    menu(page, "Run", "runmenu:run-all")
    return page


def menu(page, name, command):
    page.get_by_role("menuitem", name=name, exact=True).click()
    page.locator(f'.lm-Menu [data-command="{command}"]').click()


def ready(widget, status=""):
    """The text that awaits an answer, once the last one has been taken."""
    expect(widget.locator(".hsd-status")).to_contain_text(status)
    expect(widget).to_have_attribute("aria-busy", "false")
    return widget.locator(".hsd-text").text_content()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_own_data_by_click_and_key_in_two_tabs(
    lab, tabs, comments, definitions, tiny_encoder, folder
):
    list(project.init(folder))
    texts = MARKUP + " " + comments["text"][:30]
    pd.DataFrame({"Comment": texts, "Category": "Sport"}).to_csv("comments.csv", sep=";")
    Path("mine.yaml").write_text(yaml.safe_dump(definitions))
    notebook = nbformat.read("notebooks/own_data.ipynb", 4)
    given = f"\nfile, definitions, encoder = 'comments.csv', 'mine.yaml', {tiny_encoder!r}"
    notebook.cells[1].source += given
    nbformat.write(notebook, "notebooks/own_data.ipynb")
    out = folder / "outputs/own_data/comments"

    page = run_all(tabs, lab.format("notebooks/own_data.ipynb"))
    page.get_by_text("Wrote 30 rows").wait_for(timeout=120_000)
    page.locator(".jp-Cell").nth(7).evaluate("cell => cell.scrollIntoView()")
    widget = page.locator(".hsd-labelling").first
    first = ready(widget, "0 labelled, 0 skipped, 30 left")
    assert MARKUP in first and widget.locator(".hsd-text *").count() == 0

    # Partly off screen, and with a double click among them, clicks on one spot give one label.
    widget.evaluate("node => node.scrollIntoView({block: 'end'})")
    page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollBy(0, -200)")
    spot = middle(widget.locator(".hsd-label", has_text="fruit"))
    page.screenshot(path=folder / "off_screen.png")
    page.mouse.click(*spot)
    page.wait_for_timeout(300)
    page.mouse.click(*spot)
    second = ready(widget, "1 labelled")
    assert middle(widget.locator(".hsd-label", has_text="fruit")) == spot
    page.mouse.click(*spot)
    third = ready(widget, "2 labelled")
    page.keyboard.press("s")
    ready(widget, "1 skipped")
    page.keyboard.press("u")
    assert ready(widget, "0 skipped") == third
    page.keyboard.press("s")
    widget.get_by_role("button", name="Skipped (1)").click()
    widget.get_by_role("button", name="ask them all again").click()
    expect(widget.locator(".hsd-text")).to_be_visible()
    assert ready(widget) == third
    page.keyboard.press("3")
    fourth = ready(widget, "3 labelled")
    assert label_file.read(out / "labels.jsonl") == {first: "fruit", second: "fruit", third: "wet"}

    widget.get_by_role("button", name="Past answers (3)").click()
    expect(widget.locator(".hsd-row")).to_have_count(3)
    page.screenshot(path=folder / "past_answers.png")
    row = widget.locator(".hsd-row").last
    expect(row).to_contain_text(f"Row {texts.tolist().index(first) + 2} · fruit")
    row.click()
    expect(widget.locator(".hsd-text")).to_have_text(first)
    ready(widget)
    page.keyboard.press("1")
    expect(widget.locator(".hsd-row").first).to_contain_text("animal")
    widget.get_by_role("button", name="Label", exact=True).click()
    expect(widget.locator(".hsd-text")).to_have_text(fourth)

    other = run_all(
        tabs, lab.format("notebooks/own_data.ipynb").replace("/tree", "/workspaces/b/tree")
    )
    other.get_by_text("Wrote 30 rows").wait_for(timeout=120_000)
    other.locator(".jp-Cell").nth(7).evaluate("cell => cell.scrollIntoView()")
    there = ready(other.locator(".hsd-labelling").first, "3 labelled")
    other.locator(".hsd-label", has_text="wet").first.click()
    assert ready(widget, "4 labelled") != there
    other.close()
    answers = {first: "animal", second: "fruit", third: "wet", there: "wet"}
    assert label_file.read(out / "labels.jsonl") == answers
    assert hsd.load_model(out / "model").seen(list(answers)).tolist() == [True] * 3 + [False]

    menu(page, "Kernel", "kernelmenu:restart")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(widget.locator(".hsd-problem")).to_contain_text("Disconnected")
    page.screenshot(path=folder / "disconnected.png")
    page.get_by_text("| Idle").wait_for(timeout=90_000)
    expect(widget.locator(".hsd-problem")).to_contain_text("Disconnected")
    assert page.title() != "ran"


def test_twelve_german_rules_and_two_annotators(lab, tabs, tiny_encoder, folder):
    rules = {
        f"Regel {n}": f"Der Text verstößt gegen Punkt {n} der Hausordnung." for n in range(1, 12)
    }
    rules["Persönlichkeitsrechtsverletzung_" * 3] = "Er nennt die Anschrift einer Person."
    texts = [
        f"Beitrag {n}. " + "Grüße aus Köln, wo es schon wieder regnet. " * 60 for n in range(9)
    ]
    opening = f"hsd.Labelling({texts}, {rules}, multi_label=True, encoder={tiny_encoder!r}"
    ben = eval(f"{opening}, annotator='Ben')")
    disputed = ben.text
    ben.answer(["Regel 1"])
    cells = [f"import hsd\n{opening}, annotator='Ana')", "hsd.read_definitions('missing.yaml')"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    notebook.cells[0].metadata["jupyter"] = {"source_hidden": True}
    nbformat.write(notebook, "rules.ipynb")

    page = run_all(tabs, lab.format("rules.ipynb"))
    widget = page.locator(".hsd-labelling")
    assert ready(widget, "9 left · Ana") == disputed
    error = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').last
    expect(error).to_have_text(re.compile(r"^hsd: Cannot read the definitions[^\n]*\s*$"))
    for width in (700, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        widget.locator(".hsd-label").last.scroll_into_view_if_needed()
        widget.evaluate("node => node.scrollIntoView({block: 'end'})")
        for part in (".hsd-text", ".hsd-label >> nth=-1", ".hsd-save"):
            expect(widget.locator(part)).to_be_in_viewport(ratio=0.9)
        assert widget.locator(".hsd-text").bounding_box()["width"] > 200
        expect(widget.locator(".hsd-more").first).to_be_visible()
        page.screenshot(path=folder / f"twelve_{width}.png")

    widget.locator(".hsd-label").nth(1).click()
    page.keyboard.press("3")
    page.keyboard.press("Enter")
    widget.get_by_role("button", name="Disagreements (1)").click()
    expect(widget.locator(".hsd-row")).to_contain_text("Ben: Regel 1 · Ana: Regel 2, Regel 3")
    page.screenshot(path=folder / "disagreements.png")
    widget.locator(".hsd-row").click()
    expect(widget.locator(".hsd-text")).to_be_visible()
    widget.get_by_role("button", name="no rule broken").click()
    expect(widget).to_contain_text("Disagreements (0)")
    assert label_file.read("labels.jsonl") == {disputed: []}
