"""What the service says of itself: its health and its rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import ginrummy
from ginrummy.data import written
from ginrummy.rules.options import OPTIONS, RuleOption, Rules
from ginrummy.rules.presets import PRESET_DESCRIPTIONS, PRESETS
from ginrummy_app.operations.operation import Reply


@dataclass(frozen=True)
class Health:
    status: Annotated[str, "`ok` whenever the service answers."]
    version: Annotated[str, "The release that is running."]


@dataclass(frozen=True)
class Preset:
    description: Annotated[str, "The preset in a sentence."]
    rules: Annotated[Rules, "Its values, which never change."]


@dataclass(frozen=True)
class RulesReply:
    default: Annotated[str, "The preset that applies when a request names none."]
    presets: Annotated[Mapping[str, Preset], "The presets, by name."]
    options: Annotated[tuple[RuleOption, ...], "Every rule that a request may set: enough to build a settings screen."]


def health() -> Reply:
    return written(Health("ok", ginrummy.__version__))


def list_rules() -> Reply:
    presets = {name: Preset(PRESET_DESCRIPTIONS[name], rules) for name, rules in PRESETS.items()}
    return written(RulesReply("standard", presets, OPTIONS))
