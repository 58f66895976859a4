"""The printed types of troops, the design of new ones, and Troop Ratios (§ 7.1, § 7.2)."""
