"""A reel as plain text, Markdown or BBCode. Whatever a team is called, its name stays text."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from games.display.board import Board, Clip, line_score, scoring_summary
from games.engine.story import Story


@dataclass(frozen=True)
class Markup:
    name: str
    escape: Callable[[str], str]
    heading: str
    bold: str
    item: str
    link: str


def _markdown(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~&@]|(?<=\w):(?=//)|(?<=www)\.)", r"\\\1", text)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", text)


def _bbcode(text: str) -> str:
    """Forums agree on no escape, so square brackets become their full-width twins."""
    return text.replace("[", "\uff3b").replace("]", "\uff3d")


MARKUPS = {
    "txt": Markup("Plain text", str, "{}", "{}", "{}", "{}"),
    "md": Markup("Markdown", _markdown, "## {}", "**{}**", "- {}", "<{}>"),
    "bbcode": Markup("BBCode", _bbcode, "[b][u]{}[/u][/b]", "[b]{}[/b]", "{}", "[url]{}[/url]"),
}


def reel_text(markup: Markup, board: Board, story: Story, clips: list[Clip], url: str = "") -> str:
    safe = markup.escape

    def item(lead: str, text: str) -> str:
        return markup.item.format(f"{markup.bold.format(safe(lead))} {safe(text)}")

    by_period = [
        item(f"{team.club.title}:", f"{' '.join(map(str, points))} = {team.score}")
        for team, points in line_score(board, story)[1]
    ]
    scores = [
        item(line.when, f"{line.team.name}: {line.text}, {line.score[0]}-{line.score[1]}")
        for line in scoring_summary(board, story)
    ]
    highlights = [
        item(
            clip.when, " ".join(play.beat.call for play in clip.plays) + f" ({clip.score_text})" * bool(clip.score_text)
        )
        for clip in clips
    ]
    blocks = [
        markup.heading.format(safe(story.headline)),
        markup.bold.format(safe(f"{board.status}: {board.score_text}")),
        "\n".join(by_period),
        safe(story.recap),
        *([markup.heading.format("Scoring"), "\n".join(scores)] if scores else []),
        markup.heading.format("Highlights"),
        "\n".join(highlights),
        "Played with Highlight Maker Football, a game by Soren Narnia." + f" {markup.link.format(url)}" * bool(url),
    ]
    return "\n\n".join(blocks) + "\n"
