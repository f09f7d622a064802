"""What travels between the client and the server, for chat."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.site.chat.store import ChatLine
from tilehouse.site.http.bounds import Text


@dataclass(frozen=True, slots=True)
class NewChatLine:
    text: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatMessage:
    """All the lines that this person may hear. A table's socket sends it when one is added."""

    type: Literal["chat"] = "chat"
    lines: tuple[ChatLine, ...]
