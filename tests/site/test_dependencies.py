"""What pip would install on systems that the tests do not run on."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.servers import ROOT


def required_on(system, machine):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    there = {"sys_platform": system, "platform_machine": machine}
    return {each.name: each for each in map(Requirement, listed) if not each.marker or each.marker.evaluate(there)}


@pytest.mark.parametrize(
    ("system", "machine", "server"),
    [
        ("linux", "aarch64", "granian"),
        ("darwin", "arm64", "granian"),
        ("win32", "AMD64", "granian"),
        ("win32", "ARM64", "waitress"),
    ],
)
def test_every_system_gets_one_server_and_the_time_zones(system, machine, server):
    assert required_on(system, machine).keys() & {"granian", "waitress", "tzdata"} == {server, "tzdata"}


def test_no_granian_that_a_stalled_upload_can_hang():
    assert list(required_on("linux", "x86_64")["granian"].specifier.filter(["2.5.0", "2.8.0", "2.8.1"])) == ["2.8.1"]
