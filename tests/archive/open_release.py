"""Run by test_releases.py in a process of its own: opens the site in HMF_DATA_DIR and holds it to a file of facts."""

import json
import sys
from pathlib import Path

import django

django.setup()

from django.test import Client  # noqa: E402
from django.utils.html import escape  # noqa: E402

from hmf.accounts.identity import local_player  # noqa: E402
from hmf.database import migrate  # noqa: E402
from tests.archive.facts import facts  # noqa: E402
from tests.archive.pages import open_every_page  # noqa: E402
from tests.archive.world import exported, imported, play_slate  # noqa: E402
from tests.league_factories import play  # noqa: E402


def main(saved):
    migrate()
    player, client = local_player(), Client(headers={"Host": "localhost"})
    found = facts(player)
    for topic, expected in saved.items():
        assert found[topic] == expected, f"{topic}: {found[topic]} is not {expected}"
    for address, words in saved["addresses"].items():
        assert escape(words) in client.get(address).text, address
    open_every_page(client, player, reels=6)
    for game in player.games.filter(finished_at=None).exclude(kind="slate"):
        client.post(game.get_absolute_url(), {"version": game.scoresheet.version, "action": "end"})
    assert all(play_slate(slate).finished for slate in player.slates.all())
    assert all(play(league).champion for league in player.leagues.all())
    assert not player.games.filter(finished_at=None).exists()
    assert not imported(player, exported(player)).added


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
