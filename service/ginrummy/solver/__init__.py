"""The least deadwood, the lay-downs that reach it, and the best defense."""
