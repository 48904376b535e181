"""Who scores what for a round."""
