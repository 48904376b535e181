"""A table's rules, and what they come to in one round."""
