"""A limit on work, for questions whose cost cannot be told from their size."""


class TooMuchWorkError(Exception):
    pass


class Budget:
    """Counts steps and not seconds, so that a question is accepted or refused alike on every machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooMuchWorkError
