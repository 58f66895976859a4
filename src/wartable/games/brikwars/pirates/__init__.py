"""Pirates (§ 8.3)."""
