"""How a store fails."""

from iudex.core.errors import IudexError


class StoreUnavailable(IudexError):
    """The store cannot be read or written now. The message names no id, password or state."""

    code = "store_unavailable"
