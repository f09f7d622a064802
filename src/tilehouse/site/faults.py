"""The refusal that a visitor gets for a fault of the server's own."""

from tilehouse.errors import Refusal


def server_error() -> Refusal:
    return Refusal("server_error", "Something went wrong on the server, and nothing was changed.")
