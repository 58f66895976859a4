"""Stories, doors, breaches and collapse (chapter 5)."""
