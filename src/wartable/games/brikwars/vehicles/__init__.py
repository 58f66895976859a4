"""What a vehicle is: its chassis, components and modifications (§ 4.1)."""
