"""What an import did, in figures and in words."""

from collections import Counter
from dataclasses import dataclass, field

from games.words import counted, listed

_COPIES_NAMED = 3
_NOUNS = {"teams": "team", "games": "game", "slates": "Gambler's Game", "leagues": "league"}


@dataclass
class Imported:
    added: Counter[str] = field(default_factory=Counter)
    already_here: Counter[str] = field(default_factory=Counter)
    kept_both: Counter[str] = field(default_factory=Counter)  # those of `added` that differ from a version of ours
    copies: list[str] = field(default_factory=list)  # their names
    updated: Counter[str] = field(default_factory=Counter)  # ours was an earlier state of the file's
    new_links: bool = False
    links_opened: int = 0  # on things that were already here, as are the next
    links_left_closed: int = 0
    deadlines_lifted: int = 0

    @property
    def summary(self) -> str:
        parts = []
        if self.added:
            parts.append(f"Imported {_counts_text(self.added)}.")
        if self.updated:
            parts.append(f"Brought up to date: {_counts_text(self.updated)}.")
        if not parts:
            parts.append("Nothing was added.")
        if self.already_here:
            parts.append(f"Already here, and left unchanged: {_counts_text(self.already_here)}.")
        return " ".join(parts + self.remarks)

    @property
    def remarks(self) -> list[str]:
        remarks = []
        if self.kept_both:
            differing = _counts_text(self.kept_both)
            names = [f"“{name}”" for name in self.copies[:_COPIES_NAMED]]
            if len(self.copies) > _COPIES_NAMED:
                names.append("others")
            remarks.append(f"The file's version of {differing} cannot replace yours, so both are kept.")
            remarks.append(f"Look for {listed(names)}.")
        if self.links_opened:
            remarks.append(f"Newly shared, as in the file: {counted(self.links_opened, 'link')}.")
        if self.links_left_closed:
            remarks.append(f"Open in the file, but left closed here: {counted(self.links_left_closed, 'link')}.")
        if self.deadlines_lifted:
            remarks.append(f"Already past, and so lifted: {counted(self.deadlines_lifted, 'deadline')}.")
        if self.new_links:
            remarks.append("Shared links have new addresses.")
        return remarks


def _counts_text(counts: Counter[str]) -> str:
    """As in "2 teams, 1 game and 1 league"."""
    return listed([counted(counts[kind], noun) for kind, noun in _NOUNS.items() if counts[kind]])
