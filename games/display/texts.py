"""Plain text, Markdown and BBCode, and a reel in each. Whatever a player has written stays text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.display.box_score import box_score
from games.display.game.board import Board, Clip, line_score, scoring_summary
from games.telling.stored.story import Story


@dataclass(frozen=True)
class Markup:
    name: str
    escape: Callable[[str], str]
    heading: str
    bold: str
    item: str
    link: str
    line_break: str = "\n"

    def title(self, text: str) -> str:
        return self.heading.format(self.escape(text))

    def lead_in(self, lead: str, text: str) -> str:
        return f"{self.bold.format(self.escape(lead))} {self.escape(text)}"

    def items(self, items: Sequence[tuple[str, str]]) -> str:
        """Each has a lead in bold, and the words after it."""
        return "\n".join(self.item.format(self.lead_in(lead, text)) for lead, text in items)

    def section(self, title: str, items: Sequence[tuple[str, str]]) -> list[str]:
        """Its blocks, of which there are none without items."""
        return [self.title(title), self.items(items)] if items else []

    def prose(self, text: str) -> str:
        """Lines and paragraphs are kept. Indents are not, since Markdown would take them for code."""
        paragraphs = [each.splitlines() for each in re.split(r"\n\s*\n", text.strip())]
        return "\n\n".join(self.line_break.join(self.escape(line.strip()) for line in lines) for lines in paragraphs)

    def post(self, blocks: Sequence[str], url: str) -> str:
        credit = "Played with Highlight Maker Football, a game by Soren Narnia."
        if url:
            credit += f" {self.link.format(url)}"
        return "\n\n".join([*blocks, credit]) + "\n"


def _markdown(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~&@]|(?<=\w):(?=//)|(?<=www)\.)", r"\\\1", text)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", text)


def _bbcode(text: str) -> str:
    """Forums agree on no escape, so square brackets become their full-width twins."""
    return text.replace("[", "\uff3b").replace("]", "\uff3d")


MARKUPS = {
    "txt": Markup("Plain text", str, "{}", "{}", "{}", "{}"),
    "md": Markup("Markdown", _markdown, "## {}", "**{}**", "- {}", "<{}>", line_break="  \n"),
    "bbcode": Markup("BBCode", _bbcode, "[b][u]{}[/u][/b]", "[b]{}[/b]", "{}", "[url]{}[/url]"),
}


def reel_text(markup: Markup, board: Board, story: Story, clips: list[Clip], url: str = "") -> str:
    by_period = [
        (f"{team.club.title}:", f"{' '.join(map(str, points))} = {team.score}")
        for team, points in line_score(board, story)[1]
    ]
    scores = [
        (line.when, f"{line.team.name}: {line.text}, {line.score[0]}-{line.score[1]}")
        for line in scoring_summary(board, story)
    ]
    blocks = [
        markup.title(story.headline),
        markup.bold.format(markup.escape(f"{board.status}: {board.score_text}")),
        markup.items(by_period),
        markup.escape(story.recap),
        *markup.section("Scoring", scores),
        *_player_of_the_game(markup, board, story),
        *markup.section("Highlights", [(clip.when, _calls(clip)) for clip in clips]),
    ]
    return markup.post(blocks, url)


def _player_of_the_game(markup: Markup, board: Board, story: Story) -> list[str]:
    box = box_score(board, story)
    if box is None or box.best is None:
        return []
    best = box.best
    return [markup.lead_in("Player of the game:", f"{best.name}, {best.team.name} (in the highlights: {best.text})")]


def _calls(clip: Clip) -> str:
    calls = " ".join(play.beat.call for play in clip.plays)
    return f"{calls} ({clip.score_text})" if clip.score_text else calls
