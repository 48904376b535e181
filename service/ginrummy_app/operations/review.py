"""Reviewing a round."""

from ginrummy_app.operations.operation import Operation

OPERATIONS: list[Operation] = []
