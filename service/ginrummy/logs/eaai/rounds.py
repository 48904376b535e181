"""The rounds of an EAAI challenge log."""

import re
from collections.abc import Iterator

from ginrummy.deck.card import Card
from ginrummy.errors import quote
from ginrummy.logs.eaai.sentences import FIRST_WORDS, Sentence, sentences
from ginrummy.logs.transcript import Damage, Data, Place, PointsByPlayer, Transcript
from ginrummy.rules.presets import PRESETS
from ginrummy.words import listed

_TARGET = PRESETS["eaai"].target
_NEW_GAME = (0, 0)
# A damaged deal, or a round in another format: these are reported, and never passed over.
_HOLDS_A_ROUND = re.compile(rf"^{FIRST_WORDS}|^History\(\) = |\"actionHistory\"|^\[State\]").search


def is_eaai(text: str) -> bool:
    """In a JSON request, such words could only follow a quotation mark."""
    return bool(re.search(r"(?m)^[^\n\"]*?Player [01] (is dealt|starts|declines|draws|discards|melds)", text))


def eaai_transcripts(text: str) -> Iterator[Transcript]:
    """After a damaged round, reading goes on at the next deal."""
    log = _Log(text)
    scores: PointsByPlayer | None = _NEW_GAME
    while log.next:
        if log.take("between_games"):
            scores = _NEW_GAME
            continue
        first = log.next
        transcript = Transcript(first.place, {"rules": {"preset": "eaai"}, "moves": []})
        try:
            _Round(log, transcript).read()
            scores = _read_totals(log, transcript, scores)
        except Damage as damage:
            transcript.damage, scores = damage, None
            while log.next and (log.next is first or not log.next.text.startswith(FIRST_WORDS)):
                log.advance()
        yield transcript


class _Log:
    """A player may print to the same output, so a line that is no sentence is passed over."""

    def __init__(self, text: str) -> None:
        self._sentences = sentences(text)
        self._last = Place(1)
        self._passed_over: Sentence | None = None  # The last such line before `next`.
        self.next: Sentence | None = None
        self.advance()

    def advance(self) -> None:
        in_the_table = self.next and (
            self.next.kind == "heading" or (self.next.kind == "total" and not self.next.player)
        )
        self._last = self.next.place if self.next else self._last
        self.next = self._passed_over = None
        for said in self._sentences:
            is_a_stray_number = said.kind == "total" and not in_the_table
            if (said.kind and not is_a_stray_number) or _HOLDS_A_ROUND(said.text):
                self.next = said
                return
            self._passed_over = said

    def take(self, *kinds: str, player: int | None = None) -> Sentence | None:
        said = self.next
        if not said or said.kind not in kinds or (player is not None and said.player != player):
            return None
        self.advance()
        return said

    def expect(self, what: str, *kinds: str, player: int | None = None) -> Sentence:
        if said := self.take(*kinds, player=player):
            return said
        unknown = self.next if self.next and not self.next.kind else self._passed_over
        if unknown:
            cause = f"Expected {what}, but {quote(unknown.text)} is cut short, or is no sentence of an EAAI log."
            raise Damage(unknown.place, f"{cause} Is a line missing?")
        if not self.next:
            raise Damage(self._last, f"The log ends here, before {what}.")
        raise Damage(self.next.place, f"Expected {what}, but read {quote(self.next.text)}. Is a line missing?")


class _Round:
    """The log repeats each hand after every turn, which shows up a card that was changed for another."""

    def __init__(self, log: _Log, transcript: Transcript) -> None:
        self.log, self.transcript = log, transcript
        self.pile: list[Card] = []
        self.hands: list[dict[Card, Place]] = []  # With where each card came.

    def read(self) -> None:
        log, transcript = self.log, self.transcript
        self._deal()
        while True:
            said = log.expect("a draw or the round's end", "declines", "draws", "dead", "forfeits")
            if said.kind == "declines":
                self._decline(said)
            elif said.kind == "draws":
                if self._turn(said):
                    return
            elif said.kind == "dead":
                transcript.stated, transcript.ends_at = ((0, 0), said.place), said.place
                return
            else:
                self._forfeit(said)
                return

    def _deal(self) -> None:
        log, transcript = self.log, self.transcript
        dealt = [log.expect(f"Player {player}'s cards", "dealt", player=player) for player in (0, 1)]
        self.hands = [dict.fromkeys(said.cards, said.place) for said in dealt]
        transcript.non_dealer = log.expect("who starts", "starts").player
        for said in dealt:
            transcript.put(f"{transcript.seat(said.player)}_hand", [], said.place)
            for card in said.cards:
                transcript.deal(said.player, card, said.place)
        upcard = log.expect("the initial face up card", "upcard")
        transcript.put("first_upcard", upcard.card, upcard.place)
        self.pile.append(upcard.card)

    def _decline(self, said: Sentence) -> None:
        if said.card != self.pile[-1]:
            raise Damage(said.place, f"The face up card is {self.pile[-1]}, not {said.card}.")
        self.transcript.move(said.player, "pass", None, said.place)

    def _turn(self, draw: Sentence) -> bool:
        """Whether it ended the round."""
        log, player, hand = self.log, draw.player, self.hands[draw.player]
        takes = draw.card == self.pile[-1]
        self.transcript.move(player, "take" if takes else "draw", self.pile.pop() if takes else draw.card, draw.place)
        hand[draw.card] = draw.place

        discard = log.expect(f"Player {player}'s discard", "discards", "forfeits", player=player)
        if discard.kind == "forfeits":
            self._forfeit(discard)
            return True
        move = self.transcript.move(player, "discard", discard.card, discard.place)
        hand.pop(discard.card, None)
        self.pile.append(discard.card)
        if holds := log.take("holds", player=player):
            self._compare(holds, holds.cards)
        if knock := log.take("knocks", "gin", player=player):
            self._lay_down(knock, move)
        return bool(knock)

    def _lay_down(self, knock: Sentence, move: Data) -> None:
        log, transcript, defender = self.log, self.transcript, 1 - knock.player
        move |= {"action": "knock", "melds": knock.melds}
        transcript.places["moves", len(transcript.request["moves"]) - 1, "melds"] = knock.place
        self._compare(knock, [*(card for meld in knock.melds for card in meld), *knock.cards])

        melds = log.expect(f"Player {defender}'s melds", "melds", "forfeits", player=defender)
        if melds.kind == "forfeits":
            self._forfeit(melds, "The knock is scored against the best defense.")
            return
        transcript.put("defender", {"melds": melds.melds, "layoffs": []}, melds.place)
        laid = [card for meld in melds.melds for card in meld]
        while layoff := log.take("lays_off", player=defender):
            onto = [index for index, meld in enumerate(knock.melds) if set(meld) <= set(layoff.cards)]
            if not onto:
                raise Damage(layoff.place, f"Player {knock.player} laid no meld {' '.join(layoff.cards)}.")
            transcript.add(("defender", "layoffs"), {"card": layoff.card, "meld": onto[0]}, layoff.place)
            laid.append(layoff.card)
        left = log.expect(f"Player {defender}'s deadwood", "is_left", player=defender)
        self._compare(left, [*laid, *left.cards])

        scores = log.expect("the round's score", "scores", "scores_bonus")
        points = int(scores.parts["points"])
        transcript.stated = ((0, points) if scores.player else (points, 0)), scores.place
        transcript.ends_at = scores.place

    def _forfeit(self, said: Sentence, effect: str = "The round is replayed up to there.") -> None:
        self.transcript.warnings.append(said.place.says(f"Player {said.player} forfeits the game. {effect}"))

    def _compare(self, said: Sentence, shown: list[Card]) -> None:
        hand = self.hands[said.player]
        missing = [f"{card} (from line {place.line})" for card, place in hand.items() if card not in shown]
        extra = [card for card in shown if card not in hand]
        causes = [f"also hold {listed(missing)}"] if missing else []
        causes += [f"not hold {listed(extra)}"] if extra else []
        if causes:
            raise Damage(said.place, f"By the lines above, Player {said.player} should {', and '.join(causes)}.")


def _read_totals(log: _Log, transcript: Transcript, carried: PointsByPlayer | None) -> PointsByPlayer | None:
    """The scores that the next round starts from. This round's come from its own table, as a log may be an excerpt."""
    if not transcript.stated:
        return _NEW_GAME
    won = transcript.stated[0]
    if not (heading := log.take("heading")):
        transcript.scores_before = carried
        after = carried and (carried[0] + won[0], carried[1] + won[1])
    else:
        totals = [int(log.expect(f"Player {p}'s total", "total", player=p).parts["points"]) for p in (0, 1)]
        after, before = (totals[0], totals[1]), (totals[0] - won[0], totals[1] - won[1])
        transcript.scores_before = before if min(before) >= 0 else None
        if carried and before not in (carried, _NEW_GAME):
            transcript.warnings.append(
                heading.place.says(
                    f"The totals, {after[0]} and {after[1]}, do not follow from {carried[0]} and {carried[1]}: "
                    "a figure is wrong, or a round is missing."
                )
            )
    return _NEW_GAME if after and max(after) >= _TARGET else after
