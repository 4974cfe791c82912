"""What a check raises."""


class Fault(Exception):
    """A broken promise: what went wrong, and what to try. Both are for a beginner to read."""

    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.advice = advice
