"""Buying an army and putting it on the table (§ 1.1, 1.3)."""
