"""What `greedy` knows of each supplement. Every module here is loaded."""
