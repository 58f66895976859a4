"""Armor, equipment and potions, and handling them (§ 2.4, 2.5)."""
