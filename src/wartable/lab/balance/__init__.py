"""What the parts of a force are worth, and which force is best."""
