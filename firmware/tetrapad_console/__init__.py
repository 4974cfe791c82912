"""The console: hardware modules feed a state machine of screens."""
