"""A league's Managers page, its log, and what members do there."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games import access
from games.display.leagues.members import benches, deadline_notice, log_lines
from games.errors import InputError
from games.models import League
from games.selectors.friends import league_log, open_invitations
from games.services.friends import deadlines, members
from games.views import rates
from games.views.caching import private_page
from games.views.edits import Edit
from games.views.friends.forms import DeadlineForm, MemberForm
from games.views.leagues.actions import Leagues
from games.views.leagues.visit import Visit, own_visit, visit_to
from games.views.shortcuts import owned, page_of, public_address
from games.words import the
from hmf.accounts.identity import current_player
from hmf.accounts.models import User
from hmf.shortcuts import UNPROCESSABLE

_RECENT, _PER_PAGE = 8, 50

MemberView = Callable[[HttpRequest, User, League], HttpResponse]


def member_action(leagues: Leagues) -> Callable[[MemberView], Callable[..., HttpResponse]]:
    """For those to whom `leagues` gives the league. What cannot be done leads back to the page, with the reason."""

    def decorate(view: MemberView) -> Callable[..., HttpResponse]:
        @never_cache
        @wraps(view, assigned=("__module__", "__name__", "__qualname__"))
        def act(request: HttpRequest, pk: str) -> HttpResponse:
            player, league = owned(request, leagues, pk)
            try:
                return view(request, player, league)
            except InputError as error:
                messages.error(request, str(error))
                return redirect("league-members", pk)

        return act

    return decorate


@private_page
def members_page(request: HttpRequest, pk: str) -> HttpResponse:
    return _show(visit_to(request, pk=pk))


@private_page
def log_page(request: HttpRequest, pk: str) -> HttpResponse:
    visit = visit_to(request, pk=pk)
    page = page_of(request, league_log(visit.league), _PER_PAGE)
    context = {"page": page, "log": log_lines(page, visit.teams.values())}
    return visit.render("members/log.html", "league-members", context)


@rates.with_friends
@require_POST
@member_action(access.leagues_run_by)
def invite(request: HttpRequest, player: User, league: League) -> HttpResponse:
    franchise = _posted(request, "team")
    if "withdraw" in request.POST:
        members.withdraw_invitation(owner=player, league_id=league.pk, franchise=franchise)
        return _done(request, league, "The invitation has been withdrawn, and its link no longer works.")
    if not settings.HMF_URL:
        return redirect("challenge")
    members.invite_manager(owner=player, league_id=league.pk, franchise=franchise)
    return _done(request, league, "The link is ready. Send it to the one friend who is to manage that team.")


@rates.with_friends
@require_POST
@member_action(access.leagues_run_by)
def choose_own_team(request: HttpRequest, player: User, league: League) -> HttpResponse:
    franchise = _posted(request, "team")
    members.choose_own_team(owner=player, league_id=league.pk, franchise=franchise)
    team = the(members.team_name(league, franchise)) if franchise else "no team"
    return _done(request, league, f"You now manage {team}.")


@require_POST
@member_action(access.leagues_open_to)
def save_member(request: HttpRequest, player: User, league: League) -> HttpResponse:
    form, edit = MemberForm(request.POST), _own_edit(request.POST, league, player)
    if form.is_valid() and edit.save(
        partial(members.set_member_details, player=player, league_id=league.pk, **form.cleaned_data)
    ):
        return _done(request, league, "Saved.")
    return _show(visit_to(request, pk=league.pk), {"own": form, "own_edit": edit})


@rates.with_friends
@require_POST
@member_action(access.leagues_run_by)
def save_deadline(request: HttpRequest, player: User, league: League) -> HttpResponse:
    form = DeadlineForm({} if "lift" in request.POST else request.POST)
    edit = _deadline_edit(request.POST, league)
    if form.is_valid():
        try:
            if edit.save(partial(deadlines.set_deadline, owner=player, league_id=league.pk, **form.cleaned_data)):
                return _done(request, league, deadline_notice(**form.cleaned_data))
        except InputError as error:
            form.add_error("deadline", str(error))
    return _show(own_visit(request, league.pk), {"deadline": form, "deadline_edit": edit})


@require_http_methods(["GET", "HEAD", "POST"])
@member_action(access.leagues_run_by)
def remove_manager(request: HttpRequest, player: User, league: League) -> HttpResponse:
    if request.method != "POST":
        return _ask_about_manager(own_visit(request, league.pk), "members/remove.html")
    replace = "replace" in request.POST
    members.remove_manager(owner=player, league_id=league.pk, member_id=_posted(request, "member"), replace=replace)
    return _done(request, league, "The manager has been removed." + (" The team has a new link." if replace else ""))


@require_http_methods(["GET", "HEAD", "POST"])
@member_action(access.leagues_run_by)
def hand_over(request: HttpRequest, player: User, league: League) -> HttpResponse:
    if request.method != "POST":
        return _ask_about_manager(own_visit(request, league.pk), "members/hand_over.html")
    members.hand_over_league(owner=player, league_id=league.pk, member_id=_posted(request, "member"))
    messages.success(request, f"{league.name} has a new commissioner.")
    return redirect("leagues")


@require_http_methods(["GET", "HEAD", "POST"])
@member_action(access.leagues_open_to)
def leave(request: HttpRequest, player: User, league: League) -> HttpResponse:
    if request.method != "POST":
        return visit_to(request, pk=league.pk).render("members/leave.html", "league-members", {})
    members.leave_league(player=player, league_id=league.pk)
    messages.success(request, f"You have left {league.name}.")
    return redirect("leagues")


def _posted(request: HttpRequest, name: str) -> str:
    return request.POST.get(name, "").replace("\0", "")


def _done(request: HttpRequest, league: League, notice: str) -> HttpResponse:
    messages.success(request, notice)
    return redirect("league-members", league.pk)


def _ask_about_manager(visit: Visit, template: str) -> HttpResponse:
    for bench in benches(visit.league, visit.teams.values(), []):
        if bench.member and bench.member.pk == visit.request.GET.get("member") and not bench.is_commissioner:
            return visit.render(template, "league-members", {"bench": bench})
    raise InputError("That manager is not in the league.")


def _own_edit(data: QueryDict | None, league: League, player: User | None) -> Edit:
    def details(row: League) -> object:
        member = access.league_role(player, row).member
        return member and (member.name, member.wants_mail)

    return Edit(data, league, details)


def _deadline_edit(data: QueryDict | None, league: League) -> Edit:
    return Edit(data, league, lambda row: (row.deadline, row.days_per_week))


def _show(visit: Visit, refused: dict[str, Any] | None = None) -> HttpResponse:
    """`refused` is a form that was sent, with its edit."""
    league, role, player = visit.league, visit.role, current_player(visit.request)
    invitations = list(open_invitations(league)) if role.runs else []
    every_bench = benches(league, visit.teams.values(), invitations)
    free = [bench.team for bench in every_bench if bench.team and not (bench.member or bench.invitation)]
    free = [team for team in free if team.club.franchise not in visit.season.retiring]
    context: dict[str, Any] = {
        "benches": [bench for bench in every_bench if bench.member or bench.invitation],
        "free": sorted(free, key=lambda team: team == visit.followed),  # the picker starts on its first
        "one_team_only": members.ONE_TEAM_ONLY,
        "site_address": public_address(visit.request, "/").removesuffix("/"),
        "own": MemberForm(initial=vars(role.member) if role.member else None),
        "deadline": DeadlineForm(initial=vars(league)),
        "own_edit": _own_edit(None, league, player),
        "deadline_edit": _deadline_edit(None, league),
        "saved_at": visit.url("league-members"),
        "mail_is_set_up": bool(settings.EMAIL_HOST),
        "has_email": bool(player and player.email),
        "email_is_confirmed": bool(player and player.email_is_confirmed),
        "log": log_lines(league_log(league)[:_RECENT], visit.teams.values()),
    }
    context |= refused or {}
    return visit.render("members/page.html", "league-members", context, UNPROCESSABLE if refused else 200)
