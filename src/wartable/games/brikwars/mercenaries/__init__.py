"""Mercenaries (§ 8.2)."""
