"""Each reply as text for a person: what its command prints, and what `Accept: text/plain` gets."""

from collections.abc import Callable

from ginrummy_app.operations.operation import Reply
from ginrummy_app.views import advice, cards, hands, review, rounds, rules, sheets, turns
from ginrummy_app.views.text import Lines

VIEWS: dict[str, Callable[[Reply], Lines]] = {
    "analyze": hands.show_analysis,
    "batch": hands.show_batch,
    "layoffs": hands.show_layoffs,
    "draws": hands.show_draws,
    "score": rounds.show_score,
    "dispute": rounds.show_dispute,
    "game": sheets.show_game,
    "match": sheets.show_match,
    "spreadsheet": sheets.show_spreadsheet,
    "advice": advice.show_advice,
    "deal": turns.show_deal,
    "replay": turns.show_replay,
    "play": turns.show_play,
    "play_game": turns.show_play_game,
    "review": review.show_review,
    "cards": cards.show_cards,
    "rules": rules.show_rules,
    "photo": cards.show_photo,
}
