"""The cards that were read from a text or a photo."""

from ginrummy.words import amount
from ginrummy_app.operations.operation import Reply
from ginrummy_app.views.text import Lines, headline, styled, symbols


def show_cards(reply: Reply) -> Lines:
    yield headline(amount(len(reply["cards"]), "card"), good=not reply["errors"])
    if reply["cards"]:
        yield styled(symbols(reply["cards"]))
    yield from (styled(f"Not read: {error['detail']}") for error in reply["errors"])


def show_photo(reply: Reply) -> Lines:
    first, *rest = reply["explanation"]
    yield headline(first, good=bool(reply["cards"]))
    yield from map(styled, rest)
