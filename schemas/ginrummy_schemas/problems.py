"""Errors, as RFC 9457 problem details."""

from ginrummy_schemas.reply import ReplySchema, facts, number, parts, text


class Fault(ReplySchema):
    """One thing wrong with a request."""

    code = text("What is wrong, such as `invalid_card`. Codes are stable, and later releases may add more.")
    pointer = text("A JSON Pointer to the place in the request; empty for the request as a whole.")
    detail = text("The cause and the fix, in a sentence.")
    params = facts("The facts in `detail`, for an app that writes its own message.")


class Problem(ReplySchema):
    """Why a request was refused."""

    title = text("The kind of problem.")
    status = number("The HTTP status.")
    detail = text("The first fault's sentence.")
    errors = parts(Fault, "The independent faults, 20 at most.")
