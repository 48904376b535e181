"""Advice on a position."""

from ginrummy_app.operations.operation import Operation

OPERATIONS: list[Operation] = []
