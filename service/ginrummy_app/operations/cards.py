"""Reading cards as they are written."""

from ginrummy_app.operations.operation import Operation

OPERATIONS: list[Operation] = []
