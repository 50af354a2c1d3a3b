"""Fields and constraints. The rules are in the engine, and the writing is done by services."""

from games.models.career import PlayerCareer
from games.models.daily import DailyCard
from games.models.forwarding import ForwardedLink, WithdrawnLink
from games.models.friends import Invitation, LogEntry, Member, Seat
from games.models.game import Game, Scoresheet
from games.models.league import Fixture, League, Season
from games.models.receipt import Receipt
from games.models.slate import Slate, SlateGame
from games.models.team import Team
from games.models.week_note import WeekNote
