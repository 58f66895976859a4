"""What scenarios with a purpose share: roles, edges, alarms, reinforcements and goals."""
