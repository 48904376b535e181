"""Exact facts about one hand."""
