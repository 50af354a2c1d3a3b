"""The page that an invitation's link opens."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import access
from games.display.game.board import board
from games.errors import InputError
from games.models import Game, Invitation, League
from games.selectors.friends import find_invitation
from games.selectors.leagues.lookup import latest_season
from games.services.friends.challenges import join_game
from games.services.friends.members import join_league
from games.services.invitations import SpentInvitationError, check_usable
from games.views import rates
from games.views.caching import private_form
from games.views.friends.forms import JoinForm
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.shortcuts import UNPROCESSABLE, posted


@rates.with_friends
@private_form
def join(request: HttpRequest, link: str) -> HttpResponse:
    """Opening the link spends nothing, since chat programs open links to preview them."""
    form = JoinForm(posted(request))
    try:
        invitation = check_usable(find_invitation(link))
        if not form.is_valid():
            return _show(request, invitation, form)
        return _accept(request, invitation, form.cleaned_data["name"])
    except SpentInvitationError as error:
        return _spent(request, find_invitation(link), str(error))
    except InputError as error:
        messages.error(request, str(error))
        return redirect("join", link)


def _accept(request: HttpRequest, invitation: Invitation, name: str) -> HttpResponse:
    player = player_or_new_guest(request)
    if invitation.game:
        join_game(player=player, invitation=invitation)
        return redirect(invitation.game)
    join_league(player=player, invitation=invitation, name=name)
    return redirect("league", invitation.league_id)


def _show(request: HttpRequest, invitation: Invitation, form: JoinForm) -> HttpResponse:
    context: dict[str, Any] = {"form": form, "already_in": _place_held(request, invitation)}
    if game := invitation.game:
        scoreboard, side = board(game, (), final=False), access.game_role(None, game).free_side
        context |= {"game": game, "board": scoreboard, "club": None if side is None else scoreboard.teams[side].club}
    elif league := invitation.league:
        season = latest_season(league)
        club = next((club for club in season.clubs if club.franchise == invitation.franchise), None)
        context |= {"league": league, "season": season, "club": club}
    return render(request, "friends/join.html", context, status=UNPROCESSABLE if form.is_bound else HTTPStatus.OK)


def _spent(request: HttpRequest, invitation: Invitation | None, reason: str) -> HttpResponse:
    """Whoever has the seat is taken to it: they have pressed Join twice, or kept the link as their way back."""
    if invitation and invitation.state == Invitation.State.USED and (place := _place_held(request, invitation)):
        if request.method != "POST":
            messages.info(request, "That invitation has already been used, and you are in.")
        return redirect(place)
    status = HTTPStatus.GONE if invitation else HTTPStatus.NOT_FOUND
    return render(request, "friends/spent.html", {"reason": reason}, status=status)


def _place_held(request: HttpRequest, invitation: Invitation) -> Game | League | None:
    """The game in which the visitor has a seat, or the league in which they have a team."""
    player = current_player(request)
    if player and invitation.game and access.game_role(player, invitation.game).sides:
        return invitation.game
    if player and invitation.league and access.league_role(player, invitation.league).franchise:
        return invitation.league
    return None
