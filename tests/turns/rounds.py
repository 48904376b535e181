"""Seeded rounds, and one player's side of them."""

import random
from dataclasses import replace

from ginrummy import PRESETS, Move, deal, replay, to_data

TABLES = {
    **PRESETS,
    "last discard": replace(PRESETS["modern"], last_discard_knock=True, hand_size=7, knock_limit=25),
    "eleven dealt": replace(PRESETS["oklahoma"], eleven_card_deal=True),
    "throwing back": replace(PRESETS["eaai"], may_discard_taken=True, last_discard_knock=True),
}
OTHER = {"dealer": "non_dealer", "non_dealer": "dealer"}


def played_round(seed, rules):
    """A round between two players who take a card now and then, and throw what leaves the least deadwood."""
    chooser, table = random.Random(seed), to_data(deal(seed=seed, rules=rules)) | {"rules": rules}
    stock, moves = iter(table["stock"]), []
    while (state := replay(**table, moves=moves)).turn:
        takes = state.phase == "discard" or chooser.random() < 0.25
        move = state.legal_moves[0 if takes else -1]
        moves.append(Move(move.action, next(stock) if move.action == "draw" else move.card, player=state.turn))
    return table | {"moves": moves}


def one_side(table, seat):
    """The round as that player saw it, without the other's cards at the end."""
    moves = [
        replace(move, card=None) if (move.action, move.player) == ("draw", OTHER[seat]) else move
        for move in table["moves"]
    ]
    return table | {f"{OTHER[seat]}_hand": None, "stock": None, "moves": moves}
