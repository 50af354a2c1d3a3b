import re
import subprocess
import sys
import venv

import pytest

from tests.servers import ROOT, Site, Visitor


@pytest.mark.slow
def test_the_wheel_plays_a_game_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True)
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / "bin"
    subprocess.run(
        [programs / "pip", "install", "-q", "--no-compile", *tmp_path.glob("*.whl")], check=True, cwd=tmp_path
    )

    with Site(tmp_path / "data", command=[programs / "hmf"]) as site:
        visitor = Visitor(site.serve().url)
        home = visitor.get("/")
        assets = re.findall(r'"(/static/[^"]+)"', home.text)
        assert len(assets) >= 4
        assert {visitor.get(asset).status for asset in assets} == {200}
        reel = visitor.play_to_the_reel(visitor.press(home, "Quick game"))
        assert "Final" in reel.text
        assert [visitor.get(reel.url + name).status for name in ("picture.png", "reel.html")] == [200, 200]
