"""Reading cards as they are written."""

from ginrummy_app.operations import Reply
from ginrummy_app.views.text import Lines, headline, styled, symbols


def show_cards(reply: Reply) -> Lines:
    count = len(reply["cards"])
    yield headline(f"{count} card{'' if count == 1 else 's'}", good=not reply["errors"])
    if count:
        yield styled(symbols(reply["cards"]))
    yield from (styled(f"Not read: {error['detail']}") for error in reply["errors"])


def show_photo(reply: Reply) -> Lines:
    first, *rest = reply["explanation"]
    yield headline(first, good=bool(reply["cards"]))
    yield from map(styled, rest)
