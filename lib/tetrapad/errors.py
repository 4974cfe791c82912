"""What the engine raises. Every message is fit to show to a player."""


class RuleError(ValueError):
    """Something that the rules or the record format do not allow."""


class IllegalMove(RuleError):
    """A move that is not allowed now. The game is unchanged."""


class RecordError(RuleError):
    """A word, tag or file that cannot be read."""
