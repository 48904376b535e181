"""One round from OpenSpiel's numbered actions. Player 0 moves first, so is the non-dealer."""

from collections import deque
from collections.abc import Container

from ginrummy.deck.card import DECK, Card
from ginrummy.errors import quote
from ginrummy.logs.transcript import Damage, Place, Transcript
from ginrummy.turns.position import CARDS_NEVER_DRAWN, stock_at_the_deal

Actions = deque[tuple[int | str, Place]]  # A word that is no number spoils only the round that reaches it.

_SUITS = "SCDH"
_CARDS = [card for suit in _SUITS for card in DECK if card.suit == suit]
_TAKE, _DRAW, _PASS, _KNOCK, _FIRST_MELD = range(52, 57)
# Each rank's sets, lacking each suit in turn and then none; then the runs of three, of four and of five.
_MELDS = [
    *([card for card in _CARDS[rank::13] if card.suit != lacking] for rank in range(13) for lacking in (*_SUITS, "")),
    *(
        _CARDS[ace + low : ace + low + size]
        for size in (3, 4, 5)
        for ace in (0, 13, 26, 39)
        for low in range(14 - size)
    ),
]
_A_CARD, _A_MELD = range(len(_CARDS)), range(_FIRST_MELD, _FIRST_MELD + len(_MELDS))
_MOST_TAKES = 50


def read_actions(actions: Actions, transcript: Transcript, hand_size: int) -> None:
    """Move one round from the front of `actions` into the transcript. A history may stop between two moves."""
    _Round(actions, transcript, hand_size).read()


class _Round:
    """A number's meaning depends on the phase, so this follows OpenSpiel's phases. Legality is left to `replay`."""

    def __init__(self, actions: Actions, transcript: Transcript, hand_size: int) -> None:
        self.actions, self.transcript, self.hand_size = actions, transcript, hand_size
        self.place = transcript.start
        self.player = 0
        self.stock = stock_at_the_deal(hand_size)
        self.takes = self.thrown_back = 0
        self.top = self._deal()

    def read(self) -> None:
        for _ in range(2):
            if not self.actions or self.actions[0][0] != _PASS:
                break
            self._next("a pass", [_PASS])
            self.transcript.move(self.player, "pass", None, self.place)
            self.player = 1 - self.player
        first = True
        while self.actions:
            if self._last_offer() if self.stock == CARDS_NEVER_DRAWN else self._turn(first):
                return
            self.player, first = 1 - self.player, False

    def _deal(self) -> Card:
        transcript = self.transcript
        for player in (0, 1):
            for _ in range(self.hand_size):
                transcript.deal(player, self._card("a card of the deal"), self.place)
        upcard = self._card("the first upcard")
        transcript.put("first_upcard", upcard, self.place)
        return upcard

    def _turn(self, first: bool) -> bool:
        """Whether the history's round ends with it."""
        transcript, taken = self.transcript, None
        if self._next(f"a take ({_TAKE}) or a draw ({_DRAW})", (_TAKE, _DRAW)) == _DRAW:
            transcript.move(self.player, "draw", self._card("the card drawn"), self.place)
            self.stock -= 1
        else:
            taken = self.top
            transcript.move(self.player, "take", taken, self.place)
            self.takes += not first
            if self.takes == _MOST_TAKES:
                stop = f"OpenSpiel stops a round at its {_MOST_TAKES}th take, with no score. The rules let it go on."
                transcript.warnings.append(self.place.says(stop))
                return True
        if not self.actions:
            return True
        action = self._next(f"a discard or a knock ({_KNOCK})", _A_CARD, [_KNOCK])
        if action == _KNOCK:
            self._lay_down()
            return True
        self.top = _CARDS[action]
        transcript.move(self.player, "discard", self.top, self.place)
        self.thrown_back = self.thrown_back + 1 if self.top == taken else 0
        if self.thrown_back == 2:
            transcript.ends_at = self.place
        return self.thrown_back == 2

    def _last_offer(self) -> bool:
        """Here a knock includes the take."""
        if self._next(f"a pass ({_PASS}) or a knock ({_KNOCK}), as the stock is spent", (_PASS, _KNOCK)) == _KNOCK:
            self.transcript.move(self.player, "take", self.top, self.place)
            self._lay_down()
        else:
            self.transcript.move(self.player, "pass", None, self.place)
            self.transcript.ends_at = self.place
        return True

    def _lay_down(self) -> None:
        transcript = self.transcript
        move = transcript.move(self.player, "knock", self._card("the knocker's discard"), self.place)
        first_meld = self.actions[0][1] if self.actions else self.place
        transcript.places["moves", len(transcript.request["moves"]) - 1, "melds"] = first_meld
        move["melds"] = melds = [_MELDS[meld] for meld, _ in self._until_pass("a meld of the knocker's", _A_MELD)]
        transcript.put("defender", {"melds": [], "layoffs": []}, self.place)
        if sum(map(len, melds)) < self.hand_size:  # Against gin, the layoffs are skipped with their pass.
            for card, place in self._until_pass("a layoff", _A_CARD):
                transcript.add(("defender", "layoffs"), {"card": _CARDS[card]}, place)
        for meld, place in self._until_pass("a meld of the defender's", _A_MELD):
            transcript.add(("defender", "melds"), _MELDS[meld], place)
        transcript.ends_at = self.place

    def _until_pass(self, what: str, allowed: range) -> list[tuple[int, Place]]:
        found = []
        while (action := self._next(f"{what} or a pass ({_PASS})", allowed, [_PASS])) != _PASS:
            found.append((action - allowed.start, self.place))
        return found

    def _card(self, what: str) -> Card:
        return _CARDS[self._next(f"{what} (0 to {_A_CARD[-1]})", _A_CARD)]

    def _next(self, what: str, *allowed: Container[int]) -> int:
        if not self.actions:
            raise Damage(self.place, f"The history ends here, before {what}.")
        action, self.place = self.actions.popleft()
        if isinstance(action, str):
            raise Damage(self.place, f"{quote(action)} is not the number of an action.")
        if not any(action in some for some in allowed):
            raise Damage(self.place, f"Expected {what}, but read {action}.")
        return action
