"""Choosing a meaning for each column of a schedule or standings, from its heading and from the cells under it."""

import re
from collections.abc import Sequence

from games.readers.cells import vocabulary as words
from games.readers.cells.column_guess import ColumnGuess
from games.readers.cells.columns import Header, form_of, make_header
from games.readers.cells.fields import MEANINGS, SIDES, heading_key, is_heading, is_unnamed
from games.readers.cells.reading import Form, column_name
from games.readers.cells.real_names import is_real_code
from games.readers.cells.sheet import clean
from games.readers.cells.values import as_whole, week_number

_FIGURE = re.compile(r"[-+]?[\d.,]+%?")
_MARKS = words.AWAY_MARKS | words.HOME_MARKS | words.NEUTRAL_MARKS
_OF_STANDINGS = {"nickname", "wins", "losses", "ties", "record", "percentage", "games", "division", "conference"}
_POINTS = {"points_for": "team_score", "points_against": "opponent_score"}
_OF_ONE_TEAM = {"team", "opponent", "team_score", "opponent_score", "outcome", *_POINTS}


def could_be_headings(cells: Sequence[str]) -> bool:
    return sum(map(is_heading, cells)) >= 2 or bool(_grid_weeks(cells)) or "team1" in map(heading_key, cells)


def guess_header(headings: Sequence[str], below: Sequence[Sequence[str]]) -> Header:
    """`below` is a sample of the rows under the headings."""
    guess = _Guess([clean(heading) for heading in headings], below, MEANINGS)
    guess.by_headings()
    if guess.is_standings():
        guess.standings()
    elif weeks := _grid_weeks(guess.headings):
        guess.grid(weeks)
    else:
        guess.games()
    return make_header(guess.headings, guess.fields, guess.notes)


def _grid_weeks(headings: Sequence[str]) -> list[int]:
    """The columns headed 1, 2, 3 and so on."""
    numbers = {index: week for index, cell in enumerate(headings) if (week := week_number(cell.strip())) is not None}
    weeks = list(numbers.values())
    in_order = len(weeks) > 1 and weeks[0] <= 1 and weeks == list(range(weeks[0], weeks[0] + len(weeks)))
    others = [cell for index, cell in enumerate(headings) if index not in numbers]
    meanings = {MEANINGS.get(heading_key(cell)) for cell in others}
    has_teams = "team" in meanings or meanings == {"week"} or not "".join(others).strip()
    return list(numbers) if in_order and others and has_teams else []


class _Guess(ColumnGuess):
    def is_standings(self) -> bool:
        """Standings have columns called Home and Away too, but those hold no names."""
        has_games = self.has("away", "home") and self.mostly(self.column("home"), _is_name)
        if has_games or self.has("opponent") or self.has("winner", "loser"):
            return False
        return self.has("wins", "losses") or self.has("team", "record")

    def standings(self) -> None:
        kept = {"season", "team", *_OF_STANDINGS, *_POINTS}
        self.drop(*(set(self.fields) - kept))
        for field in ("division", "conference"):
            if self.mostly(self.column(field), _is_record):
                self.drop(field)
        first_figure = self.column("wins") or self.column("record") or 0
        before = [index for index in self.unused() if index < first_figure]
        self.give("team", [index for index in reversed(before) if self.mostly(index, _is_name)])
        if first_figure == 1 and before:
            self.give("team", before)
        nicknames = [index for index in self.headed("teamname") if index in self.unused()]
        self.give("nickname", [index for index in nicknames if self.mostly(index, is_real_code)])  # as in TidyTuesday's

    def grid(self, weeks: list[int]) -> None:
        self.drop(*(set(self.fields) - {"season", "team"}))
        self.give("team", [index for index in self.unused() if index not in weeks])
        for index in weeks:
            self.fields[index] = "grid_week"

    def games(self) -> None:
        self._teams()
        form = form_of(self.fields, set(self.keys))
        if form is Form.BY_TEAM:
            self._one_teams_results()
        if form is not Form.UNKNOWN:
            self.drop(*_OF_STANDINGS, *(_POINTS if form is Form.BY_TEAM else _OF_ONE_TEAM))
            self._scores(form)
            self._venue(form)
            self._by_contents()
            self._drop_misfits()

    def _teams(self) -> None:
        for side in SIDES:  # beside "Home team", a column "Home" of numbers is the score
            figures = self.column(side)
            names = [index for index in self.unused() if MEANINGS.get(self.keys[index]) == side]
            if figures is not None and names and self.mostly(figures, _FIGURE.fullmatch):
                self.drop(side)
                self.give(side, names)
                self.give(f"{side}_score", [figures])
        if self.has("team", "opponent") and not self.mostly(self.column("home"), _is_name):
            home = self.column("home")
            self.drop(*SIDES)
            self.give("at_home" if self.mostly(home, _is_answer) else "venue", [home])
        if self.headed("team1") and self.headed("team2") and not (self.has("home") or self.has("away")):
            if self.headed("score1"):
                self.drop("score")
            for side, number in (("home", 1), ("away", 2)):
                self.give(side, self.headed(f"team{number}"))
                self.give(f"{side}_score", self.headed(f"score{number}"))
                self.give(f"{side}_quarterback", self.headed(f"qb{number}"))
            if form_of(self.fields, set(self.keys)) is not Form.FIVETHIRTYEIGHT:
                self.notes.append("The headings do not say who is at home, so team 1 was taken to be.")

    def _one_teams_results(self) -> None:
        """Pro-Football-Reference heads a team's points "Tm", and has two columns called "Opp"."""
        for field, score in _POINTS.items():
            self.give(score, [self.column(field)])
        for field in ("team", "opponent"):
            alike = [index for index, key in enumerate(self.keys) if MEANINGS.get(key) == field]
            figures = [index for index in alike if self.mostly(index, _FIGURE.fullmatch)]
            if figures and len(figures) < len(alike):
                self.drop(field)
                self.give(field, [index for index in alike if index not in figures])
                self.give(f"{field}_score", figures)
        for index in (self.column("score"), self.column("record"), *self.unused()):
            if self.mostly(index, words.OUTCOME.fullmatch):
                self.give("outcome", [index])
        if self.mostly(self.column("wins"), _is_answer):
            self.give("outcome", [self.column("wins")])
        if self.has("opponent_score") and self.mostly(self.column("score"), _FIGURE.fullmatch):
            self.give("team_score", [self.column("score")])

    def _scores(self, form: Form) -> None:
        pair = make_header(self.headings, self.fields).pair
        scores = [f"{side}_score" for side in pair]
        if form is Form.NFLVERSE and self.has(*scores):
            self.give("margin", self.headed("result"))
        if not any(map(self.has, scores)) and (alike := self._two_alike()):
            in_order = sorted(pair, key=self.fields.index)
            for side, index in zip(in_order, alike, strict=True):
                self.fields[index] = f"{side}_score"
            if form is not Form.PFR_PLAYED and self.cells(alike[0]):
                self._note_order(column_name(alike[0], self.headings[alike[0]]), in_order[0])
        score = self.column("score")
        is_clear = form is Form.FIXTUREDOWNLOAD or self.has("winner") or self.has("outcome")
        if self.has(*scores) or self.has("winner_score", "loser_score"):
            if not self.mostly(score, words.BOTH_SCORES.fullmatch):
                self.drop("score")
        elif score is not None and self.cells(score) and not is_clear:
            name = column_name(score, self.headings[score])
            self._note_order(f"the first number of {name}", min(pair, key=self.fields.index))

    def _two_alike(self) -> list[int]:
        """Two columns such as "Pts" and "Pts", or "score1" and "score2"."""
        by_stem: dict[str, list[int]] = {}
        for index, key in enumerate(self.keys):
            if MEANINGS.get(stem := key.rstrip("12")) == "score":
                by_stem.setdefault(stem, []).append(index)
        return next((alike for alike in by_stem.values() if len(alike) == 2), [])

    def _note_order(self, first: str, side: str) -> None:
        whose = f"{side} team" if side in SIDES else side
        self.notes.append(f"The headings do not say whose score is which, so {first} was taken as the {whose}'s.")

    def _venue(self, form: Form) -> None:
        """The column of "@" is known by its cells, whatever its heading, or else by standing between the teams."""
        if form is not Form.PFR_PLAYED and self.mostly(self.column("venue"), _FIGURE.fullmatch):
            self.give("at_home", [self.column("venue")] if self.mostly(self.column("venue"), _is_answer) else [])
            self.drop("venue")
        candidates = [self.column("location"), *self.unused()]
        marked = [index for index in candidates if index is not None and self.mostly(index, _is_mark)]
        needed = form in (Form.PFR_PLAYED, Form.BY_TEAM)
        if needed:
            self.give("venue", [index for index in marked if {"@", "at", "away", "road"} & set(self.cells(index))])
            self.give("venue", [index for index in marked if self.fields[index] == "location"])
        unnamed = [index for index in marked if is_unnamed(self.headings[index])]
        self.give(
            "venue", [index for index in unnamed if needed or {"@", "at", "n", "neutral"} & set(self.cells(index))]
        )
        if form is Form.PFR_PLAYED and not self.has("home"):
            first, second = sorted((self.fields.index("winner"), self.fields.index("loser")))
            between = [index for index in candidates if index is not None and first < index < second]
            self.give("venue", [index for index in between if index in marked or not self.cells(index)])

    def _by_contents(self) -> None:
        """What the cells say beyond doubt, under a heading that says nothing."""
        dated = [index for index in self.unused() if is_unnamed(self.headings[index]) or self.keys[index] == "date"]
        date = self.column("date")
        if date is not None and self.headed("date")[1:] and not self.mostly(date, _has_digits):
            self.drop("date")  # Pro-Football-Reference heads its column of links "Date" too
            self.give("date", [index for index in dated if self.mostly(index, _has_digits)])
        self.give("date", [index for index in dated if self.mostly(index, words.DATE.fullmatch)])
        self.give("week", [index for index in self.unused() if self._holds_weeks(index)])
        if not self.has("week"):
            self.give("date", [index for index in self.unused() if self.mostly(index, words.DATE.fullmatch)])
        self.give("stage", [index for index in self.unused() if self._holds_stages(index)])
        for field in ("status", "notes"):
            self.give(field, [index for index in self.unused() if self.mostly(index, words.is_status)])

    def _drop_misfits(self) -> None:
        """Columns that a file can do without, and whose cells are not what their headings promise."""
        optional = {"exhibition": _is_answer}
        if self.has(*SIDES):
            optional["venue"] = _is_mark
        for field, fits in optional.items():
            index = self.column(field)
            if index is not None and self.cells(index) and not self.mostly(index, fits):
                self.drop(field)
        winner = self.column("winner")
        if winner is not None and self.has(*SIDES, "away_score", "home_score") and self.cells(winner):
            teams = {*SIDES, *(cell for side in SIDES for cell in self.cells(self.fields.index(side)))}
            if not self.mostly(winner, lambda cell: cell in teams or is_real_code(cell)):
                self.drop("winner")

    def _holds_weeks(self, index: int) -> bool:
        says_week = any(cell.startswith(("week", "wk")) for cell in self.cells(index))
        return says_week and self.mostly(index, lambda cell: week_number(cell) is not None or words.stage_of(cell))

    def _holds_stages(self, index: int) -> bool:
        """A stadium may be a bowl, and a status may be "post", so some cell must be past mistaking."""
        cells = set(self.cells(index))
        if len(cells) > 20 or not self.mostly(index, words.stage_of):
            return False
        return any(map(words.PART_OF_SEASON.fullmatch, cells)) or (
            self.keys[index] == "type" and cells <= {"pre", "post"}
        )


def _is_record(cell: str) -> bool:
    return bool(words.RECORD.fullmatch(cell) or words.MANGLED.fullmatch(cell))


def _is_answer(cell: str) -> bool:
    return cell in (words.YES | words.NO) - {"home", "neutral"} or as_whole(cell) in (0, 1)


def _is_mark(cell: str) -> bool:
    return cell in _MARKS


def _is_name(cell: str) -> bool:
    is_word = len(cell) > 1 and (cell in _MARKS or _is_answer(cell))
    return not (is_word or cell == "@" or _FIGURE.fullmatch(cell) or _is_record(cell))


def _has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))
