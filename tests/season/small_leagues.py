"""Invented leagues, whose teams are single letters."""

import re
from random import Random

from msgspec.structs import replace

from games.season.league import Division, Layout, Matchup

_GAME = re.compile(r"(\w)([>=@])(\w)(?::(\d+)-(\d+))?(?::(\d+)-(\d+))?")
_USUAL_SCORE = {">": (10, 0), "=": (10, 10), "@": (None, None)}


def league(text, places=2, games=3, by_record_alone=False):
    """In "AB CD | EF" one conference has two divisions, and the other has one."""
    divisions = tuple(
        Division(teams, f"Conference {number}", tuple(teams))
        for number, conference in enumerate(text.split("|"), 1)
        for teams in conference.split()
    )
    return Layout(divisions, games, places, by_record_alone)


def games(text, playoff=False):
    """One game a week, the visitor first: "A>B", a tie "A=B", unplayed "A@B", score and touchdowns "A>B:7-3:1-0"."""
    found = []
    for week, word in enumerate(text.split(), 1):
        away, sign, home, *figures = _GAME.fullmatch(word).groups()
        away_score, home_score, away_touchdowns, home_touchdowns = (figure and int(figure) for figure in figures)
        game = Matchup(
            week=week,
            away=away,
            home=home,
            playoff=playoff,
            away_touchdowns=away_touchdowns,
            home_touchdowns=home_touchdowns,
        )
        found.append(scored(game, *(_USUAL_SCORE[sign] if away_score is None else (away_score, home_score))))
    return found


def scored(game, away_score, home_score):
    return replace(game, away_score=away_score, home_score=home_score)


def random_season(seed, most_teams=10):
    """A lopsided league with a lopsided schedule, and scores so low that ties go deep."""
    random = Random(seed)
    teams = [f"T{number}" for number in range(random.randint(2, most_teams))]
    conferences, divisions = random.randint(1, 3), random.randint(1, 3)
    members = {}
    for team in teams:
        members.setdefault((random.randrange(conferences), random.randrange(divisions)), []).append(team)
    layout = Layout(
        tuple(Division(str(key), str(key[0]), tuple(codes)) for key, codes in members.items()),
        games=random.randint(1, 8),
        playoff_teams=random.randint(0, 5),
        by_record_alone=random.random() < 0.2,
    )
    scores = random.choice([[(1, 0), (0, 1)], [(2, 0), (2, 1), (0, 2), (1, 2), (1, 1)], [(0, 0), (1, 1), (2, 2)]])
    matchups = []
    for week in range(1, layout.games + 1):
        random.shuffle(teams)
        for away, home in zip(teams[::2], teams[1::2], strict=False):
            game = Matchup(week=week, away=away, home=home, away_touchdowns=random.randint(0, 1), home_touchdowns=0)
            matchups.append(scored(game, *random.choice(scores)))
    return layout, matchups


def unplay(matchups, number):
    """The same schedule with its last games still to come."""
    cut = max(len(matchups) - number, 0)
    return matchups[:cut] + [scored(game, None, None) for game in matchups[cut:]]
