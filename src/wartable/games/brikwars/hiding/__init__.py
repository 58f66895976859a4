"""Who can see whom: tags, Stealth and cloaks (§ 7.2.2, § 7.2.10)."""
