"""The way in: a request is loaded once and checked once, and one refusal lists all its independent faults."""

from collections.abc import Callable
from itertools import islice
from typing import Any, TypeVar

from marshmallow import ValidationError

from ginrummy.checking import Check
from ginrummy.errors import GinRummyError
from ginrummy_schemas.pointers import located
from ginrummy_schemas.request import RequestSchema, faults_in

_T = TypeVar("_T")


def checked(schema: RequestSchema, check_fields: Callable[..., _T], request: Any) -> tuple[_T, dict[str, Any]]:
    """What the engine's `check_fields` makes of a request, and the request's fields as loaded."""
    check, most_faults = Check(), schema.most_faults
    try:
        fields = schema.load(request)
    except ValidationError as error:
        faults = located(islice(faults_in(error.messages), most_faults), request)
        if error.valid_data is None or len(faults) == most_faults:
            raise GinRummyError(*faults) from None
        check.misread(*faults)
        fields = error.valid_data
    try:
        return check_fields(check, **fields), fields
    except GinRummyError as error:
        raise GinRummyError(*located(error.faults[:most_faults], request)) from None


def loaded_in_part(schema: RequestSchema, request: Any) -> dict[str, Any]:
    """Some of a request's fields, such as those that many hands share."""
    try:
        fields: dict[str, Any] = schema.load(request, partial=True)
    except ValidationError as error:
        raise GinRummyError(*located(islice(faults_in(error.messages), schema.most_faults), request)) from None
    return fields
