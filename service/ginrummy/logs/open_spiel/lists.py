"""Histories as bare lists of numbers."""

import re
from collections import deque
from collections.abc import Iterator

from ginrummy.logs.open_spiel.actions import Actions, read_actions
from ginrummy.logs.open_spiel.history import Text, finish, reading
from ginrummy.logs.open_spiel.parameters import default_rules
from ginrummy.logs.record import Damage, Place, Record, RulesFor
from ginrummy.rules.presets import STANDARD


def is_list(text: str) -> bool:
    return bool(re.match(r"""[\s\[]*["']?-?[0-9]+["']?[\s,]""", text))


def list_records(text: str, rules_for: RulesFor) -> Iterator[Record]:
    """Each history is in brackets, or else begins a line. It names no parameters, so we ask for the hand size."""
    file, hand_size = Text(text), rules_for(default_rules()).hand_size
    for span in re.finditer(r"(?:(\[)[\s,]*+)?([^\[\]\s,][^\[\]]*)(\])?", text):
        opened, closed = span[1], span[3]
        actions: Actions = deque()
        start = file.place(span.start())
        while True:
            with reading(start) as record:
                record.request["rules"] |= {} if hand_size == STANDARD.hand_size else {"hand_size": hand_size}
                actions = actions or file.actions(*span.span(2))
                last = actions[-1][1]
                read_actions(actions, record, hand_size)
                if opened and not closed:
                    raise Damage(last, 'The list is cut short here, with no "]".')
                if opened or not (actions and record.ends_at and actions[0][1].line > record.ends_at.line):
                    finish(record, actions, last)
            yield record
            if record.damage or not actions:
                break
            start = Place(actions[0][1].line)
