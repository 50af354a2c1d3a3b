"""The announcer's voice for one game: it draws wordings, never the same one twice, and fills them in."""

from collections.abc import Mapping, Sequence

from games.engine.chaos import FIELD
from games.telling.calls.cast import TeamNames, team_words
from games.telling.calls.mentions import NEEDS_A_TEAM, Mentions
from games.telling.facts.credits import Man
from games.telling.facts.luck import Luck
from games.telling.facts.squad import Squad
from games.telling.script.grammar import with_singular
from games.telling.script.script import fixed, phrases
from games.telling.script.wording import Name, Wording, parse
from games.telling.stored.recent_wordings import fingerprint, freshness

Fact = str | int | Man
Facts = Mapping[str, Fact]

_NICKNAMES = (frozenset({"team", "team_s", "name"}), frozenset({"opp", "opp_s", "opp_name"}))
_WHOSE_NICKNAME = {name: other for other, names in enumerate(_NICKNAMES) for name in names}
_SUBJECTS = (frozenset({"team", "name", "title"}), frozenset({"opp", "opp_name", "opp_title"}))
_ECHO = 10**6  # worse than any wear
_NEVER = 2 * _ECHO
_NO_FACTS: Facts = {}


class Voice:
    """Sides here are the rules' sides, and `side` is whoever a wording's `{team}` stands for."""

    def __init__(
        self, teams: tuple[TeamNames, TeamNames], squads: tuple[Squad, Squad], luck: Luck, heard: str = ""
    ) -> None:
        self.teams, self.squads = teams, squads
        self.used: dict[str, None] = {}  # the wordings drawn, in order
        self._luck = luck
        self._phrases = phrases()
        self._heard = freshness(heard)
        self.mentions = Mentions(teams, (squads[0].roster, squads[1].roster))
        self._just_named: list[Fact] = []  # in the last sentence
        self._ended_on: int | None = None  # the side whose nickname closed the last sentence
        self._past = False
        self._singular = [
            frozenset(name for other in (0, 1) if teams[side ^ other].singular for name in _SUBJECTS[other])
            for side in (0, 1)
        ]
        self.learn_names()

    def learn_names(self) -> None:
        """At kickoff, and again after an injury."""
        self._words: list[dict[str, Fact]] = []
        for side in (0, 1):
            words: dict[str, Fact] = {}
            for whose, own, prefix in ((side, "team", ""), (1 - side, "opp", "opp_")):
                squad = self.squads[whose]
                words |= team_words(self.teams[whose], own, prefix)
                for position, _ in squad.injuries:
                    lost = sum(position == other for other, _ in squad.injuries)
                    depth = self._phrases[f"unnamed.{position}"]
                    words[prefix + position] = depth[min(lost, len(depth) - 1)]
                regulars = {"qb": squad.passer, "k": squad.kicker, "punter": squad.punter, "coach": squad.coach}
                for part, player in regulars.items():
                    if player:
                        words[prefix + part] = Man(whose, player)
            self._words.append(words)

    def look_back(self) -> None:
        """For the recap, which is in the past tense, and gives full names again since it is read on its own."""
        self._past = True
        self.mentions.start_afresh()
        self._just_named = []

    def draw(self, wordings: Sequence[str], side: int | None = None, facts: Facts = _NO_FACTS) -> str:
        """An unused wording: one that does not echo a name just said, and then the one heard longest ago."""
        cut = int(self._luck.random() * len(wordings))
        choice, least = wordings[cut], _NEVER
        for at in range(cut - len(wordings), cut):
            wording = wordings[at]
            if wording in self.used:
                continue
            wear = self._heard.get(fingerprint(wording), 0) if self._heard else 0
            if side is not None and self._just_named and self._echoes(parse(wording), side, facts):
                wear += _ECHO
            if wear < least:
                choice, least = wording, wear
                if not wear:
                    break
        self.used[choice] = None
        return choice

    def _echoes(self, parsed: Wording, side: int, facts: Facts) -> bool:
        """It opens with a name from the last sentence, or repeats the team that the last sentence ended on."""
        words, opener = self._words[side], parsed.opener
        if opener and (facts[opener] if opener in facts else words.get(opener)) in self._just_named:
            return True
        return self._ended_on is not None and not _NICKNAMES[side ^ self._ended_on].isdisjoint(parsed.placeholders)

    def phrase(self, key: str) -> str:
        return self.draw(self._phrases[key])

    def say(self, key: str, side: int, **facts: Fact) -> str:
        return self.read(self.draw(self._phrases[key], side, facts), side, facts)

    def _parsed(self, wording: str, side: int) -> Wording:
        return parse(with_singular(wording, self._singular[side], self._past) if self._singular[side] else wording)

    def read(self, wording: str, side: int, facts: Facts) -> str:
        """Fill a wording in. `{spot}` is made from the fact `to_go`, the yards that `side` has to go."""
        parsed = self._parsed(wording, side)
        words = self._words[side]
        named: list[Fact] = []
        values: list[str | int] = []
        for name in parsed.blanks:
            if name == "spot":
                value: Fact = self._spot(side, facts["to_go"], parsed, values)
            else:
                value = facts[name] if name in facts else words[name]
            named.append(value)
            if isinstance(value, Man):
                value = self.mentions.spoken(value, name, parsed)
            elif name in NEEDS_A_TEAM and not NEEDS_A_TEAM[name].isdisjoint(parsed.placeholders):
                value = fixed(f"plain.{name.removeprefix('opp_')}")
            values.append(value)
        self._just_named = named[parsed.last_sentence :]
        self._ended_on = side ^ _WHOSE_NICKNAME[parsed.closer] if parsed.closer in _WHOSE_NICKNAME else None
        return parsed.fill(values)

    def say_with_play(self, key: str, side: int, play: str, play_facts: Facts, **facts: Fact) -> str:
        """Say a phrase whose `{play}` is another, such as "Walter Payton's 5-yard touchdown run"."""
        wording, noun = self.draw(self._phrases[key], side), self.draw(self._phrases[play], side, play_facts)
        if wording.startswith("{play}"):
            words = self.read(noun[0].upper() + noun[1:], side, play_facts)
        else:
            words = self.read(f"({noun}", side, play_facts)[1:]  # the bracket keeps it from starting a sentence
        players = self._just_named
        text = self.read(wording, side, {**facts, "play": Name(words)})
        self._just_named = players + self._just_named
        return text

    def write(self, wording: str, side: int, **facts: Fact) -> str:
        """Fill in words that are shown beside the call and not spoken."""
        parsed = self._parsed(wording, side)
        words = self._words[side]
        values: list[str | int] = []
        for name in parsed.blanks:
            value = facts[name] if name in facts else words[name]
            values.append(self.mentions.short_name(value) if isinstance(value, Man) else value)
        return parsed.fill(values)

    def _spot(self, side: int, to_go: Fact, parsed: Wording, said: Sequence[str | int]) -> str:
        """A yard line goes by its team's city where the call already has the nickname."""
        assert isinstance(to_go, int)
        if 2 * to_go == FIELD:
            return fixed("place.midfield")
        other, line = (1, to_go) if 2 * to_go < FIELD else (0, FIELD - to_go)
        team = self.teams[side ^ other]
        named = _NICKNAMES[other] & parsed.placeholders or any(team.possessive in str(each) for each in said)
        territory = team.territory or (team.city if named else team.name)
        return fixed("place.yard_line" if line else "place.end_zone").format(territory=territory, line=line)
