"""What a program can rely on, read from the code that is installed: replies, Python names, and commands."""

import dataclasses
import inspect
import json
import shlex
import tempfile
import typing
from decimal import Decimal
from pathlib import Path

import numpy
from click.testing import CliRunner

import ginrummy
from ginrummy_app.cli import main
from ginrummy_app.web import create_app
from tests.samples import DEFENDER, KNOCKER, ROUND, TWO_WAYS

PROSE = {"explanation", "detail", "title", "description", "label", "version"}
_CLIENT = create_app(cors_origins=["*"], request_log=False).test_client()


def reply(method, path, body):
    response = _CLIENT.open(path, method=method, data=body)
    content = None if path == "/openapi.json" else response.json  # `spec` has what must stay of that.
    return {"status": response.status_code, "type": response.mimetype, "reply": _without_prose(content)}


def spec():
    """The names that a generated client takes from the OpenAPI document."""
    document = _CLIENT.get("/openapi.json").json
    operations = {
        f"{method} {path}": {"id": operation["operationId"], "tags": operation.get("tags")}
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    return {"operations": operations, "models": dict.fromkeys(document["components"]["schemas"])}


def _without_prose(node):
    """Prose may be reworded, so only its type is kept."""
    if isinstance(node, dict):
        return {key: type(value).__name__ if key in PROSE else _without_prose(value) for key, value in node.items()}
    return list(map(_without_prose, node)) if isinstance(node, list) else node


def signatures():
    public = {name: getattr(ginrummy, name) for name in ginrummy.__all__}
    public |= {"Hand.parse": ginrummy.Hand.parse, "create_app": create_app}
    return {name: _parameters(value) if callable(value) else {} for name, value in public.items()}


def _parameters(function):
    return {
        name: {
            "position": None if parameter.kind is parameter.KEYWORD_ONLY else position,
            "required": parameter.default is parameter.empty,
            "default": parameter.default if isinstance(parameter.default, int | str) else None,
        }
        for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items())
    }


def members():
    """The values of each `Literal` type, and what each class offers."""
    public = {name: getattr(ginrummy, name) for name in ginrummy.__all__}
    return {name: dict.fromkeys(_members(value)) for name, value in public.items()}


def _members(value):
    if inspect.isclass(value):
        inherited = {*dir(str), *dir(Exception)}
        return [name for name in dir(value) if not name.startswith("_") and name not in inherited]
    if typing.get_origin(value) is typing.Literal:
        return typing.get_args(value)
    return [choice for part in typing.get_args(value) for choice in _members(part)]


def results():
    """The attributes of what each function returns."""
    sides = KNOCKER, ginrummy.Defender(hand=DEFENDER, layoffs=[])
    rounds = [ginrummy.Round(knocker_name="North", **TWO_WAYS)]
    dealt = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
    knock = [ginrummy.Move("take", player="non_dealer"), ginrummy.Move("knock", "5C", player="non_dealer")]
    teams = [ginrummy.Team("We", ["North", "South"]), ginrummy.Team("They", ["East", "West"])]
    tables = [ginrummy.Round(tables=[*rounds, ginrummy.Round(winner_name="South", final_points=99)])]
    sheets = [ginrummy.Game(teams=teams, rounds=tables)]
    draw = [ginrummy.Move("draw", player="non_dealer")]
    found = {
        "analyze": ginrummy.analyze(f"{TWO_WAYS['knocker']} KS"),
        "layoffs": ginrummy.layoffs(["7H 8H 9H 10H"], DEFENDER),
        "score": ginrummy.score(*sides),
        "dispute": ginrummy.dispute(*sides, [ginrummy.Claim(points=18)]),
        "game": ginrummy.game(["North", "South"], rounds),
        "draws": ginrummy.draws(KNOCKER, top_discard="6H"),
        "deal": ginrummy.deal(seed=1),
        "replay": ginrummy.replay(**dealt, moves=[ginrummy.Move("take"), ginrummy.Move("take")]),
        "game of teams": ginrummy.game(None, tables, teams=teams),
        "match": ginrummy.match(sheets, stakes=ginrummy.Stakes("0.05")),
        "advice": ginrummy.advice(f"{KNOCKER} 6H", my_score=10, opponent_score=20),
        "play": ginrummy.play(seed=1, moves=draw, computer=ginrummy.Computer("dealer", "club")),
        "review": ginrummy.review(**dealt, moves=knock),
        "cards": ginrummy.cards(["7h", "1c"]),
        "card": [getattr(ginrummy.cards("10h").cards[0], name) for name in ("rank", "suit", "symbol")],
        "deadwood": ginrummy.deadwood(KNOCKER),
        "deadwood_array": ginrummy.deadwood_array(numpy.array([ginrummy.Hand.parse(KNOCKER).bits], "uint64")).tolist(),
        "to_data": ginrummy.to_data(ginrummy.score(*sides)),
    }
    return {name: _without_prose(_attributes(result)) for name, result in found.items()}


def _attributes(value):
    if isinstance(value, ginrummy.Hand):
        return repr(value)
    if isinstance(value, ginrummy.Fault):
        return {name: getattr(value, name) for name in ("code", "pointer", "detail", "params")}
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if field.init]
        return {"class": type(value).__name__} | {name: _attributes(getattr(value, name)) for name in names}
    if isinstance(value, Decimal):
        return repr(value)
    return list(map(_attributes, value)) if isinstance(value, tuple) else value


def commands():
    return {
        name: {
            flag: {"switch": getattr(option, "is_flag", False), "repeats": option.multiple, "variable": option.envvar}
            for option in command.params
            for flag in (*option.opts, *option.secondary_opts)
        }
        for name, command in {"": main, **main.commands}.items()
    }


_SIDES = f"--knocker '{KNOCKER}' --defender '{DEFENDER}' --first-upcard 8s --rules oklahoma --rule gin_bonus=9"
_SCORES = "--dealer-score 10 --non-dealer-score 20"
_COMMAND_LINES = [
    f"analyze {KNOCKER} 6h --taken 6h --first-upcard 4s --rules oklahoma",
    "analyze 7h 1c",
    "analyze --no-such-flag",
    f"layoffs {DEFENDER} --meld '7h 8h 9h 10h' --meld 'kc kd ks'",
    f"draws {KNOCKER} --top-discard 6h --seen 'jh 3c' --first-upcard 4s",
    f"score {_SIDES}",
    "score --knocker 9 --defender 5",
    f"dispute {_SIDES} --claim 18 --claim 46",
    "deal --seed 1",
    f"advice {KNOCKER} --discard-pile 'qh 6h' --opponent-known 5h --opponent-discards '6h' --stock-count 20 "
    "--phase draw --may-not-take --is-dealer --no-throw-back --my-score 10 --opponent-score 20 --level club",
    f"advice {KNOCKER} 6h --taken 6h --first-upcard 4s --not-dealer",
    f"play --seed 1 --move 'non_dealer draw' --computer dealer:club {_SCORES}",
    "cards 7h ten of hearts 1c",
]


_SHEET = {"players": ["North", "South"], "rounds": [{"knocker_name": "North", **ROUND}] * 6}
_MOVES = [{"action": "take"}, {"action": "knock", "card": "5C"}]
_RECORD = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC", "moves": _MOVES}
_FILES = {
    "analyze --each FILE --json": f"ID,Player,Hand,Upcard\n7,North,{KNOCKER},4d\n",
    "batch --file FILE --json": json.dumps({"hands": [KNOCKER, "7h"]}),
    "game --file FILE --json": json.dumps(_SHEET),
    "game --file FILE --csv": json.dumps(_SHEET),
    "match --file FILE --json": json.dumps({"sheets": [_SHEET]}),
    "match --file FILE --csv": json.dumps({"sheets": [_SHEET], "stakes": {"per_point": "0.05"}}),
    "replay --file FILE --json": json.dumps(_RECORD),
    f"review --file FILE --json {_SCORES}": json.dumps(_RECORD),
}


def runs():
    """What the commands print for programs, and their exit status."""
    with_arguments = {line: _run(f"{line} --json") for line in _COMMAND_LINES}
    return with_arguments | {line: _run(line, content) for line, content in _FILES.items()}


def _run(line, content=""):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input")
        file.write_text(content, encoding="utf-8")
        arguments = [str(file) if word == "FILE" else word for word in shlex.split(line)]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    printed = _without_prose(json.loads(result.output)) if result.output.startswith("{") else result.stdout
    return {"status": result.exit_code, "reply": printed}
