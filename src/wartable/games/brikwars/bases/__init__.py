"""What makes a building a base: computers, generators and features (§ 5.1)."""
