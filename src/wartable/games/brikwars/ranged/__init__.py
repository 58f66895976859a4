"""Shooting, and the weapons that shoot (§ 2.2, 3.1)."""
