"""Explosions and fire, and the weapons that cause them (§ 3.3.2, 3.3.5)."""
