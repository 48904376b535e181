"""The one table of operations. The routes, the OpenAPI document and the commands are all made from it."""

from ginrummy_app.operations import advice, cards, hands, review, rounds, sheets, turns
from ginrummy_app.operations.operation import Operation

_PARTS = hands, cards, rounds, sheets, advice, review, turns
OPERATIONS: dict[str, Operation] = {operation.name: operation for part in _PARTS for operation in part.OPERATIONS}
