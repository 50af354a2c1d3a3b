"""A guest who signs in may hold what the account holds too, from the same export. Each thing is kept once."""

from games import access
from games.archive.comparing import LinkPair
from games.models import ForwardedLink, Game, League, Slate
from games.selectors.archive import everything
from games.selectors.holdings import Holdings
from games.services import links
from games.services.gambler import delete_slate
from games.services.leagues.manage import delete_league
from games.services.transfer import copies
from games.services.transfer.updating import Updater
from hmf.accounts.models import User


def drop_doubles(*, guest: User, member: User) -> None:
    """Before the guest's things become the member's: take their later play, remove the doubles, and mark the rest."""
    holdings = Holdings(member)
    found = holdings.compare(everything(guest))
    shared = set(access.closed_to_imports(guest))
    if ahead_of := {theirs: ours for theirs, ours in found.ahead_of.items() if theirs not in shared}:
        Updater(member, holdings, alone=False, withdrawn=frozenset()).run(everything(guest), ahead_of)
        found = Holdings(member).compare(everything(guest))
    held, names = found.held, copies.Names(member)
    for team in guest.teams.all():
        if team.pk in held:
            team.delete()
        elif names.number_a_namesake(team):
            team.save()
    singles = guest.games.filter(kind=Game.Kind.SINGLE).defer("story")
    things: list[Game | Slate | League] = [*singles, *guest.slates.all(), *guest.leagues.all()]
    for thing in things:
        if thing.pk in held and not _others_take_part(thing):
            link_pairs = held[thing.pk]
            _delete(thing, guest)
            _keep_links_working(link_pairs, member)
        elif holdings.has_a_version_of(thing.created_at):
            names.mark_as_copy(thing, "as a guest")
            thing.save()


def _others_take_part(thing: Game | Slate | League) -> bool:
    if isinstance(thing, League):
        return thing.members.exists()
    if isinstance(thing, Slate):
        return thing.ranked or thing.daily_id is not None
    return thing.has_seats


def _delete(thing: Game | Slate | League, guest: User) -> None:
    match thing:
        case Game():
            thing.delete()
        case Slate():
            delete_slate(owner=guest, slate=thing)
        case League():
            delete_league(owner=guest, league=thing)


def _keep_links_working(link_pairs: list[LinkPair], member: User) -> None:
    forwarded = []
    for pair in link_pairs:
        link = pair.theirs.link
        if link and pair.ours.link:
            forwarded.append(ForwardedLink(owner=member, link=link, target=pair.ours.link))
        elif link:
            links.open_at(pair.ours, link, pair.ours.link_changes + 1)
    ForwardedLink.objects.bulk_create(forwarded)
