"""A bar goes to standard error, except in an open notebook, which would paint that red."""

import pytest
from jupyter_client.manager import run_kernel

from hsd.progress import Bar

LOOP = """
from hsd.progress import Bar
for step in Bar(range(4), "counting", leave={leave}, mininterval=0):
    if step == {stop}:
        break
"""


@pytest.fixture(scope="module")
def kernel():
    with run_kernel() as client:
        yield client


def outputs(kernel, watched, leave=True, stop=None):
    messages = []
    code = LOOP.format(leave=leave, stop=stop)
    reply = kernel.execute_interactive(code, allow_stdin=watched, output_hook=messages.append)
    assert reply["content"]["status"] == "ok"
    kinds = ("stream", "display_data", "update_display_data")
    return [message["content"] for message in messages if message["msg_type"] in kinds]


def test_an_open_notebook_gets_one_line_that_ends_full_or_goes(kernel):
    kept, gone = outputs(kernel, True), outputs(kernel, True, leave=False, stop=2)
    for shown in (kept, gone):
        assert len({output["transient"]["display_id"] for output in shown}) == 1
    assert kept[-1]["data"]["text/plain"].startswith("counting: 100%")
    assert gone[-1]["data"] == {"text/html": ""}


def test_a_batch_run_and_a_terminal_get_standard_error(kernel, capsys):
    assert {output["name"] for output in outputs(kernel, False)} == {"stderr"}
    assert list(Bar(range(4), "counting")) == [0, 1, 2, 3]
    assert "counting: 100%" in capsys.readouterr().err
