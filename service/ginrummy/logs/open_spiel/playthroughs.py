"""OpenSpiel's playthroughs, whose last `History()` line is the whole round."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ginrummy.logs.open_spiel.history import Text, read_whole, reading, state_returns
from ginrummy.logs.open_spiel.parameters import put_rules
from ginrummy.logs.transcript import Damage, Transcript

_GAME = re.compile(r"(?:^|(?<=\]))game: (.*)", re.MULTILINE)
_HISTORY = re.compile(r"^History\(\) = \[([^\]\n]*)(\])?", re.MULTILINE)
_PARAMETERS = re.compile(r"^GetParameters\(\) = \{(.*)\}", re.MULTILINE)


def is_playthrough(text: str) -> bool:
    return bool(_GAME.match(text.lstrip()) or _HISTORY.search(text))


def playthrough_transcripts(text: str) -> Iterator[Transcript]:
    file = Text(text)
    starts = [game.start() for game in _GAME.finditer(text)] or _starts_of_bare_histories(text)
    if not starts or text[: starts[0]].strip():
        starts.insert(0, 0)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        with reading(file.place(start)) as transcript:
            _read_playthrough(file, start, end, transcript)
        yield transcript


def _starts_of_bare_histories(text: str) -> list[int]:
    """With no game named, a History() that does not carry on the one before it is another round."""
    pairs = pairwise(_HISTORY.finditer(text))
    return [later.start() for earlier, later in pairs if later[1] == earlier[1] or not later[1].startswith(earlier[1])]


def _read_playthrough(file: Text, start: int, end: int, transcript: Transcript) -> None:
    text = file.text
    in_full = _PARAMETERS.search(text, start, end)
    games = [(f"gin_rummy({in_full[1]})", file.place(in_full.start()))] if in_full else []
    games += [(game[1], transcript.start)] if (game := _GAME.match(text, start, end)) else []
    put_rules(transcript, games)
    last_line = file.place(start + len(text[start:end].rstrip()))
    histories = list(_HISTORY.finditer(text, start, end))
    if not histories:
        raise Damage(last_line, "The text up to here has no History(), so it is no whole playthrough.")
    if not histories[-1][2]:
        raise Damage(last_line, "The playthrough ends here, before its last History() is whole.")
    history = histories[-1]
    # A playthrough always runs to the end, so here an unfinished round means a file cut short.
    if text.rfind("IsTerminal() = False", start, end) > text.rfind("IsTerminal() = True", start, end):
        raise Damage(last_line, "The playthrough ends here, before its last state.")
    if "\naction: " in text[history.end() : end]:
        raise Damage(last_line, "The playthrough ends here, with no History() after its last action.")
    actions = file.actions(*history.span(1))
    steps = list(re.compile(r"^action: (.*)", re.MULTILINE).finditer(text, start, end))
    unlike = [step for step, (action, _) in zip(steps, actions, strict=False) if step[1].strip() != str(action)]
    read_whole(actions, transcript, file.place(history.start()))
    if unlike:
        warning = "This action differs from the last History(), which is what was replayed."
        transcript.warnings.append(file.place(unlike[0].start()).says(warning))
    if returns := re.compile(r"^Returns\(\) = (\[.*?\])", re.MULTILINE).search(text, history.end(), end):
        state_returns(transcript, returns[1].strip("[]").split(","), file.place(returns.start()))
        if unread := re.compile(r"\S").search(text, returns.end(), end) if transcript.ends_at else None:
            transcript.warnings.append(
                file.place(unread.start()).says("What follows the playthrough here was not read.")
            )
    elif game:
        transcript.warnings.append(
            last_line.says("The playthrough ends before its Returns(), so no score is compared.")
        )
