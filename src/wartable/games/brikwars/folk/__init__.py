"""Civilians, animals and Other People (§ 8.1, 8.4)."""
