"""A roster that was pasted or sent as a file, at its preview."""

from django.http import HttpRequest
from msgspec.structs import replace

from games.display.depth_chart import ROLE_NAMES, depth_chart
from games.errors import InputError
from games.readers.players.roster_columns import ROSTERS
from games.readers.players.rosters import RosterReading, read_roster
from games.season.players.roster_lines import SCORING_ROLES, RosterLine, possible_respellings, trial_roster
from games.telling.stored.roster import Roster
from games.views.sent_file import SentFile

_NEW = "new"  # the answer that a name is not that of anyone on the roster


class PastedRoster:
    def __init__(self, request: HttpRequest, before: Roster) -> None:
        self.text = request.POST.get("pasted", "")
        self.sent: SentFile | None = None
        self.reading: RosterReading | None = None
        self.chart: list[tuple[str, bool, object]] = []  # each role's name, whether it scores, and its players
        self._request, self._before = request, before
        self._was_seen = False  # whether this is the table of the preview from which it was sent

    def read(self) -> None:
        self.sent = self._table()
        reading = read_roster(self.sent.open())
        for role, places in depth_chart(trial_roster(reading.lines)).items():
            self.chart.append((ROLE_NAMES[role], role in SCORING_ROLES, places))
        self.reading = reading

    @property
    def questions(self) -> list[tuple[str, Roster, str]]:
        """Each new name that may be an old player's, with those players and the answer so far."""
        found = possible_respellings(self.reading.lines if self.reading else [], self._before)
        return [(name, players, self._request.POST.get(f"who-is-{name}", "")) for name, players in found.items()]

    def lines(self) -> list[RosterLine]:
        if not self.reading or not self._was_seen:
            raise InputError("The players have changed since the preview, so nothing was saved. Here is the new one.")
        same: dict[str, str] = {}
        for name, players, answer in self.questions:
            if answer not in (_NEW, *(player.id for player in players)):
                raise InputError(f"Nothing was saved. Say whether {name} is a new player.")
            if answer != _NEW and answer in same.values():
                raise InputError("Nothing was saved. Two of these names cannot be the same player's.")
            same[name] = answer
        return [replace(line, player=same.get(line.name, "")) for line in self.reading.lines]

    def _table(self) -> SentFile:
        """New text, or a new file, takes the place of the one that was previewed and of its corrections."""
        file, text = self._request.FILES.get("roster"), self.text.encode(errors="replace")
        if file and text.strip():
            raise InputError("Send a file or pasted players, not both.")
        if file:
            return SentFile.uploaded("roster", file, ROSTERS)
        previewed = SentFile.corrected("roster", self._request.POST, ROSTERS)
        if previewed and (not text.strip() or text == previewed.content):
            self._was_seen = True
            return previewed
        if not text.strip():
            raise InputError("Paste the players first, one on each line.")
        return SentFile("roster", text, ROSTERS)
