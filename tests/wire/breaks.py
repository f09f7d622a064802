"""Finds what a page written for one description of the wire would miss in another.

Whatever the page sent must still be taken. Every field, message and value that it was given must
still exist, and no field may have a new JSON type. New routes, messages, values, fields of answers
and optional fields of requests are free.
"""

import math

CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")


def breaks(old, new):
    for name, schema in old["parts"].items():
        if name not in new["parts"]:
            yield f"{name} is gone"
        else:
            comparison = Comparison(old["shapes"], new["shapes"], is_sent=" takes " in name)
            yield from comparison.of(schema, new["parts"][name], f"{name}: ")


def choices(schema, shapes):
    """The members of a union, each of one type and, if it lists values, of one value."""
    if schema is True:
        return [{}]
    if "shape" in schema:
        return choices(shapes[schema["shape"]], shapes)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        shared = {key: schema[key] for key in (*CEILINGS, *FLOORS) if key in schema}
        return [each | shared for member in members for each in choices(member, shapes)]
    if "enum" in schema:
        return [{"type": schema.get("type"), "const": value} for value in schema["enum"]]
    return [schema]


def json_type(schema):
    return "number" if schema.get("type") == "integer" else schema.get("type")


def tags(schema):
    """The fields that tell one kind of message from another."""
    fields = schema.get("properties", {})
    return {name: field["const"] for name, field in fields.items() if "const" in field}


class Comparison:
    def __init__(self, old_shapes, new_shapes, *, is_sent):
        self.old_shapes, self.new_shapes, self.is_sent = old_shapes, new_shapes, is_sent

    def of(self, old, new, place):
        was, now = choices(old, self.old_shapes), choices(new, self.new_shapes)
        old_types, new_types = set(map(json_type, was)), set(map(json_type, now))
        if None in (new_types if self.is_sent else old_types):
            return  # Anything is taken, or nothing was promised.
        if not self.is_sent:
            yield from (
                f"{place} may now be {kind or 'anything'}" for kind in new_types - old_types
            )
        for choice in was:
            alike = [each for each in now if self.may_stand_for(choice, each)]
            label = "".join(f"<{tag}>" for tag in tags(choice).values())
            found = (list(self.of_choice(choice, each, place + label)) for each in alike)
            what = choice.get("const", choice.get("type", "anything"))
            yield from min(found, key=len, default=[f"{place}{label} can no longer be {what}"])

    def may_stand_for(self, old, new):
        return (
            json_type(old) == json_type(new)
            and ("const" not in new or ("const" in old and old["const"] == new["const"]))
            and all(tags(new).get(name, tag) == tag for name, tag in tags(old).items())
        )

    def of_choice(self, old, new, place):
        if self.is_sent:
            yield from self.narrowed(old, new, place)
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.of(field, fields[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
        for at, item in enumerate(old.get("prefixItems", ())):
            items = new.get("prefixItems", [])[at:] or [new.get("items", {})]
            yield from self.of(item, items[0], f"{place}[{at}]")
        for key in ("items", "additionalProperties"):
            if old.get(key, False) is not False:
                yield from self.of(old[key], new.get(key) or {}, f"{place}[]")

    def narrowed(self, old, new, place):
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{place}.{name} is newly required"
        tighter = [key for key in CEILINGS if new.get(key, math.inf) < old.get(key, math.inf)]
        tighter += [key for key in FLOORS if new.get(key, -math.inf) > old.get(key, -math.inf)]
        tighter += [
            key for key in ("pattern", "format") if new.get(key) not in (None, old.get(key))
        ]
        if (old["type"], new["type"]) == ("number", "integer"):
            tighter.append("type")
        yield from (f"{place} is narrowed to {key} {new[key]}" for key in tighter)
