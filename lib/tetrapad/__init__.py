"""The 4rdp puzzle's rules: pieces, board, games and records. No hardware, screen or clock."""

__version__ = "0.1.0"
