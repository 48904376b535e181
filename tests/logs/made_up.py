"""One round, written in each format. The non-dealer knocks with 4, and scores 21 after three layoffs."""

import json

from ginrummy import replay
from ginrummy.logs.read import LoggedRound, read_rounds
from ginrummy_app.cli.text import decode

EAAI = """\
Player 0 is dealt [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, TS].
Player 1 is dealt [7H, 8H, 9H, TH, KC, KD, KS, AS, 2C, 9C].
Player 1 starts.
The initial face up card is 8C.
Player 1 declines 8C.
Player 0 declines 8C.
Player 1 draws 5C.
Player 1 discards 9C.
Player 1 has [[7H, 8H, 9H, TH], [KC, KD, KS], [AS, 2C, 5C]] with 8 deadwood.
Player 0 draws 9C.
Player 0 discards TS.
Player 0 has [[QC, QD, QS], [5H, 6H, JH, 3D, 4D, 9S, 9C]] with 46 deadwood.
Player 1 draws AC.
Player 1 discards 5C.
Player 1 has [[7H, 8H, 9H, TH], [KC, KD, KS], [AS, 2C, AC]] with 4 deadwood.
Player 1 melds [[7H, 8H, 9H, TH], [KC, KD, KS]] with 4 deadwood from [AC, 2C, AS].
Player 0 melds [[QC, QD, QS]].
Player 0 lays off 6H on [7H, 8H, 9H, TH].
Player 0 lays off 5H on [7H, 8H, 9H, TH, 6H].
Player 0 lays off JH on [7H, 8H, 9H, TH, 6H, 5H].
Player 0 has 25 deadwood with [9C, 9S, 3D, 4D]
Player 1 scores the deadwood difference of 21.
Player\tScore
0\t0
1\t21
"""

_WORDS = {"take": 52, "draw": 53, "pass": 54, "knock": 55, "789TH": 201, "KKK": 119, "QQQ": 114}
DEAL = "7H 8H 9H TH KC KD KS AS 2C 9C  5H 6H JH QC QD QS 3D 4D 9S TS  8C"
PLAY = f"{DEAL}  pass pass  draw 5C 9C  take TS  draw AC knock 5C"


def numbers(words):
    return [_WORDS.get(word) or 13 * "SCDH".index(word[1]) + "A23456789TJQK".index(word[0]) for word in words.split()]


HISTORY = numbers(f"{PLAY}  789TH KKK pass  6H 5H JH pass  QQQ pass")


def playthrough(history=HISTORY, game="gin_rummy", returns=(21, -21)):
    lines = [f"game: {game}", "", "# State 0", "IsTerminal() = False", "History() = []", "Returns() = [0, 0]"]
    for count, action in enumerate(history, 1):
        lines += [f"action: {action}", f"# State {count} ◉◯"]
    return "\n".join([*lines, "IsTerminal() = True", f"History() = {history}", f"Returns() = {list(returns)}", ""])


def kaggle(history=HISTORY, game="gin_rummy_proxy(knock_card=10,oklahoma=False)", rewards=(21.0, -21.0)):
    info = {"openSpielGameStringResolved": game, "actionHistory": list(map(str, history))}
    return json.dumps({"name": "open_spiel_gin_rummy", "rewards": rewards, "info": info}, indent=2)


def read(log):
    return list(read_rounds(decode(log) if isinstance(log, bytes) else str(log)))


def only_round(log):
    [logged] = read(log)
    assert isinstance(logged, LoggedRound), logged.detail
    return logged


def played(log):
    return replay(**only_round(log).request)


def damage(log):
    [fault] = read(log)
    assert fault.code == "invalid_log"
    assert fault.detail.startswith(f"Line {fault.params['line']}")
    return fault.detail


def line_of(text, words):
    return text.count("\n", 0, text.rindex(words)) + 1
