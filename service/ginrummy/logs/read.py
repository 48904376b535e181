"""A log's rounds as requests for `replay` and `review`, each held to what the log says of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ginrummy.errors import Fault, GinRummyError
from ginrummy.logs.eaai.rounds import eaai_transcripts, is_eaai
from ginrummy.logs.open_spiel.kaggle import is_kaggle, kaggle_transcripts
from ginrummy.logs.open_spiel.lists import is_list, list_transcripts
from ginrummy.logs.open_spiel.playthroughs import is_playthrough, playthrough_transcripts
from ginrummy.logs.open_spiel.saved_states import is_saved_state, saved_state_transcripts
from ginrummy.logs.transcript import Damage, Data, PointsByPlayer, RulesFor, Transcript
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import read_rules
from ginrummy.turns.replay import Replay, Violation, replay
from ginrummy.words import amount, listed


@dataclass(frozen=True, slots=True)
class LoggedRound:
    """`request` has the log's own rules. `scores` has the fields that a review adds, where the log gives them."""

    line: int
    request: Data
    scores: dict[str, int]
    players: dict[str, str]
    warnings: tuple[str, ...]


def read_rounds(text: str, rules_for: RulesFor = read_rules) -> Iterator[LoggedRound | Fault] | None:
    """Each round, or the fault in it; or None, if this is no log. `rules_for` may change the log's own rules."""
    if is_kaggle(text):
        transcripts = kaggle_transcripts(text)
    elif is_eaai(text):
        transcripts = eaai_transcripts(text)
    elif text.lstrip().startswith("{"):
        return None
    elif is_saved_state(text):
        transcripts = saved_state_transcripts(text)
    elif is_playthrough(text):
        transcripts = playthrough_transcripts(text)
    elif is_list(text):
        transcripts = list_transcripts(text, rules_for)
    else:
        return None
    return (_round_or_fault(transcript, rules_for) for transcript in transcripts)


def _round_or_fault(transcript: Transcript, rules_for: RulesFor) -> LoggedRound | Fault:
    if transcript.damage and "first_upcard" not in transcript.request:
        return transcript.damage.fault
    own, rules = read_rules(transcript.request["rules"]), rules_for(transcript.request["rules"])
    played, stop = _try(transcript, rules)
    warnings = list(transcript.warnings)
    if stop and rules != own:  # A move that only the rules given forbid is an answer, and no damage.
        _, own_stop = _try(transcript, own)
        if own_stop:
            stop = own_stop
        elif played:
            warnings.append(stop.fault.detail)
            stop = None
    # An illegal move comes before whatever it made unreadable.
    if damage := stop or transcript.damage:
        return damage.fault
    assert played
    if transcript.stated and not played.violation and (scored := _points(transcript, played)) != transcript.stated[0]:
        stated, place = transcript.stated
        how = "the round scores" if rules == own else "under the rules given the round scores"
        warnings.append(place.says(f"The log gives {_award(stated)}, but {how} {_award(scored)}."))
    before = (
        transcript.scores_before if transcript.scores_before and max(transcript.scores_before) < rules.target else ()
    )
    return LoggedRound(
        line=transcript.start.line,
        request=transcript.request,
        scores={f"{transcript.seat(player)}_score": points for player, points in enumerate(before)},
        players={transcript.seat(player): f"Player {player}" for player in (0, 1)},
        warnings=tuple(warnings),
    )


def _try(transcript: Transcript, rules: Rules) -> tuple[Replay | None, Damage | None]:
    """A replay, if the request was not refused; and what stopped it, if anything did."""
    request: Data = transcript.request | {"rules": rules}
    try:
        played = replay(**request)
    except GinRummyError as error:
        return None, Damage(transcript.place_of(error.faults[0].path), error.faults[0].detail)
    if played.violation:
        return played, _illegal(transcript, played, played.violation)
    if transcript.ends_at and not played.outcome:
        cause = f"The round is said to be over, but it goes on, with {played.stock_count} cards in the stock."
        return played, Damage(transcript.ends_at, cause)
    return played, None


def _illegal(transcript: Transcript, played: Replay, violation: Violation) -> Damage:
    """A violation is worded for a host, and may name no card. A log shows them all, so here the move is spelt out."""
    at = ("moves", violation.move)
    move = transcript.request["moves"][violation.move]
    who = f"Player {0 if move['player'] == transcript.seat(0) else 1}"
    discards = {legal.card for legal in played.legal_moves if legal.action == "discard"}
    # A knock is one move to us, but a log has its discard in one place and its melds in another.
    if "melds" in move and move["player"] == played.turn and move["card"] in discards:
        melds = listed([" ".join(meld) for meld in move["melds"]]) or "no melds"
        return Damage(transcript.place_of((*at, "melds")), f"{who} cannot knock with {melds}. {violation.detail}")
    action = "discard" if move["action"] == "knock" else move["action"]
    deed = f"{action} {move.get('card', '')}".strip()
    return Damage(transcript.place_of(at), f"{who} cannot {deed}. {violation.detail}")


def _points(transcript: Transcript, played: Replay) -> PointsByPlayer:
    if not played.score:
        return 0, 0
    first_knocked = played.knocked_by == transcript.seat(0)
    first_won = first_knocked == (played.score.winner == "knocker")
    return (played.score.points, 0) if first_won else (0, played.score.points)


def _award(points: PointsByPlayer) -> str:
    return f"{amount(max(points), 'point')} to Player {points.index(max(points))}" if any(points) else "no points"
