"""The changes that wait for a league's next season, a sentence each."""

from collections.abc import Iterator

from games.engine.club import Club
from games.models import Season
from games.nfl.moving_on import next_real_team
from games.season.league import Layout
from games.words import counted, the, the_capital


def changes_in_words(season: Season) -> list[str]:
    if not season.changes:
        return []
    changes, were = season.changes, {club.code: club for club in season.clubs}
    found: list[str] = []
    for club in changes.clubs:
        division = changes.layout.division_of(club.code)
        old = were.pop(club.code, None)
        if old is None:
            found.append(f"{the_capital(club.title)} join, in {division.name}.")
            continue
        found += _new_looks(old, club)
        if club.code in changes.moving_on and (real := next_real_team(old)):
            found.append(f"{the_capital(old.title)} move on to {real.year}, with that year's record and players.")
        before = season.layout.division_of(club.code)
        if before.name != division.name:
            found.append(f"{the_capital(club.name)} move to {division.name}.")
        elif before.conference != division.conference:
            found.append(f"{the_capital(club.name)} move to {division.conference}.")
    found += [f"{the_capital(club.name)} retire." for club in were.values()]
    return [*found, *_new_format(season.layout, changes.layout)]


def _new_looks(old: Club, new: Club) -> Iterator[str]:
    if (old.city, old.nickname) != (new.city, new.nickname):
        yield f"{the_capital(old.name)} become {the(new.name)}."
    if (old.primary, old.secondary) != (new.primary, new.secondary):
        yield f"{the_capital(new.name)} get new colours."


def _new_format(old: Layout, new: Layout) -> Iterator[str]:
    if new.games != old.games:
        yield f"Each team plays {counted(new.games, 'game')}." if new.games else "The season is a knockout."
    if new.leaves_one_short:
        yield f"With {len(new.teams)} teams, one has a game fewer, unless each plays an even number."
    if new.playoff_teams != old.playoff_teams:
        where = " from each conference" if len(new.conferences) > 1 else ""
        places = f"The playoffs take {counted(new.playoff_teams, 'team')}{where}."
        yield places if new.playoff_teams else "There are no playoffs."
