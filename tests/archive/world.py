"""A player who has one of everything, and short ways to export and import."""

import json
from io import BytesIO
from random import Random

from games.archive import stream
from games.engine import Setup, gambler
from games.engine.club import Club
from games.models import Game, League, Slate, Team, WithdrawnLink
from games.nfl.dealing import deal
from games.season.plan import Scope
from games.selectors.archive import everything
from games.selectors.gambler import games_of, replayed
from games.services import gambler as slates
from games.services import play as playing
from games.services.games import set_reel_shared
from games.services.leagues.create import start_next_season
from games.services.leagues.manage import set_league_public
from games.services.leagues.notes import set_week_note
from games.services.leagues.play import watch_fixture
from games.services.teams import save_team
from games.services.transfer.archive import check_export, import_export
from games.telling.stored.roster import Lineup, Player, Share
from tests.factories import SAMPLE, GameFactory
from tests.league_factories import acting_on, make_league, play, small_plan, state_of, type_in

OTTERS = Club(code="OTT", city="Saint-Rémy", nickname="Otters", primary="#0b6e4f", wins=11, losses=5)
KICKER_ONLY = Lineup(roster=(Player("OTT:No. 3", "No. 3", "K", (Share("kicker"),)),))


def build_world(owner):
    otters = save_team(owner=owner, club=OTTERS, lineup=KICKER_ONLY).club
    GameFactory(owner=owner, inputs=SAMPLE)
    withdrawn = GameFactory(owner=owner, away=otters, setup=Setup(2, "even", ties=False, chaos=True), finished=True)
    set_reel_shared(owner=owner, game=withdrawn, shared=False)
    begun = GameFactory(owner=owner, inputs=SAMPLE[:7])
    playing.act(owner=owner, pk=begun.pk, version=0, action="dice", dice=SAMPLE[7])
    for year, actions in ((1985, 1000), (2007, 9)):
        play_slate(slates.start_slate(owner=owner, card=deal(year, Random(year)), title=f"{year} season"), actions)
    league = make_league(owner=owner, scope=Scope(team="OTT"))
    set_league_public(owner=owner, league=league, public=True)
    type_in(league, state_of(league).fixtures[0], (20, 20))
    set_week_note(owner=owner, season=state_of(league).season, week=1, text="A tie!\n\nWho saw that coming?")
    version = play(league).season.version
    start_next_season(**acting_on(league), version=version, plan=small_plan(), scope=Scope(team="OTT"))
    game_id = watch_fixture(**acting_on(league), fixture_id=play(league, "week").unplayed[0].pk)
    playing.act(owner=owner, pk=game_id, version=0, action="highlight")


def play_slate(slate, actions=1000):
    for _ in range(actions):
        if slate.finished:
            break
        state = replayed(slate, games_of(slate)).state
        action = gambler.legal_inputs(state)[0] if state.deciding else "run"
        slate = slates.act(owner=slate.owner, pk=slate.pk, version=slate.version, action=action)
    return slate


def exported(owner):
    return b"".join(stream.write(everything(owner)))


def imported(owner, data):
    """`data` is a file's bytes, or its JSON as Python values."""
    file = BytesIO(data if isinstance(data, bytes) else json.dumps(data).encode())
    return import_export(owner=owner, export=check_export(file))


def empty_the_site():
    for model in (League, Slate, Game, Team, WithdrawnLink):
        model.objects.all().delete()


def all_links(owner):
    found = (
        *owner.games.values_list("reel_link", flat=True),
        *owner.slates.values_list("review_link", flat=True),
        *owner.leagues.values_list("public_link", flat=True),
    )
    return set(found) - {None}
