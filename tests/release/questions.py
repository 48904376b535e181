"""A broad, seeded set of requests to every route, sound and unsound."""

import copy
import json
import random

from tests.naive import DECK, RANKS, cards_of
from tests.samples import ROOT

PRESETS = ["standard", "classic", "modern", "oklahoma", "hollywood", "straight", "eaai"]
OPTIONS = {
    **{"knock_limit": [0, 5, 25, 25], "ace_runs": ["high_low", "around"], "ace_value": [11, 15], "hand_size": [7, 9]},
    **{"gin_bonus": [20], "big_gin_bonus": [50], "undercut_bonus": [10], "target": [50, 250], "box_bonus": [10]},
    **{"gin_extra_boxes": [2], "undercut_extra_boxes": [1], "shutout_bonus": [100], "ace_upcard_limit": [1]},
    **{"shutout_doubles": ["points_and_game_bonus", "everything"], "dealer_rotation": ["winner", "loser"]},
    **dict.fromkeys(["tie_undercuts", "layoff_on_gin", "upcard_sets_limit", "spades_double"], (True, False)),
    **dict.fromkeys(["boxes_count_toward_target", "three_games", "last_discard_knock"], (True,)),
    **dict.fromkeys(["upcard_offer", "eleven_card_deal", "may_discard_taken"], (True, False)),
    **{"knock_bonus": [10], "game_bonus": [50]},
}
SLIPS = [None, True, -1, 3, 1.5, 10**6, "", "x", "7", "1H", "QC", "7H 8H 9H", "gin", "East", [], ["AS"], {}, {"a": 1}]
STRAY_KEYS = ["note", "rule", "hnd", "deadwod", "hand_sze", "melds", "discard", "outcome", "card", "deadwood"]
BROKEN_JSON = ["", "{", "[]", "7", '{"a": 1, "a": 2}', '{"a": NaN}', "[" * 30 + "]" * 30]
NAMES = ["North", "South"]
TEAMS = [{"name": "We", "players": NAMES}, {"name": "They", "players": ["East", "West"]}]
LEVELS = ["beginner", "club", "expert"]
COUNTS = {
    **{"analyze": 60, "analyze/batch": 4, "layoffs": 30, "score": 100, "dispute": 60, "game": 90, "match": 30},
    **{"draws": 20, "deal": 10, "replay": 40, "advice": 40, "play": 50, "review": 12, "cards": 30},
}
PAGES = ["/", "/docs", "/docs/", "/openapi.json", "/openapi.yaml", "/sw.js", "/static/manifest.webmanifest"]


class Questions:
    """`ask(route, body)` gives the release's reply, from which declared plays and legal moves are taken."""

    def __init__(self, ask, seed):
        self.ask, self.dice = ask, random.Random(seed)

    def __iter__(self):
        for route, count in COUNTS.items():
            for _ in range(count):
                body = getattr(self, route.removeprefix("analyze/"))(self.rules())
                yield "POST", f"/v1/{route}", json.dumps(body)
                yield "POST", f"/v1/{route}", json.dumps(self.spoilt(body))
            yield from (("POST", f"/v1/{route}", text) for text in BROKEN_JSON)
            yield "GET", f"/v1/{route}", ""
        yield from (("GET", path, "") for path in ("/v1/rules", "/healthz", "/v1/nothing", "/healthz?cache=1"))
        yield from (("GET", path, "") for path in PAGES)
        # These reach the rarer faults, causes and spellings.
        for name in ("errors", "input-forms", "disputes", "turns", "tables", "shorthand", "new-rules"):
            for case in map(json.loads, (ROOT / f"tests/cases/{name}.jsonl").read_text(encoding="utf-8").splitlines()):
                yield "POST", case["path"], json.dumps(case["body"])

    def maybe(self, chance=0.5):
        return self.dice.random() < chance

    def some(self, fields, chance=0.5):
        return {name: value for name, value in fields.items() if self.maybe(chance)}

    def rules(self):
        changes = {name: self.dice.choice(values) for name, values in self.some(OPTIONS, 0.12).items()}
        return {"preset": self.dice.choice(PRESETS), **({"knock_limit": 25} if self.maybe() else {}), **changes}

    def dense(self, count):
        start = self.dice.randrange(13)
        ranks = [RANKS[(start + step) % 13] for step in range(count // 4 + self.dice.randint(2, 3))]
        return self.dice.sample(cards_of(ranks), count)

    def spelt(self, cards):
        symbols = str.maketrans("CDHS", "♣♦♥♠")
        objects = [{"rank": card[:-1], "suit": card[-1]} for card in cards]
        texts = [" ".join(cards).lower(), "".join(cards).translate(symbols), ", ".join(c[-1] + c[:-1] for c in cards)]
        return self.dice.choice([cards, cards, objects, *texts])

    def table(self, rules):
        return {"rules": rules, **self.some({"first_upcard": self.dice.choice(DECK)}, 0.9)}

    def hands(self, rules):
        """The knocker gets the best of several cuts, so that most knocks are legal."""
        size = rules.get("hand_size", 10)
        cards = self.dense(2 * size + 2)
        cuts = [cards[cut:] + cards[:cut] for cut in range(len(cards))]
        question = {"hands": [cut[:size] for cut in cuts], "rules": rules | {"upcard_sets_limit": False}}
        counts = [result["analysis"]["deadwood"] for result in self.ask("analyze/batch", question)["results"]]
        best = cuts[counts.index(min(counts))]
        return best[:size] + best[2 * size :][: self.maybe(0.4)], best[size : 2 * size]

    def analyze(self, rules):
        hand = self.dense(rules.get("hand_size", 10) + self.maybe())
        return {"hand": self.spelt(hand), **self.some({"taken": hand[0]}, 0.3), **self.table(rules)}

    def batch(self, rules):
        hands = [self.analyze(rules) | {"rules": None} for _ in range(6)]
        return {"hands": [*hands, hands[0]["hand"], *map(self.spoilt, hands)], "rules": rules}

    def layoffs(self, rules):
        knocker, defender = self.hands(rules)
        melds = self.ask("analyze", {"hand": knocker, "rules": rules, "first_upcard": "KD"})["melds"]
        return {"melds": melds, "hand": self.spelt(defender), "rules": rules}

    def score(self, rules):
        if self.maybe(0.15):
            sides = {
                "knocker": {"deadwood": self.dice.randint(0, 11)},
                "defender": {"deadwood": self.dice.randint(0, 20)},
            }
            return sides | self.table(rules)
        body = dict(zip(("knocker", "defender"), map(self.spelt, self.hands(rules)), strict=True)) | self.table(rules)
        if (scored := self.ask("score", body)).get("outcome") and self.maybe(0.7):
            for role in ("knocker", "defender"):
                body[role] = self.some(scored[role]) | {"hand": scored[role]["hand"]}
            body["defender"] |= self.some({"layoffs": [], "melds": []}, 0.15)
        return body

    def dispute(self, rules):
        body = self.score(rules)
        other = self.ask("score", body | {"rules": rules | {"ace_runs": "around", "undercut_bonus": 15}})
        claims = [{"points": self.dice.randint(0, 60)}, {"by": "North", "points": other.get("points", 0)}]
        return body | {"claims": [*claims, {"winner": "defender", **self.some({"outcome": "undercut"})}]}

    def game(self, rules):
        rounds = [self.round(rules) for _ in range(self.dice.randint(0, 12))]
        sheet = {"rules": rules, **self.some({"first_dealer_name": "south"})}
        if self.maybe(0.25):
            tables = [{"tables": [row, {"winner_name": "West", "final_points": 9}]} for row in rounds]
            return sheet | {"teams": TEAMS, "rounds": tables}
        if self.maybe(0.3):
            rounds = [row if len(row) == 1 else row | {"opponent_name": "East"} for row in rounds]
            return sheet | {"players": [*NAMES, "East"], "rounds": rounds}
        return sheet | {"players": NAMES, "rounds": [row | self.some({"dealer_name": "North"}, 0.1) for row in rounds]}

    def match(self, rules):
        sheets = [self.game(rules) for _ in range(4)]
        sheets = [sheet | self.some({"rules": None}) for sheet in sheets if "games" in self.ask("game", sheet)]
        stakes = {"per_point": self.dice.choice(["0.05", 2, 0.1]), **self.some({"third_game_doubles": True})}
        return {"sheets": sheets, "rules": rules, **self.some({"stakes": stakes}, 0.7)}

    def round(self, rules):
        name, upcard = self.dice.choices(NAMES, (3, 1))[0], {"first_upcard": self.dice.choice(DECK)}
        if self.maybe(0.2):
            return self.score(rules) | upcard | {"knocker_name": name, "rules": None}
        if self.maybe(0.15):
            return {"outcome": self.dice.choice(["dead", "tie", "illegal_knock"])}
        points = {self.dice.choice(["final_points", "points_before_bonus"]): self.dice.randint(0, 50)}
        return {"winner_name": name, "outcome": self.dice.choice(["knock", "gin", "undercut"]), **points, **upcard}

    def draws(self, rules):
        top, *hand = self.dense(rules.get("hand_size", 10) + 1)
        known = self.some({"top_discard": top, "seen": self.dice.sample(DECK, 20)}, 0.8)
        return {"hand": self.spelt(hand), **known, **self.table(rules)}

    def deal(self, rules):
        return {"seed": self.dice.randrange(2**53), "rules": rules}

    def replay(self, rules):
        body = self.ask("deal", self.deal(rules)) | {"moves": [], "rules": rules}
        skill = self.dice.choice([0, 1, 1])
        for _ in range(self.dice.choice([2, 10, 150, 150])):
            if not (legal := (state := self.ask("replay", body))["legal_moves"]):
                break
            move = legal[0] if state["phase"] == "discard" and self.maybe(skill) else self.dice.choice(legal)
            body["moves"].append(move | self.some({"player": state["turn"]}))
        if self.maybe(0.4):
            action = self.dice.choice(["pass", "take", "draw", "discard", "knock", "big_gin"])
            card = None if action in ("pass", "big_gin") else self.dice.choice(DECK)
            body["moves"].append({"action": action, "card": card, **self.some({"player": "dealer"}, 0.2)})
        return body | self.some({"defender": self.some({"layoffs": [], "melds": []})}, 0.4)

    def scores(self):
        both = {"dealer_score": self.dice.randint(0, 49), "non_dealer_score": self.dice.randint(0, 49)}
        return both if self.maybe() else {}

    def play(self, rules):
        body = self.replay(rules)
        moves = body["moves"]
        body["moves"] = [
            {"player": self.ask("replay", body | {"moves": moves[:index]})["turn"] or "dealer"} | move
            for index, move in enumerate(moves)
        ]
        if (score := self.ask("replay", body)["score"]) and self.maybe():
            body["moves"][-1]["melds"] = score["knocker"]["melds"]
        if self.maybe(0.3):
            computer = {"player": "non_dealer", **self.some({"level": self.dice.choice(LEVELS)})}
            body = self.deal(rules) | {"computer": computer} if self.maybe() else body | {"computer": computer}
        return body | self.scores()

    def advice(self, rules):
        table = self.play(rules) | {"computer": None}
        table["moves"] = table.get("moves", [])[: self.dice.randrange(30)]
        views = self.ask("play", table)["views"]
        if position := views["dealer"]["position"] or views["non_dealer"]["position"]:
            return position | {"rules": rules, **self.some({"level": self.dice.choice(LEVELS)})}
        return self.analyze(rules)

    def review(self, rules):
        return self.replay(rules) | self.scores()

    def cards(self, rules):
        cards = self.dense(self.dice.randint(1, 11))
        return {"cards": [*cards, "ten of hearts", "1c"] if self.maybe(0.3) else self.spelt(cards), "rules": rules}

    def spoilt(self, body):
        body = copy.deepcopy(body)
        for _ in range(self.dice.choice([1, 1, 2, 3])):
            node = body
            while (inner := [v for v in _values(node) if v and isinstance(v, dict | list)]) and self.maybe(0.6):
                node = self.dice.choice(inner)
            keys = range(len(node)) if isinstance(node, list) else [*node, *node, self.dice.choice(STRAY_KEYS)]
            key = self.dice.choice(keys)
            if key != "seed":  # Without its seed, a deal is not the same twice.
                node[key] = copy.deepcopy(self.dice.choice(SLIPS))
        return body


def _values(node):
    return node.values() if isinstance(node, dict) else node
