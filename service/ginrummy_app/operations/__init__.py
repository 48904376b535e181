"""The one table of operations. The routes, the OpenAPI document and the commands are all made from it."""

import ginrummy
from ginrummy.rules.options import OPTIONS
from ginrummy.rules.presets import PRESET_DESCRIPTIONS, PRESETS
from ginrummy_app.operations import advice, cards, hands, review, rounds, sheets, turns
from ginrummy_app.operations.operation import Operation, Reply, write_rules

__all__ = ["OPERATIONS", "Operation", "Reply", "health", "list_rules"]

OPERATIONS: dict[str, Operation] = {
    operation.name: operation
    for feature in (hands, rounds, sheets, advice, turns, review, cards)
    for operation in feature.OPERATIONS
}


def health() -> Reply:
    return {"status": "ok", "version": ginrummy.__version__}


def list_rules() -> Reply:
    return {
        "default": "standard",
        "presets": {
            name: {"description": PRESET_DESCRIPTIONS[name], "rules": write_rules(rules)}
            for name, rules in PRESETS.items()
        },
        "options": [option._asdict() for option in OPTIONS],
    }
