"""A reel as text: whole for a forum, or short for a chat."""

from games.display.box_score import FILLED_IN, BoxScore, box_score
from games.display.game.board import Board, Clip, line_score, scoring_summary
from games.display.markups import CHAT, MARKUPS, Markup, Table, chat_post
from games.telling.stored.story import Story


def reel_text(key: str, board: Board, story: Story, clips: list[Clip], url: str = "") -> str:
    """`key` names the markup."""
    markup, box = MARKUPS[key], box_score(board, story)
    headline, recap = markup.title(story.headline), markup.escape(story.recap)
    if key == CHAT:
        return chat_post([headline, recap, *_player_of_the_game(markup, box)], url)
    periods, by_team = line_score(board, story)
    by_period = [(team.club.title, *points, team.score) for team, points in by_team]
    scores = [
        (line.when, f"{line.team.name}: {line.text}, {line.score[0]}-{line.score[1]}")
        for line in scoring_summary(board, story)
    ]
    blocks = [
        headline,
        markup.table(Table((board.status, *periods, "T"), by_period)),
        recap,
        *markup.section("Scoring", scores),
        *_player_of_the_game(markup, box),
        *_box_score(markup, box),
        *markup.section("Highlights", [(clip.when, _calls(clip)) for clip in clips]),
    ]
    return markup.post(blocks, url)


def _player_of_the_game(markup: Markup, box: BoxScore | None) -> list[str]:
    if box is None or box.best is None:
        return []
    day = box.best.text if box.comparison else f"in the highlights: {box.best.text}"
    return [markup.lead_in("Player of the game:", f"{box.best.name}, {box.best.team.name} ({day})")]


def _box_score(markup: Markup, box: BoxScore | None) -> list[str]:
    if box is None or box.comparison is None:
        return []
    blocks = [markup.title("Box score"), markup.table(box.comparison)]
    for side in box.teams:
        blocks.append(markup.bold.format(markup.escape(side.team.name)))
        blocks += [markup.table(table) for table in side.tables if table.rows]
        rest = []
        for group, lines in side.groups.items():
            rest.append((f"{group}:", "; ".join(f"{line.name} {line.text}" for line in lines)))
        blocks.append(markup.items(rest))
    return [*filter(None, blocks), FILLED_IN]


def _calls(clip: Clip) -> str:
    calls = " ".join(play.beat.call for play in clip.plays)
    return f"{calls} ({clip.score_text})" if clip.score_text else calls
