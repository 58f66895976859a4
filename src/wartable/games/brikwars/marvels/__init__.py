"""Supplement SP: the effects that do more than change a figure."""
