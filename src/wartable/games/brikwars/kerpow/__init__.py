"""What a penetrating hit does to a machine (§ 4.3, RV.3.3)."""
