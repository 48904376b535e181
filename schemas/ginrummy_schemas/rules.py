"""The rules in requests and replies, built from the engine's list of options."""

from dataclasses import replace
from typing import Any

from marshmallow import ValidationError, fields, post_load

from ginrummy.errors import GinRummyError
from ginrummy.rules.options import OPTIONS, Option, Rules
from ginrummy.rules.presets import PRESETS, by_field, changed_preset
from ginrummy.values import wrong_type
from ginrummy_schemas.reply import ReplySchema, flag, number, one_of, part, parts, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Choice, Part, Switch, WholeNumber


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


class RulesRequest(RequestSchema):
    """A preset, and any rules that differ from it. A preset's name alone is accepted too."""

    class Meta(RequestSchema.Meta):
        include = {option.name: _request_field(option) for option in OPTIONS}

    preset = Choice("The rules to start from; `standard` if left out.", tuple(PRESETS))

    def as_object(self, given: object) -> dict[str, Any]:
        if isinstance(given, str):
            return {"preset": given}
        if not isinstance(given, dict):
            raise wrong_type(given, "a preset's name or an object of rules")
        return by_field(given)

    @post_load
    def build(self, fields: dict[str, Any], **_: Any) -> Rules:
        try:
            return changed_preset(**fields)
        except GinRummyError as error:
            raise ValidationError({fault.path[0]: [replace(fault, path=())] for fault in error.faults}) from None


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
