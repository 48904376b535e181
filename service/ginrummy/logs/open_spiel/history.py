"""What the files have in common: a list of numbers somewhere in a text, and perhaps the returns."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ginrummy.errors import quote
from ginrummy.logs.open_spiel.actions import Actions, read_actions
from ginrummy.logs.open_spiel.parameters import default_rules
from ginrummy.logs.transcript import Damage, Place, Transcript
from ginrummy.rules.presets import read_rules


class Text:
    """Line numbers by position, quickly while the positions are close together."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._position, self._line = 0, 1

    def place(self, position: int, within: str = "") -> Place:
        self._line += self.text.count("\n", self._position, position) - self.text.count("\n", position, self._position)
        self._position = position
        return Place(self._line, within)

    def actions(self, start: int, end: int) -> Actions:
        actions: Actions = deque()
        for count, word in enumerate(re.compile(r"[^\s,]+").finditer(self.text, start, end), 1):
            number = re.fullmatch(r"""(["']?)([0-9]{1,9})\1""", word[0])
            actions.append((int(number[2]) if number else word[0], self.place(word.start(), f"action {count}")))
        return actions


@contextmanager
def reading(start: Place) -> Iterator[Transcript]:
    transcript = Transcript(start, {"rules": default_rules(), "moves": []})
    try:
        yield transcript
    except Damage as damage:
        transcript.damage = damage


def read_whole(actions: Actions, transcript: Transcript, place: Place) -> None:
    if not actions:
        raise Damage(place, "The history is empty.")
    last = actions[-1][1]
    read_actions(actions, transcript, read_rules(transcript.request["rules"]).hand_size)
    finish(transcript, actions, last)


def finish(transcript: Transcript, unread: Actions, last: Place) -> None:
    if unread:
        raise Damage(unread[0][1], f"The round is over, but the history goes on with {quote(unread[0][0])}.")
    if not transcript.ends_at and not transcript.warnings:
        transcript.warnings.append(last.says("The history stops here, before the round is over."))


def state_returns(transcript: Transcript, returns: Any, place: Place) -> None:
    """OpenSpiel takes from the loser what it gives the winner. An unfinished round's rewards are for a forfeit."""
    if not transcript.ends_at:
        return
    try:
        first, second = map(float, returns)
        readable = first == -second and first.is_integer()
    except (TypeError, ValueError, OverflowError):
        readable = False
    if readable:
        transcript.stated = (max(int(first), 0), max(int(second), 0)), place
    else:
        transcript.warnings.append(place.says("These returns are no round's score, so ours is not compared with them."))
