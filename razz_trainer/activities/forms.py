"""What a form says when it cannot use an entry."""


class FormError(ValueError):
    """An error worded for the user. `field` names the entry at fault, if there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
