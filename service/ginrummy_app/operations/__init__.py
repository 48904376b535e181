"""The one table of operations. The routes, the OpenAPI document and the commands are all made from it."""

from ginrummy_app.operations import advice, hands, rounds, sheets, turns
from ginrummy_app.operations.about import health, list_rules
from ginrummy_app.operations.operation import Operation, Reply

__all__ = ["OPERATIONS", "Operation", "Reply", "health", "list_rules"]

OPERATIONS: dict[str, Operation] = {
    operation.name: operation for feature in (hands, rounds, sheets, advice, turns) for operation in feature.OPERATIONS
}
