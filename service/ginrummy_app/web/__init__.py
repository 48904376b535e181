"""The HTTP shell around the operations."""

from ginrummy_app.web.factory import create_app

__all__ = ["create_app"]
