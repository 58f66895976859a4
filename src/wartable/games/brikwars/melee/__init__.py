"""Close combat and its weapons (§ 2.3, 3.2)."""
