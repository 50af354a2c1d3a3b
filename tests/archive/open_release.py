"""Run by test_releases.py in a process of its own: opens the site in HMF_DATA_DIR and holds it to a release's files."""

import gzip
import json
import sys
from pathlib import Path

import django

django.setup()

from django.test import Client  # noqa: E402
from django.utils.html import escape  # noqa: E402

from games.selectors.gambler import games_of  # noqa: E402
from games.services.gambler import par_of  # noqa: E402
from hmf.accounts.identity import local_player  # noqa: E402
from hmf.database import migrate  # noqa: E402
from tests.archive.facts import facts  # noqa: E402
from tests.archive.pages import open_every_page  # noqa: E402
from tests.archive.pins import pinned, player_figures  # noqa: E402
from tests.archive.world import exported, imported, play_slate  # noqa: E402
from tests.friend_factories import play_out  # noqa: E402
from tests.league_factories import play, state_of  # noqa: E402


def main(release, topics_left_out):
    saved = json.loads((release / "facts.json").read_text(encoding="utf-8"))
    export = gzip.decompress((release / "export.json.gz").read_bytes())
    migrate()
    player, client = local_player(), Client(headers={"Host": "localhost"})
    found = facts(player)
    for topic, expected in saved.items():
        assert topic in topics_left_out or found[topic] == expected, f"{topic}: {found[topic]} is not {expected}"
    players = pinned(release.name, "players")
    assert player_figures(player, players["names"]) == players["figures"], "Players' figures have changed."
    for address, words in saved["addresses"].items():
        assert escape(words) in client.get(address).text, address
    for address in saved.get("other addresses", ()):
        assert client.get(address, follow=True).status_code == 200, address
    for slate in player.slates.filter(finished_at__isnull=False):
        assert f"Par: {par_of(slate, games_of(slate))}" in client.get(slate.get_absolute_url()).text
    assert not imported(player, export).added
    open_every_page(client, player, reels=6)
    for game in player.games.filter(has_seats=True):
        play_out(game)
    for game in player.games.filter(finished_at=None).exclude(kind="slate"):
        client.post(game.get_absolute_url(), {"version": game.scoresheet.version, "action": "end"})
    assert all(play_slate(slate).finished for slate in player.slates.all())
    for league in player.leagues.all():
        assert state_of(league).champion or play(league).champion
    assert not player.games.filter(finished_at=None).exists()
    assert not imported(player, export).added
    assert not imported(player, exported(player)).added


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
