"""Who and what is aboard a machine or behind it (§ 4.1.3)."""
