"""Where corpora are looked for, and downloads from a server that the test runs itself."""

import hashlib
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hsd import __version__
from hsd.data import CATALOGUE, download, load_corpus, require, status
from hsd.data.catalogue import Download
from hsd.errors import HsdError

FILE = "labeled_data.csv"
BODY = b",count,hate_speech,offensive_language,neither,class,tweet\n0,3,0,0,3,2,good morning\n"
SHA256 = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path == "/choosy" and self.headers["User-Agent"] != f"hsd/{__version__}":
            return self.send_error(403)
        if self.path == "/absent":
            return self.send_error(404)
        if self.path == "/silent":
            return self.server.finished.wait(10)
        body = b"1,none\n" if self.path == "/ids" else BODY
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:20] if self.path in ("/truncated", "/stalled") else body)
        if self.path == "/stalled":
            self.server.finished.wait(10)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.delenv("HSD_DATA", raising=False)
    monkeypatch.setenv("HSD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "corpora"


@pytest.fixture
def data(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("HSD_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def serve(monkeypatch):
    """Point a corpus's download at a loopback server. Returns the list of paths asked for."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.finished = [], threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def serve(path, sha256=None, name="davidson", file=FILE):
        source = Download(f"http://127.0.0.1:{server.server_port}{path}", sha256, file)
        edition = replace(CATALOGUE[name].editions[0], downloads=[source])
        monkeypatch.setitem(CATALOGUE, name, replace(CATALOGUE[name], editions=[edition]))
        return server.asked

    yield serve
    server.finished.set()
    server.shutdown()
    server.server_close()


def files_in(folder):
    return [path.name for path in folder.rglob("*") if path.is_file()]


def test_a_corpus_downloads_once_on_first_use(serve, cache, capsys):
    asked = serve("/good", SHA256)
    assert status("davidson").state == "downloadable" and not asked
    assert load_corpus("davidson").train["text"][0] == "good morning"
    assert "100%" in capsys.readouterr().err
    load_corpus("davidson")
    require(["davidson"])
    assert (asked, files_in(cache), status("davidson").state) == (["/good"], [FILE], "present")


def test_a_download_names_hsd_to_a_server_that_refuses_anonymous_scripts(serve, cache):
    serve("/choosy", SHA256)
    require("davidson")
    assert (cache / "davidson" / FILE).read_bytes() == BODY


@pytest.mark.parametrize(
    ("path", "sha256", "message"),
    [
        ("/good", "0" * 64, "does not have the expected checksum"),
        ("/truncated", None, "cut short"),
        ("/stalled", None, "nothing came for 0.5 seconds"),
        ("/silent", None, "nothing came for 0.5 seconds"),
        ("/absent", None, "the server answered 404"),
    ],
)
def test_a_failed_download_leaves_nothing(serve, cache, monkeypatch, path, sha256, message):
    if "nothing came" in message:
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.5)
    serve(path, sha256)
    with pytest.raises(HsdError, match=message) as error:
        require("davidson")
    assert str(cache / "davidson" / FILE) in str(error.value)
    assert not files_in(cache) and status("davidson").state == "downloadable"


def test_a_download_without_the_expected_files_is_an_error(serve):
    serve("/good", file="something-else.csv")
    with pytest.raises(HsdError, match="The download of davidson lacks its files"):
        require("davidson")


def test_every_missing_corpus_is_named_before_any_download(serve, cache):
    asked = serve("/good")
    with pytest.raises(HsdError) as error:
        require(["davidson", "golbeck", "olid", "demo_tone"])
    for name in ("golbeck", "olid"):
        assert f"{name}: {status(name).advice}" in str(error.value)
        assert str(cache / name) in status(name).advice
    assert not asked and "\n" not in str(error.value)


def test_downloads_go_into_the_data_folder(serve, data, cache):
    serve("/good")
    require("davidson")
    assert (files_in(data), files_in(cache)) == ([FILE], [])


def test_ids_download_beside_a_read_only_data_folder(serve, data, cache, monkeypatch):
    serve("/ids", name="waseem", file="NAACL_SRW_2016.csv")
    assert status("waseem").state == "missing" and "id,text" in status("waseem").advice
    (data / "waseem").mkdir()
    (data / "waseem" / "texts.csv").write_text("id,text\n1,hello\n")
    # Not chmod, which does not bind root.
    monkeypatch.setattr("hsd.data.folders.os.access", lambda path, *_, **__: path != data)
    assert status("waseem").state == "downloadable"
    assert load_corpus("waseem").train["text"][0] == "hello"
    assert (files_in(data), files_in(cache)) == (["texts.csv"], ["NAACL_SRW_2016.csv"])


def test_the_data_folder_wins_over_a_better_edition_in_the_cache(data, cache):
    for root, parts in [(cache, ["trn", "dev", "tst"]), (data, ["dev", "tst"])]:
        (root / "sbic").mkdir(parents=True)
        for part in parts:
            (root / "sbic" / f"SBIC.v2.agg.{part}.csv").touch()
    assert status("sbic").edition == "dev and test only"


def test_a_wrong_data_folder_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("HSD_DATA", str(tmp_path / "nowhere"))
    with pytest.raises(HsdError, match=r"nowhere', which is not a folder\.$"):
        status("davidson")
    monkeypatch.setenv("HSD_DATA", "nowhere")
    with pytest.raises(HsdError, match=r"Jupyter .* give an absolute path"):
        status("davidson")
