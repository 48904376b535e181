"""Why a move is good. Each reason is first a small value with its cards and figures, and only then a sentence."""
