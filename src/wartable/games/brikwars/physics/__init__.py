"""Lifting, pushing, throwing, falling and colliding (§ 3.6)."""
