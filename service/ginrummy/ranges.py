"""The range check that rules, counts, points and seeds share."""

from ginrummy.errors import Fault, Path, excerpt, quote

MOST_POINTS = 10_000


def whole_number_faults(value: object, least: int, most: int | None, path: Path = ()) -> list[Fault]:
    if type(value) is int and least <= value and (most is None or value <= most):
        return []
    wanted = f"of {least} or more" if most is None else f"from {least} to {most:,}"
    params = {"given": excerpt(value), "minimum": least, "maximum": most}
    return [Fault("invalid_value", path, f"{quote(value)} is not a whole number {wanted}.", params)]
