"""The table and its terrain (§ 1.1)."""
