"""The errors that users cause, as opposed to faults in the program."""


class BadInput(ValueError):
    """A name, file or setting that cannot be used. The message names the cause."""


class IllegalAnswer(ValueError):
    """An answer or command that the rules refuse. The game is unchanged.

    `rule` is the id of the line in the rule reference that forbids it.
    """

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} [{self.rule}]"
