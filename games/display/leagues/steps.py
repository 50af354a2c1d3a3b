"""The ways to play on from where a season stands, the most obvious first."""

from dataclasses import dataclass

from games.selectors.leagues.state import SeasonState


@dataclass(frozen=True)
class Step:
    stretch: str
    name: str


def followed_plays_now(state: SeasonState) -> bool:
    fixture = state.next_for_followed
    return fixture is not None and fixture.week == state.week


def steps(state: SeasonState) -> list[Step]:
    if not state.unplayed:
        return []
    unit = "round" if state.regular_season_over else "week"
    begun = any(fixture.played for fixture in state.in_week(state.week))
    found = [Step("week", f"Finish the {unit}" if begun else f"Play the {unit}")]
    if not followed_plays_now(state) and _followed_plays_again(state):
        found.insert(0 if state.season.scope.others == "automatic" else 1, Step("my-game", "Play up to my next game"))
    if state.bracket and state.bracket.rounds and not state.regular_season_over:
        found.append(Step("playoffs", "Play to the playoffs"))
    return [*found, Step("end", "Play to the end")]


def _followed_plays_again(state: SeasonState) -> bool:
    team = state.season.scope.team
    if state.next_for_followed or not team or not state.regular_season_over:
        return state.next_for_followed is not None
    chapter = state.chapter
    beaten = any(game.playoff and game.club.code == team and game.record.losses for game in chapter.outings)
    return team in chapter.playoff_teams and not beaten
