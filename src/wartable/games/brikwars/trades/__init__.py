"""What Mechanix, Medix and Technix do (§ 7.2.6 to § 7.2.8)."""
