"""The shapes of the API's requests and replies, as marshmallow schemas. Internal: the API is the interface."""
