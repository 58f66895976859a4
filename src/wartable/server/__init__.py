"""HTTP and WebSocket routes, seats and bot turns."""
