"""Getting about (§ 3.4, 3.5)."""
