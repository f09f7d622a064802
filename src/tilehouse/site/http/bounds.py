"""The limits on what a request or a message may hold, which are checked before any other work."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticCustomError

from tilehouse.site import limits

# What a person types. Whatever is too long for its purpose is then refused in plainer words.
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH)]
# An id, a level or the name of a word list.
Label = Annotated[str, Field(max_length=limits.LABEL_LENGTH)]


def _check_small(whole: Any) -> Any:
    values = [whole]
    for value in values:
        if isinstance(value, dict | list):
            if len(values) + len(value) > limits.GAME_VALUES:
                message = "It should hold at most {most} values"
                raise PydanticCustomError("too_many", message, {"most": limits.GAME_VALUES})
            values.extend(value.values() if isinstance(value, dict) else value)
        elif isinstance(value, str) and len(value) > limits.LABEL_LENGTH:
            message = "Each text in it should have at most {most} characters"
            raise PydanticCustomError("too_long", message, {"most": limits.LABEL_LENGTH})
    return whole


# Annotates a type of the games' own: options, an action or rows. Those types are stored too, so
# they carry no limits themselves. This one holds for all that is inside, however deep.
SMALL = BeforeValidator(_check_small)
