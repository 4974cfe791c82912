"""What the engine raises. Every message is fit to show to a player."""


class RuleError(ValueError):
    """Something that the rules or the record format do not allow."""

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(RuleError):
    """A move that is not allowed now. The game is unchanged."""


class RecordError(RuleError):
    """A word, tag or file that cannot be read. A second argument, if there is one, names the tag at fault."""
