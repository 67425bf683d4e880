"""What a form says when it cannot use an entry."""


class FormError(ValueError):
    """Its text is for the user. `field` names the entry, where one is to blame."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
