"""What an order would lead to, worked out with the code that resolves it."""
