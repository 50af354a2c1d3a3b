"""Plain text, Markdown, BBCode and chat. Whatever a player has written stays text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabulate import tabulate

CHAT = "chat"
CHAT_LIMIT = 2000  # characters, which is as many as Discord takes
_NO_WIDTH = "\u200b"


@dataclass(frozen=True)
class Table:
    """Its first column has names, and the others figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Markup:
    name: str
    escape: Callable[[str], str]
    heading: str
    bold: str
    item: str
    link: str
    aligned: str = "{}"  # around columns that are lined up with spaces. Empty where it has real tables.
    line_break: str = "\n"

    def title(self, text: str) -> str:
        return self.heading.format(self.escape(text))

    def lead_in(self, lead: str, text: str) -> str:
        return f"{self.bold.format(self.escape(lead))} {self.escape(text)}".rstrip()

    def items(self, items: Sequence[tuple[str, str]]) -> str:
        """Each has a lead in bold, and the words after it."""
        return "\n".join(self.item.format(self.lead_in(lead, text)) for lead, text in items)

    def section(self, title: str, items: Sequence[tuple[str, str]]) -> list[str]:
        """Its blocks, of which there are none without items."""
        return [self.title(title), self.items(items)] if items else []

    def table(self, table: Table) -> str:
        cells = [[self.escape(str(cell)) for cell in row] for row in (table.headings, *table.rows)]
        sides = ["left", *["right"] * (len(table.headings) - 1)]
        form = "plain" if self.aligned else "pipe"
        text = tabulate(cells[1:], cells[0], form, colalign=sides, disable_numparse=True)
        return (self.aligned or "{}").format(text)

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
    """Reddit shows a backslash before any mark but these, so a mention and an underline are broken with a space."""
    text = re.sub(r"([\\`*_\[\]<>#|~&^]|(?<=\w):(?=//)|(?<=www)\.)", r"\\\1", text)
    text = re.sub(r"^(\d*)([-+]|(?<=\d)[.)])(?=\s|-|$)", r"\1\\\2", text)
    return re.sub(r"(?<=@)|^(?==)", _NO_WIDTH, text)


def _bbcode(text: str) -> str:
    """Forums agree on no escape, so square brackets become their full-width twins."""
    return text.replace("[", "\uff3b").replace("]", "\uff3d")


MARKUPS = {
    "txt": Markup("Plain text", str, "{}", "{}", "{}", "{}"),
    "md": Markup("Markdown", _markdown, "## {}", "**{}**", "- {}", "<{}>", aligned="", line_break="  \n"),
    "bbcode": Markup("BBCode", _bbcode, "[b][u]{}[/u][/b]", "[b]{}[/b]", "{}", "[url]{}[/url]", "[code]\n{}\n[/code]"),
    CHAT: Markup("Short, for chat", _markdown, "**{}**", "**{}**", "{}", "{}"),  # a bare link shows its preview
}


def chat_post(blocks: Sequence[str], url: str) -> str:
    """As many of the lines as fit in one message. They should come with the most important first."""
    markup, lines = MARKUPS[CHAT], "\n\n".join(blocks).split("\n")
    while len(post := markup.post(["\n".join(lines).strip()], url)) > CHAT_LIMIT and lines:
        lines.pop()
    return post
