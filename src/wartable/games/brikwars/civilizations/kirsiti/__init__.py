"""Kirsiti (§ 9.5)."""
