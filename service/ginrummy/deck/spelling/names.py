"""The names of the ranks and suits, and the marks that stand between them."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
ACE, KING = 1, 13

MOST_CARDS = 52
LONGEST_TEXT = 2000

Pair = tuple[int, str]  # A card: its rank, 1 to 13, and its suit.

RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"]
SUIT_WORDS = ["club", "diamond", "heart", "spade"]
_SYMBOLS = ("♣♧", "♦♢", "♥♡❤", "♠♤")

RANK_NAMED = {
    **{name.lower(): rank for rank, name in enumerate(RANKS, 1)},
    **{word: rank for rank, word in enumerate(RANK_WORDS, 1)},
    "t": 10,
    "0": 10,
}
SUIT_NAMED = {
    name: suit
    for suit, word, symbols in zip(SUITS, SUIT_WORDS, _SYMBOLS, strict=True)
    for name in (suit.lower(), word, word + "s", *symbols)
}
# Unicode gives each suit 16 places, with a knight between the jack and the queen.
PICTURES = {
    chr(0x1F0D0 - 16 * place + rank + (rank > 11)): (rank, suit)
    for place, suit in enumerate(SUITS)
    for rank in range(ACE, KING + 1)
}

# The rest are parts of regular expressions, for folded text. The first three go inside brackets.
# Python 3.11.2 mismatches a possessive repeat of a group, `(?:...)*+`, so write an atomic group, `(?>(?:...)*)`.
GAP = r"\s_\ufeff\u200b-\u200f\u2060"
HYPHEN = r"\-\u2010-\u2015\u2212"
STOP = r",;/|+、\[\](){}'\"`‘’“”"
BETWEEN = GAP + HYPHEN + STOP
# A tab parts the cells of a spreadsheet, so it joins nothing.
SPACE = r"[ _\v\f\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
EMOJI_STYLE = "\ufe0e\ufe0f"
# The first look-ahead is for speed. The last keeps "kings" from being read as the king of spades.
RANK_WORD = f"(?=[a-z]{{3}})(?:{'|'.join(RANK_WORDS)})(?!s(?!pade))"
SUIT_WORD = f"(?=[a-z]{{3}})(?:{'|'.join(SUIT_WORDS)})s?"
# Among other ranks, 0 and 1 have no one meaning: is 120 an ace, a two and a ten?
RANK = f"(?>{RANK_WORD}|10|[2-9atjqk])"
SUIT = f"(?>(?:{SUIT_WORD}|(?!six|seven)[cdhs{''.join(_SYMBOLS)}])[{EMOJI_STYLE}]?)"

# One character for one, so that a position in the folded text is a position in the original.
_FOLD = {code: chr(code).lower() for code in range(0x41, 0x5B)}
_FOLD |= {code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)}


def fold_letters(text: str) -> str:
    """In lower case, with full-width letters made plain."""
    return text.lower() if text.isascii() else text.translate(_FOLD)


def suit_named(name: str) -> str:
    return SUIT_NAMED[name.rstrip(EMOJI_STYLE)]
