"""Requests to every operation, made by playing seeded rounds under each preset and asking about what happens."""

import random

from ginrummy import PRESETS
from ginrummy_app.operations import OPERATIONS

PLAYERS = ["Zoë", "O’Neil"]
HOUSE_RULES = [{"ace_runs": "around", "knock_limit": 5}, {"hand_size": 7}]
PLAYED_TO_THE_LAST_CARD = [{"preset": "standard"}, {"preset": "oklahoma"}]  # Such rounds are slow to review.
GOING_OUT = ("knock", "big_gin")
LAST_CARDS = 5


class Recorder:
    """Answers requests under one choice of rules, and keeps each as its operation's name and its body."""

    def __init__(self, rules):
        self.rules = rules
        self.requests = []

    def ask(self, name, **fields):
        self.requests.append((name, {**fields, "rules": self.rules}))
        return self.answer(name, **fields)

    def answer(self, name, **fields):
        """Without keeping the request."""
        return OPERATIONS[name].answer({**fields, "rules": self.rules})


def seeded_requests():
    requests = []
    for seed, rules in enumerate([{"preset": preset} for preset in PRESETS] + HOUSE_RULES):
        recorder, chance = Recorder(rules), random.Random(seed)
        scores = {"dealer_score": chance.randrange(100), "non_dealer_score": chance.randrange(100)}
        _ask_about_a_round(recorder, seed, scores, to_the_last_card=False)
        if rules in PLAYED_TO_THE_LAST_CARD:
            _ask_about_a_round(recorder, seed + 100, {}, to_the_last_card=True)
        _keep_score(recorder, chance)
        _play_the_computer(recorder, seed, chance)
        requests += recorder.requests
    return requests


def _ask_about_a_round(recorder, seed, scores, *, to_the_last_card):
    deal = recorder.ask("deal", seed=seed)
    del deal["rules"]
    recorder.ask("spreadsheet", text=f"Date,North,South\n{seed % 15 + 13} May 2026,17,\n,,38\nTotal,17,38")
    recorder.ask("cards", cards=" ".join(deal["stock"]).lower())
    recorder.ask("batch", hands=[{"hand": deal["dealer_hand"]}, {"hand": deal["stock"]}])
    recorder.ask("draws", hand=deal["non_dealer_hand"], first_upcard=deal["first_upcard"])

    moves = []
    while True:
        views = recorder.answer("play", seed=seed, moves=moves, **scores)["views"]
        if not (seat := views["dealer"]["turn"]):
            break
        position = views[seat]["position"]
        options = _ask_for_advice(recorder, position)
        move = next(option for option in options if not (to_the_last_card and option["action"] in GOING_OUT))
        moves = [*moves, {"player": seat, "action": move["action"], "card": move["card"]}]

    recorder.ask("analyze", hand=position["hand"], first_upcard=deal["first_upcard"])
    recorder.ask("play", seed=seed, moves=moves[: len(moves) // 2], computer={"player": "dealer"}, **scores)
    if seed % 2:
        recorder.ask("review", **deal, moves=moves, **scores)
    else:
        one_side = {"dealer_hand": deal["dealer_hand"], "first_upcard": deal["first_upcard"]}
        recorder.ask("review", **one_side, moves=views["dealer"]["history"])
    if score := recorder.ask("replay", **deal, moves=moves)["score"]:
        _dispute(recorder, score, deal["first_upcard"])


def _ask_for_advice(recorder, position):
    options = recorder.ask("advice", **position)["options"]
    if position["stock_count"] <= LAST_CARDS:
        # Here the advisor plays the round out, over more hands when the player has forgotten the pile.
        forgetful = position | {"discard_pile": position["discard_pile"][-1:], "opponent_discards": []}
        worst = {"action": options[-1]["action"], "card": options[-1]["card"]}
        recorder.ask("advice", **forgetful | {"my_score": 90, "opponent_score": 70}, compare=worst)
    return options


def _dispute(recorder, score, first_upcard):
    knocker, defender = score["knocker"], score["defender"]
    hands = {"knocker": knocker["hand"], "defender": defender["hand"], "first_upcard": first_upcard}
    recorder.ask("score", **hands)
    recorder.ask("layoffs", melds=knocker["melds"], hand=defender["hand"])
    recorder.ask("dispute", **hands, claims=[{"points": score["points"] + slip} for slip in (0, 5, 10)])


def _keep_score(recorder, chance):
    def sheet():
        rounds = [{"winner_name": chance.choice(PLAYERS), "final_points": chance.randint(1, 19)} for _ in range(5)]
        return {"players": PLAYERS, "rounds": [*rounds, {"winner_name": PLAYERS[0], "final_points": 150}]}

    recorder.ask("game", **sheet())
    recorder.ask("match", sheets=[sheet(), sheet()], stakes={"per_point": "0.025"})


def _play_the_computer(recorder, seed, chance):
    computer = {"name": PLAYERS[1], "level": chance.choice(["beginner", "club", "expert"])}
    game = recorder.ask("play_game", players=PLAYERS, computer=computer, seed=seed)
    for _ in range(4):
        legal = game["views"][0]["view"]["legal_moves"] or [{"action": "deal"}]
        game = recorder.ask("play_game", **game["record"], move={"name": PLAYERS[0], **chance.choice(legal)})
