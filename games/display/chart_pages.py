"""The charts for reading: what each row is, and what it does."""

from dataclasses import dataclass

from games.display.game.grid import mark_of
from games.engine.charts import Chart, Effect, Row, charts

_GROUPS = {"highlight": "Highlight tables", "two-minute": "Two Minutes Left", "chaos": "Chaos"}
_WHEN = {
    "opening": "In the first slot of a half or an overtime",
    "second_half": "In the second half",
    "tied": "With the game tied",
    "tied_first_half": "With the game tied in the first half",
    "favored": "For the team in the favored slots (on the matchup scoresheet, the home team)",
    "heavy": "For a heavy favorite",
}
_DOES = {
    "touchdown": "Touchdown.",
    "field_goal": "Field goal.",
    "safety": "Safety: two points.",
    "stop": "No score.",
    "again": "Roll again; a kick after any touchdown in this highlight fails.",
    "goal_line": "Choose a sure field goal, or one play for the touchdown.",
    "first_down": "First down: roll again on the Highlight table.",
    "converted": "Good.",
    "failed": "No good.",
    "recovered": "The kickers keep the ball.",
    "trade_touchdowns": "Seven points (eight if down by eight), then seven for the other team.",
    "yards": "The dice give the yards.",
    "stands": "The result stands.",
    "play_on": "Play on.",
}
_KICKOFF = {
    "return": "The kickoff may be run back.",
    "surprise": "If this ties the game, a surprise onside kick follows.",
    "fumble": "If this ties the game, the kickoff is fumbled: roll on Scoring again.",
}
# By the start of a chart's key.
_HOUSE_RULES = {
    "highlight": "On the matchup scoresheet, a ▲ throws out a first roll that is no score, and a ▼ one that scores or "
    "goes to Scoring. Rare Plays and “roll again” always stand.",
    "two-minute-down-8": "In a year without two-point tries, it is for a team that trails by four to seven.",
    "two-minute-down-9": "In a year without two-point tries, it is also for a team that trails by eight.",
    "two-point": "In a year without two-point tries, it is never rolled.",
    "fourth-long": "A team that is answering a score in overtime also rolls here, in place of a punt or of a field "
    "goal that would leave it behind.",
    "goal-line": "A team that is answering a touchdown in overtime has no choice but to go for it.",
    "scoring": "A team that is answering a touchdown in overtime rolls fourth down in place of a field goal.",
}
_DICE = {-1: "Lose one die of yards.", 1: "Gain one die of yards.", 2: "Gain two dice of yards."}


@dataclass(frozen=True)
class RowReading:
    when: str
    label: str
    mark: str
    tone: str
    result: str
    leads_to: Chart | None


def chart_groups() -> dict[str, list[Chart]]:
    groups: dict[str, list[Chart]] = {"Highlight tables": [], "Scoring, fourth downs and kicks": []}
    for key, chart in sorted(charts().items()):
        name = next((name for prefix, name in _GROUPS.items() if key.startswith(prefix)), None)
        groups.setdefault(name or "Scoring, fourth downs and kicks", []).append(chart)
    return dict(sorted(groups.items(), key=lambda group: group[0] == _GROUPS["chaos"]))


def under_house_rules(chart: Chart) -> str:
    """What True to life changes about a chart."""
    return next((text for prefix, text in _HOUSE_RULES.items() if chart.key.startswith(prefix)), "")


def chart_lines(chart: Chart) -> list[tuple[str, list[RowReading]]]:
    """Each row's rolls, with its one or two readings."""
    return [
        (", ".join(map(str, row.rolls)), [_reading(one) for one in (row, row.instead) if one]) for row in chart.rows
    ]


def _reading(row: Row) -> RowReading:
    effect = row.effect
    notes = [
        _main_result(effect),
        effect.shift and f"The next roll moves down {-effect.shift} places.",
        effect.time and ("A field goal leaves time on the clock." if effect.chart else "Time remains."),
        effect.shaky_kick and "The extra point takes a roll.",
        _KICKOFF.get(effect.kickoff),
        effect.fourth == "long" and "A desperate team may go for it.",
        effect.fourth == "short" and "A desperate team may go for it (a yard or less).",
        row.on_downs and "Fourth down is used up.",
        effect.pin and "The opponent is pinned.",
        effect.injury and f"From now on, first-roll touchdowns by {effect.injury} are stopped.",
        effect.review and "Under review.",
        effect.foul and f"The defense's foul adds {effect.foul} yards.",
        effect.risk and f"Then {charts()[effect.risk].title}.",
        effect.dead and "The play is dead.",
        row.heavy_favorite and f"A heavy favorite reads {row.heavy_favorite} instead.",
        row.heavy_underdog and f"A heavy underdog reads {row.heavy_underdog} instead.",
    ]
    result = " ".join(str(note) for note in notes if note)
    return RowReading(
        _WHEN.get(row.when or "", ""), row.label, *mark_of(row, effect), result, charts().get(effect.chart)
    )


def _main_result(effect: Effect) -> str:
    if effect.defense:
        return "Touchdown for the other team."
    if effect.does == "laterals":
        return f"No score; with Chaos on, laterals start {effect.yards} yards out."
    if effect.does != "gain":
        return _DOES.get(effect.does, "")
    if effect.dice:
        return f"Gain {effect.yards} yards and one die." if effect.yards else _DICE[effect.dice]
    if effect.yards >= 100:
        return "Touchdown."
    return f"{'Gain' if effect.yards > 0 else 'Loss'} of {abs(effect.yards)}." if effect.yards else "No gain."
