"""zero, the player that taught itself. docs/zero.md tells how."""
