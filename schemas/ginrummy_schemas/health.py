"""The reply to a health check."""

from ginrummy_schemas.reply import ReplySchema, text


class Health(ReplySchema):
    status = text("`ok` whenever the service answers.")
    version = text("The release that is running.")
