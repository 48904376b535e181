"""The marshmallow schemas, made from the engine's declarations. Internal: the API is the interface."""
