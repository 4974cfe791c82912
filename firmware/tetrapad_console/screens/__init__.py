"""The states of the state machine. One screen at a time gets the keys and owns the panel."""
