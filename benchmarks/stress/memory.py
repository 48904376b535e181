"""A worker's memory over 200,000 different requests, with the house rules varied too."""

import json
import random
from collections import Counter

from benchmarks.report import resident_megabytes, target
from benchmarks.stress.clients import connect, exchange, in_words
from ginrummy.deck.card import DECK
from ginrummy.rules.options import OPTIONS
from tests.servers import serve

REQUESTS, READINGS = 200_000, 5
_MIX = {"analyze": 40, "score": 33, "game": 10, "draws": 5, "deal": 4, "replay": 4, "dispute": 2, "cards": 2}
_ADVICE = 5000


def measure() -> None:
    chooser = random.Random(1)
    statuses: Counter[int] = Counter()
    readings = []
    with serve("--no-request-log") as server:
        connection = connect(server.port)
        for _ in range(READINGS):
            for route in chooser.choices(list(_MIX), list(_MIX.values()), k=REQUESTS // READINGS):
                statuses[exchange(connection, f"/v1/{route}", json.dumps(_request(route, chooser)).encode())] += 1
            readings.append(resident_megabytes(server.workers()[0]))
        advised = Counter(
            exchange(connection, "/v1/advice", json.dumps(_request("advice", chooser)).encode()) for _ in range(_ADVICE)
        )
        with_advisor = resident_megabytes(server.workers()[0])
    figures = f"{', '.join(f'{reading:.1f}' for reading in readings)} MB; {in_words(statuses)}"
    flat = readings[-1] - readings[0] < 2 and set(statuses) <= {200, 422}
    target(f"memory, read every {REQUESTS // READINGS:,} requests", figures, flat and readings[-1] < 60)
    figures = f"{with_advisor:.1f} MB; {in_words(advised)}"
    target(f"memory after {_ADVICE:,} requests for advice", figures, with_advisor < 90 and set(advised) <= {200, 422})


def _request(route: str, chooser: random.Random) -> dict[str, object]:
    rules: dict[str, object] = {"ace_value": chooser.randint(1, 15), "knock_limit": chooser.randint(10, 25)}
    for option in chooser.sample(OPTIONS, 6):
        numbers = range(option.minimum or 0, (option.maximum or 0) + 1)
        rules[option.name] = chooser.choice(option.choices or (numbers if option.maximum else (True, False)))
    size = int(str(rules.get("hand_size", 10)))
    low = chooser.randrange(13)
    cards = chooser.sample([card for card in DECK if (card.rank - low) % 13 < 7], 2 * size + 1)
    first, second, upcard = cards[:size], cards[size:-1], {"first_upcard": cards[-1]}
    round_ = {"knocker": first, "defender": second, **upcard}
    name = f"Player {chooser.random()}"
    requests: dict[str, dict[str, object]] = {
        "analyze": {"hand": cards[: size + chooser.randint(0, 1)], **upcard},
        "score": {**round_},
        "game": {"players": [name, "South"], "rounds": [{"knocker_name": name, **round_}]},
        "draws": {"hand": first, **upcard},
        "cards": {"cards": " ".join(first)},
        "advice": {"hand": first, "discard_pile": second[:3], **upcard},
        "deal": {"seed": chooser.getrandbits(50)},
        "replay": {"dealer_hand": first, "non_dealer_hand": second, "moves": [{"action": "take"}], **upcard},
        "dispute": {**round_, "claims": [{"points": chooser.randrange(60)}]},
    }
    return requests[route] | {"rules": rules}
