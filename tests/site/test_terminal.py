"""The `hmf` command and the terminal, the pipe or the desktop around it."""

import json
import os
import shlex
import signal
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.servers import ROOT, Site, Visitor, free_port
from tests.site.test_serving import eventually, listening

pytestmark = pytest.mark.slow

# Like Ctrl+C on Windows, interrupt_main marks the signal as pending and wakes no thread that is waiting.
AS_ON_WINDOWS = """
import _thread, pathlib, sys, threading, time
sys.path.insert(0, sys.argv.pop(1))
def press():
    while not pathlib.Path("ctrl-c").exists():
        time.sleep(0.05)
    _thread.interrupt_main()
threading.Thread(target=press, daemon=True).start()
from hmf.cli import main
main()
"""
# The tests may themselves be running under nohup, which a child inherits.
IN_A_TERMINAL = """
import signal, sys
sys.path.insert(0, sys.argv.pop(1))
signal.signal(signal.SIGHUP, signal.SIG_DFL)
from hmf.cli import main
main()
"""
A_BROWSER = """
import pathlib, socket, sys, urllib.parse
with socket.socket() as probe:
    answer = probe.connect_ex(("127.0.0.1", urllib.parse.urlsplit(sys.argv[1]).port))
pathlib.Path("seen").write_text("refused" if answer else sys.argv[1])
"""
SLOW_TO_START = """
import sys, time
sys.path.insert(0, sys.argv.pop(1))
from hmf import cli
from hmf.serving import under_granian as server
start = server._start_worker
server._start_worker = lambda target: time.sleep(1.5) or start(target)
cli.main()
"""
WITHOUT_GRANIAN = """
import sys
sys.path.insert(0, sys.argv.pop(1))
sys.modules["granian"] = None
from hmf import cli
cli.main()
"""
WATCHING_GRANIAN = """
import sys
sys.path.insert(0, sys.argv.pop(1))
from hmf import cli
from hmf.serving import under_granian
under_granian._Server.serve = lambda server, **_: print("each worker takes", server.backpressure)
cli.main()
"""


def script(text):
    return (sys.executable, "-c", text, str(ROOT))


def test_closing_the_terminal_stops_the_site(site):
    site.command = script(IN_A_TERMINAL)
    server = site.serve()
    os.killpg(server.pid, signal.SIGHUP)
    assert server.wait(20) == 0
    assert not listening(server.port)
    assert site.log.count("\n") == 1


def test_under_nohup_it_goes_on(site):
    site.command = ("nohup", *site.command)
    server = site.serve()
    os.killpg(server.pid, signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(1.5)
    assert Visitor(server.url).get("/health/").status == 200


def test_ctrl_c_stops_it_where_a_signal_ends_no_wait(site):
    site.command = script(AS_ON_WINDOWS)
    server = site.serve()
    (site.folder / "ctrl-c").touch()
    assert server.wait(20) == 0


def test_the_browser_opens_only_once_the_port_listens(site):
    (site.folder / "browser.py").write_text(A_BROWSER)
    env = site.env | {"BROWSER": f"{shlex.quote(sys.executable)} browser.py %s"}
    port, seen = free_port(), site.folder / "seen"
    with subprocess.Popen([*script(SLOW_TO_START), "--port", str(port)], env=env, cwd=site.folder) as server:
        try:
            eventually(lambda: seen.exists() and seen.read_text())
        finally:
            server.terminate()
    assert seen.read_text() == f"http://127.0.0.1:{port}"


def test_a_windows_pipe_takes_a_polish_name(tmp_path):
    site = Site(tmp_path, PYTHONIOENCODING="cp1252", HMF_URL="http://football.test")
    done = site.run("resetpassword", "Łódź", "--create", encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Give this link to ?ód?." in done.stdout
    assert json.loads(site.run("resetpassword", "Łódź", "--json").stdout)["username"] == "Łódź"


@pytest.mark.parametrize("command", ["backup kept", "export kept", "clearguests", "resetpassword x", "showmigrations"])
def test_a_command_that_needs_a_database_starts_none(site, command):
    (site.folder / "kept").write_text("SQLite format 3\0 and a season's work")
    done = site.run(*command.split())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "There is no Highlight Maker Football database" in done.stderr
    assert not list(site.folder.glob("*.sqlite3*"))
    assert (site.folder / "kept").read_text().endswith("a season's work")


def test_a_game_is_played_where_granian_has_no_wheel(site):
    site.command = script(WITHOUT_GRANIAN)
    server = site.serve()
    visitor = Visitor(server.url)
    assert visitor.press(visitor.press(visitor.get("/"), "Quick game")).version == 1
    assert b'"game"' in urlopen(f"{server.url}/files/export/").read()
    os.killpg(server.pid, signal.SIGINT)
    assert server.wait(20) == 0


def test_each_of_many_workers_has_room_for_500_slow_visitors(site):
    site.command = script(WATCHING_GRANIAN)
    assert "each worker takes 512" in site.run("serve", "--no-browser", "--workers", "8").stdout
