"""Games between real teams of one year, played by the book coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.engine import Setup, play_out, replay, start
from games.engine.club import Club
from games.engine.edge import rate
from games.engine.matchup import rate_matchup
from games.engine.record import GameRecord
from games.engine.setup import sheet_in_rotation
from games.nfl.real_players import real_roster
from games.nfl.styles import style_of
from games.nfl.teams import TeamSeason, real_season, real_years
from games.telling.reel import Narrator
from games.telling.stored.briefing import EDITION, Briefing
from games.telling.stored.roster import Roster
from games.telling.stored.story import Story

_NO_BRIEFING = Briefing(edition=EDITION)


def narrate(
    record: GameRecord,
    *,
    away: Club,
    home: Club,
    seed: int,
    briefing: Briefing = _NO_BRIEFING,
    rosters: Sequence[Roster] = ((), ()),
) -> Story:
    """A game told afresh from its kickoff."""
    styles = style_of(away, briefing.lineups[0]), style_of(home, briefing.lineups[1])
    narrator = Narrator(
        record.setup, away=away, home=home, seed=seed, briefing=briefing, rosters=rosters, styles=styles
    )
    return narrator.story(record)


@dataclass(frozen=True)
class SeededGame:
    away: TeamSeason
    home: TeamSeason
    record: GameRecord
    seed: int

    def story(self, heard: str | None = None) -> Story:
        rosters = real_roster(self.away.key), real_roster(self.home.key)
        away, home, briefing = self.away.club, self.home.club, Briefing(heard=heard, edition=EDITION)
        return narrate(self.record, away=away, home=home, seed=self.seed, briefing=briefing, rosters=rosters)


def seeded_game(seed: int, *, year: int | None = None, matchup: bool = False) -> SeededGame:
    rng = Random(seed)
    away, home = rng.sample(list(real_season(year or rng.choice(real_years())).values()), 2)
    rating = rate_matchup(away.club, home.club) if matchup else rate(away.club, home.club)
    setup = rating.applied_to(Setup(sheet_in_rotation(seed)))
    return SeededGame(away, home, replay(setup, play_out(start(setup), rng)[1]), seed)
