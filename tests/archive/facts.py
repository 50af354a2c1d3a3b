"""What a player would miss if a release lost it, as plain JSON. Saved facts never change, so only add to these."""

from hashlib import sha256

from django.urls import reverse

from games.models import Invitation, Member, Seat
from games.selectors.leagues.state import season_state


def facts(owner):
    leagues = list(owner.leagues.order_by("pk"))
    return {
        "teams": sorted([team.club.title, team.club.record, team.club.primary] for team in owner.teams.all()),
        "games": {game.pk: _game(game) for game in owner.games.order_by("pk")},
        "slates": {
            slate.pk: [slate.title, slate.finished, slate.score, len(slate.inputs)]
            for slate in owner.slates.order_by("pk")
        },
        "seasons": {
            f"{league.name}, {season.number}": _season(season)
            for league in leagues
            for season in league.seasons.order_by("number")
        },
        "titles": {
            league.name: {name: career.titles for name, career in league.history.careers.items()} for league in leagues
        },
        "addresses": {
            **{
                reverse("reel", args=[game.reel_link]): game.story.headline
                for game in owner.games.all()
                if game.reel_link
            },
            **{
                reverse("review", args=[each.review_link]): each.title
                for each in owner.slates.all()
                if each.review_link
            },
            **{reverse("public-league", args=[each.public_link]): each.name for each in leagues if each.public_link},
        },
        "other addresses": sorted(_other_addresses(owner)),
        "own rosters": {
            team.club.title: _names(team.lineup.roster if team.lineup else ()) for team in owner.teams.all()
        },
        "cards": {slate.pk: [slate.par, str(slate.day), slate.answers] for slate in owner.slates.order_by("pk")},
        "leagues": {league.name: _league(league) for league in leagues},
        "trades": {league.name: _trades(league) for league in leagues},
        "worth": {league.name: _worth(league) for league in leagues},
        "people": {  # which no export holds
            "seats": [f"{seat.game_id}: {seat.player.username}" for seat in Seat.objects.order_by("game", "side")],
            "members": [f"{each.franchise}: {each.name}" for each in Member.objects.order_by("joined_at")],
            "invitations": [f"{each.link}: {each.state}" for each in Invitation.objects.order_by("expires_at")],
        },
    }


def _other_addresses(owner):
    for things, field, route in (
        (owner.games, "live_link", "live-game"),
        (owner.slates, "live_link", "live-slate"),
        (owner.slates, "challenge_link", "card-challenge"),
    ):
        yield from (reverse(route, args=[link]) for link in things.values_list(field, flat=True) if link)


def _names(roster):
    return ", ".join(player.name for player in roster)


def _league(league):
    seasons = list(league.seasons.order_by("number"))
    latest = season_state(seasons[-1])
    return {
        "deadline": [str(league.deadline), league.days_per_week],
        "log": [entry.text for entry in league.log.order_by("pk")],
        "notes": [note.text for season in seasons for note in season.notes.order_by("week")],
        "rosters": {code: _names(lineup.roster) for code, lineup in latest.season.lineups.items() if lineup.roster},
        "careers": league.player_careers.count(),
        "offseasons": [
            f"{season.number}, {team.code}: {len(team.departures)} left, {len(team.arrivals)} came, "
            f"{team.choices.risk if team.choices else 'no choice'}"
            for season in seasons
            if season.offseason
            for team in season.offseason.teams
        ],
        "next teams": [club.name for club in latest.season.changes.clubs] if latest.season.changes else [],
    }


def _trades(league):
    return [
        f"{each.teams}, {each.ids}: {each.state}"
        for season in league.seasons.order_by("number")
        for each in season.trades
    ]


def _worth(league):
    state = season_state(league.seasons.latest("number"))
    return {
        code: [*club.shift, " ".join(f"{player.age}:{player.worth}" for player in state.lineup(code).roster)]
        for code, club in state.clubs.items()
        if state.lineup(code).roster
    }


def _game(game):
    shown = f"{game.away.title} at {game.home.title}: {' '.join(game.scoresheet.inputs)}"
    if not game.story:
        return shown
    words = sha256(" ".join([game.story.recap, *(beat.call for beat in game.story.beats)]).encode()).hexdigest()[:12]
    return f"{shown}; {game.away_score}-{game.home_score}; words {words}"


def _season(season):
    state = season_state(season)
    return {
        "champion": season.champion,
        "standings": [f"{row.team} {row.record}" for row in state.standings.teams.values()],
        "results": [f"{each.week}: {each.away} at {each.home}, {each.score}" for each in state.fixtures],
    }
