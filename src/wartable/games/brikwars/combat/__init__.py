"""Attacks and damage, whatever the weapon (§ 1.4, 3.3)."""
