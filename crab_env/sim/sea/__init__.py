"""What the sea does, a module for each thing."""
