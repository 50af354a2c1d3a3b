"""What a player would miss if a release lost it, as plain JSON. Saved facts never change, so only add to these."""

from hashlib import sha256

from django.urls import reverse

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
