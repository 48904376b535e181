"""The rules in requests and replies, built from the engine's list of options."""

from dataclasses import replace
from typing import Any

from marshmallow import fields

from ginrummy.errors import refusal
from ginrummy.rules.options import OPTIONS, PRESETS, Option, Rules
from ginrummy.values import choose, fold
from ginrummy_schemas.reply import ReplySchema, flag, number, one_of, part, parts, text, texts
from ginrummy_schemas.request import RequestSchema, wrong_type
from ginrummy_schemas.request_fields import LONGEST_NAME, Choice, Part, Switch, WholeNumber


def _request_field(option: Option) -> fields.Field[Any]:
    if option.choices:
        return Choice(option.description, option.choices)
    if option.minimum is None:
        return Switch(option.description)
    return WholeNumber(option.description, option.minimum, option.maximum)


def _reply_field(option: Option) -> fields.Field[Any]:
    if option.choices:
        return one_of(option.choices, option.description)
    return flag(option.description) if option.minimum is None else number(option.description)


def _changed_preset(preset: str = "standard", **changes: Any) -> Rules:
    return replace(PRESETS[preset], **changes) if changes else PRESETS[preset]


class RulesRequest(RequestSchema):
    """A preset, and any rules that differ from it. A preset's name alone is accepted too."""

    class Meta(RequestSchema.Meta):
        include = {option.name: _request_field(option) for option in OPTIONS}

    builds = _changed_preset
    preset = Choice("The rules to start from; `standard` if left out.", tuple(PRESETS))

    def read(self, given: object, *, partial: bool = False) -> Any:
        return PRESETS[choose(given, PRESETS)] if isinstance(given, str) else super().read(given, partial=partial)

    def as_object(self, given: object) -> dict[str, Any]:
        if not isinstance(given, dict):
            raise wrong_type(given, "a preset's name or an object of rules")
        rules: dict[str, Any] = {}
        for written, value in given.items():
            name = written
            if written not in self.fields and len(written) <= LONGEST_NAME and fold(written) in self.fields:
                name = fold(written)
            if value is None:
                continue
            if name in rules:
                raise refusal("conflicting_fields", (written,), f'"{name}" is given twice, in two spellings.')
            rules[name] = value
        return rules


def rules_field() -> Part:
    return Part(RulesRequest, "The table's rules; the preset `standard` if left out.")


class RuleSet(ReplySchema):
    """Every rule. It is valid as a request's `rules`."""

    class Meta(ReplySchema.Meta):
        include = {option.name: _reply_field(option) for option in OPTIONS}


class WithRules(ReplySchema):
    rules = part(RuleSet, "The whole rule set as applied.")


class Preset(ReplySchema):
    description = text("The preset in a sentence.")
    rules = part(RuleSet, "Its values, which never change.")


class RuleOption(ReplySchema):
    name = text("The field in `rules`.")
    kind = one_of(("integer", "boolean", "choice"), "What sort of value it takes.")
    label = text("A short name for a settings screen.")
    description = text("What the rule does.")
    minimum = number("An integer's least value.", null=True)
    maximum = number("An integer's greatest value.", null=True)
    choices = texts("A choice's values.", null=True)


class RulesReply(ReplySchema):
    default = text("The preset that applies when a request names none.")
    presets = fields.Dict(
        fields.String(), fields.Nested(Preset), required=True, metadata={"description": "The presets, by name."}
    )
    options = parts(RuleOption, "Every rule that a request may set: enough to build a settings screen.")
