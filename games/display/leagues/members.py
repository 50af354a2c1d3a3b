"""A league's people, as its members see them. An account's own name is never used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from games.display.leagues.badges import Badge
from games.models import Invitation, League, LogEntry, Member
from games.selectors.friends import members_in_order
from games.selectors.leagues.state import SeasonState
from games.words import counted, the


@dataclass(frozen=True)
class Bench:
    """A team with its manager or its invitation, if it has either. A member can also be without a team."""

    team: Badge | None
    member: Member | None = None
    invitation: Invitation | None = None
    is_commissioner: bool = False

    @property
    def name(self) -> str:
        if self.member and self.member.name:
            return self.member.name
        if self.is_commissioner:
            return "The commissioner"
        return f"The manager of {the(self.team.name)}" if self.team else "A manager"


@dataclass(frozen=True)
class LogLine:
    when: datetime
    text: str


def benches(league: League, teams: Iterable[Badge], invitations: Iterable[Invitation]) -> list[Bench]:
    """Members come first, in the order in which they joined."""
    unmanaged = _by_franchise(teams)
    invited = {invitation.franchise: invitation for invitation in invitations}
    found = [
        Bench(unmanaged.pop(member.franchise, None), member, is_commissioner=member.player_id == league.owner_id)
        for member in members_in_order(league)
    ]
    for franchise, team in sorted(unmanaged.items(), key=lambda pair: pair[1].club.name):
        found.append(Bench(team, invitation=invited.get(franchise)))
    return found


def still_to_play(state: SeasonState, teams: Mapping[str, Badge], managers: Mapping[str, Member]) -> list[Bench]:
    """The managers who have a game left in the open week."""
    codes = [code for fixture in state.unplayed if fixture.week == state.week for code in (fixture.away, fixture.home)]
    waiting = (teams[code] for code in dict.fromkeys(codes))
    return [Bench(team, managers[team.club.franchise]) for team in waiting if team.club.franchise in managers]


def deadline_notice(deadline: datetime | None, days_per_week: int | None) -> str:
    """Either can be set without the other, so it speaks of both."""
    if not (deadline or days_per_week):
        return "There is no deadline."
    this_week = "This week's deadline is set." if deadline else "This week has no deadline."
    if not days_per_week:
        return f"{this_week} Later weeks have none."
    return f"{this_week} Each later week gets {counted(days_per_week, 'day')}."


def log_lines(entries: Iterable[LogEntry], teams: Iterable[Badge]) -> list[LogLine]:
    by_franchise = _by_franchise(teams)
    return [LogLine(entry.created_at, f"{_who(entry, by_franchise)} {entry.text}") for entry in entries]


def _who(entry: LogEntry, teams: Mapping[str, Badge]) -> str:
    """The role always stands beside a name, so that no choice of name can pass for someone else."""
    role, member = entry.get_actor_display(), entry.member
    if member is None:
        return role
    if entry.actor == LogEntry.Actor.COMMISSIONER:
        return f"{member.name} (commissioner)" if member.name else role
    team = teams.get(member.franchise)
    if member.name:
        return f"{member.name} ({team.name if team else 'manager'})"
    return Bench(team).name


def _by_franchise(teams: Iterable[Badge]) -> dict[str, Badge]:
    return {team.club.franchise: team for team in teams}
