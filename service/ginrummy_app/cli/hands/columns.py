"""A spreadsheet's header, and the request that each row under it makes."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from ginrummy.deck.checks import SMALLEST_HAND
from ginrummy.deck.notation import sift_cards
from ginrummy.errors import GinRummyError, refusal
from ginrummy.tables.roles import plain
from ginrummy_app.cli.hands.headings import RULE_FIELDS, SUIT_HEADINGS, field_columns, hand_columns

IGNORED = "(ignored)"  # No heading is this, once it is plain.
OTHERS = "others"  # In an entry, each heading that has no role, with its cell.


def count_cards(text: str) -> int:
    with suppress(GinRummyError):
        return len(sift_cards(text)[0])
    return len(text)  # Too many to read.


def has_cards(text: str) -> bool:
    """A title or a heading may have a word or two that happens to be a card, such as "as" or "ts"."""
    return count_cards(text) > 2


@dataclass(frozen=True)
class Columns:
    headings: list[str] = field(compare=False)
    names: list[str]
    hand: list[int]  # If there are none, the cards are in every column that is not a field's.
    fields: dict[str, list[int]]

    @classmethod
    def headed(cls, headings: list[str], hand_column: str | None, ignored: Collection[str]) -> "Columns | None":
        """None if this row is no header. `hand_column` is the hand's heading, if the user has named it."""
        names = list(map(plain, headings))
        while names and not names[-1]:
            names.pop()
        names = [IGNORED if name in ignored else name for name in names]
        hand, fields = hand_columns(names, hand_column), field_columns(names, hand_column)
        if not (hand or fields.keys() - RULE_FIELDS):
            return None
        others = (heading for index, heading in enumerate(headings) if index not in hand)
        if has_cards(";".join(others)) or any(count_cards(headings[index]) >= SMALLEST_HAND for index in hand):
            return None
        if "hand" in names and names.index("hand") not in hand and not hand_column:
            fields.setdefault("id", [names.index("hand")])
        return cls(headings, names, hand, fields)

    @property
    def is_surely_a_header(self) -> bool:
        """One known heading may be there by chance, in a title or a note, but hardly two."""
        return bool(self.hand) and len(self.hand) + len(self.fields) > 1

    def entry(self, cells: list[str], delimiter: str, hand_size: int) -> dict[str, object]:
        entry: dict[str, object] = {}
        for name, columns in self.fields.items():
            if given := [cells[index] for index in columns if index < len(cells) and cells[index]]:
                entry[name] = " ".join(given)
        held = [index for index in self._card_columns(cells, hand_size) if index < len(cells) and cells[index]]
        if not self.hand:  # If one cell is a whole hand, a card in some other column is not part of it.
            held = [index for index in held if count_cards(cells[index]) >= hand_size] or held
        if not self.hand and len(held) > hand_size and self._has_named_card(cells, held):
            detail = "One of these cells may be no part of the hand. Call its columns Card 1, Card 2 and so on."
            raise refusal("invalid_value", (), detail)
        if self.overflows(cells):
            detail = f"This row has more cells than the header's {len(self.names)}. Put a hand with commas in quotes."
            raise refusal("invalid_value", (), detail)
        used = {*held, *chain.from_iterable(self.fields.values())}
        entry[OTHERS] = [
            (self.headings[index] if index < len(self.names) else "", cell)
            for index, cell in enumerate(cells)
            if cell and index not in used and self.names[index : index + 1] != [IGNORED]
        ]
        if self.hand and self.names[self.hand[0]] in SUIT_HEADINGS:
            written = [f"{SUIT_HEADINGS[self.names[index]]}: {cells[index]}" for index in self.hand if index in held]
            if not has_cards(" ".join(cells[index] for index in held)):  # Unless each card names its suit again.
                return entry | {"hand": " ".join(written)}
        # No join reaches over a semicolon, so one column never borrows the suit of the next.
        return entry | {"hand": (delimiter if len(self.hand) == 1 else ";").join(cells[index] for index in held)}

    def overflows(self, cells: list[str]) -> bool:
        """Cells beyond the header suggest a hand that was split at its commas, and that pushed later columns along."""
        return any(cells[len(self.names) :]) and bool(self.hand) and len(self.names) - 1 not in self.hand

    def _has_named_card(self, cells: list[str], held: list[int]) -> bool:
        """Under a heading such as "Opponent", an eleventh card may be somebody's initials."""
        return any(name and index in held and count_cards(cells[index]) for index, name in enumerate(self.names))

    def _card_columns(self, cells: list[str], hand_size: int) -> Sequence[int]:
        if not self.hand:
            of_fields = {index for columns in self.fields.values() for index in columns}
            return [
                index
                for index in range(len(cells))
                if index not in of_fields and self.names[index : index + 1] != [IGNORED]
            ]
        first = self.hand[0]
        if len(self.hand) > 1 or first >= len(cells) or not 0 < count_cards(cells[first]) < hand_size - 1:
            return self.hand
        # The cell has only the start of a hand, so its heading spans the columns after it that have none.
        headed = (index for index, name in enumerate(self.names) if name and index > first)
        return range(first, next(headed, len(cells)))
