"""Histories as bare lists of numbers."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from ginrummy.logs.open_spiel.actions import Actions, read_actions
from ginrummy.logs.open_spiel.history import Text, finish, reading
from ginrummy.logs.open_spiel.parameters import default_rules
from ginrummy.logs.transcript import Damage, Place, RulesFor, Transcript
from ginrummy.rules.presets import STANDARD

_LIST = re.compile(r"(?:(?P<opened>\[)[\s,]*+)?(?P<actions>[^\[\]\s,][^\[\]]*)(?P<closed>\])?")
_MOVE = r"5[2-5]\b"  # A take, a draw, a pass or a knock. After the deal, one comes every few actions.
_CARD = r"(?:[1-4]?[0-9]|5[01])"


def is_list(text: str) -> bool:
    return bool(re.match(r"""[\s\[]*["']?-?[0-9]+["']?[\s,]""", text) or _deal(STANDARD.hand_size).search(text))


def list_transcripts(text: str, rules_for: RulesFor) -> Iterator[Transcript]:
    """Each history is in brackets, or else begins a line. It names no parameters, so we ask for the hand size."""
    file, hand_size = Text(text), rules_for(default_rules()).hand_size
    for found in _LIST.finditer(text):
        start, end = found.span("actions")
        if found["opened"]:
            with reading(file.place(found.start())) as transcript:
                actions = file.actions(start, end)
                last = _read_round(actions, transcript, hand_size)
                if not found["closed"]:
                    raise Damage(last, 'The list is cut short here, with no "]".')
                finish(transcript, actions, last)
            yield transcript
        else:
            # Reading starts afresh at each deal, so that damage spoils only its own round.
            later_deals = (deal.end() for deal in _lines_that_open_a_history(hand_size).finditer(text, start, end))
            for stretch in pairwise(chain([start], later_deals, [end])):
                yield from _unbracketed_transcripts(file.actions(*stretch), hand_size)


def _deal(hand_size: int) -> re.Pattern[str]:
    """Two hands and the upcard, and then the first move."""
    return re.compile(rf"^[ \t\[]*+(?:{_CARD}[\s,]++){{{2 * hand_size + 1}}}{_MOVE}", re.MULTILINE)


def _lines_that_open_a_history(hand_size: int) -> re.Pattern[str]:
    """The end of the line before a deal. A long line with no move near its start is a deal too, though damaged."""
    damaged_deal = rf"""[ \t]*+(?:(?!["']?{_MOVE})[^\s,]++[ \t,]++){{{hand_size + 4}}}"""
    return re.compile(rf"\n(?={_deal(hand_size).pattern}|{damaged_deal})", re.MULTILINE)


def _unbracketed_transcripts(actions: Actions, hand_size: int) -> Iterator[Transcript]:
    while actions:
        with reading(Place(actions[0][1].line)) as transcript:
            last = _read_round(actions, transcript, hand_size)
            another_follows = actions and transcript.ends_at and actions[0][1].line > transcript.ends_at.line
            if not another_follows:
                finish(transcript, actions, last)
        yield transcript
        if transcript.damage:
            return


def _read_round(actions: Actions, transcript: Transcript, hand_size: int) -> Place:
    """Read the first round of the actions, and say where the last of them all stands."""
    if hand_size != STANDARD.hand_size:
        transcript.request["rules"]["hand_size"] = hand_size
    last = actions[-1][1]
    read_actions(actions, transcript, hand_size)
    return last
