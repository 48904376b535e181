"""What a program can rely on, read from the code that is installed: replies, Python names, and commands."""

import dataclasses
import inspect

import ginrummy
from ginrummy_app.cli import main
from ginrummy_app.web import create_app
from tests.samples import DEFENDER, KNOCKER, TWO_WAYS

PROSE = {"explanation", "detail", "title", "description", "label", "version"}
_CLIENT = create_app(cors_origins=["*"], request_log=False).test_client()


def reply(method, path, body):
    response = _CLIENT.open(path, method=method, data=body)
    return {"status": response.status_code, "type": response.mimetype, "reply": _without_prose(response.json)}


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


def results():
    """The attributes of what each function returns."""
    sides = KNOCKER, ginrummy.Defender(hand=DEFENDER, layoffs=[])
    rounds = [ginrummy.Round(knocker_name="North", **TWO_WAYS)]
    dealt = {"dealer_hand": DEFENDER, "non_dealer_hand": KNOCKER, "first_upcard": "AC"}
    found = {
        "analyze": ginrummy.analyze(f"{TWO_WAYS['knocker']} KS"),
        "layoffs": ginrummy.layoffs(["7H 8H 9H 10H"], DEFENDER),
        "score": ginrummy.score(*sides),
        "dispute": ginrummy.dispute(*sides, [ginrummy.Claim(points=18)]),
        "game": ginrummy.game(["North", "South"], rounds),
        "draws": ginrummy.draws(KNOCKER, top_discard="6H"),
        "deal": ginrummy.deal(seed=1),
        "replay": ginrummy.replay(**dealt, moves=[ginrummy.Move("take"), ginrummy.Move("take")]),
    }
    return {name: _without_prose(_attributes(result)) for name, result in found.items()}


def _attributes(value):
    if isinstance(value, ginrummy.Hand):
        return repr(value)
    if dataclasses.is_dataclass(value):
        return {
            field.name: _attributes(getattr(value, field.name)) for field in dataclasses.fields(value) if field.init
        }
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
