"""Two consoles on a cable. Nothing here knows a screen, a clock or a pin. docs/link.md has the protocol."""
