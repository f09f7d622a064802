"""What Ann and Cy can see of a stored site, in terms that no later release may change."""

PASSWORD = "kept for every release"


def facts_of(ann, table_ids):
    user_id = ann.ask("GET", "/api/me")["user"]["id"]
    profiles = (ann.ask("GET", f"/api/people/{user_id}/{game}") for game in ("scrabble", "dabble"))
    return {
        "tables": [_of_table(ann, table_id) for table_id in table_ids],
        "own": sorted(table["id"] for table in ann.ask("GET", "/api/tables")["tables"]),
        "ratings": [profile["ratings"] for profile in profiles],
    }


def study_of(cy, day):
    [upload] = cy.ask("GET", "/api/uploads")["uploads"]
    opened = cy.ask("GET", f"/api/reviews/u/{upload['id']}")
    paths = (f"missed/u-{upload['id']}/0", f"daily/en/{day}")
    puzzles = (cy.ask("GET", f"/api/puzzles/{path}") for path in paths)
    hand = cy.ask("GET", f"/api/dabble/daily/en/{day}")["hand"]
    return {
        "upload": [upload["heading"][name] for name in ("title", "names", "totals")],
        "turns": [[turn["played"]["notation"], turn["note"]] for turn in opened["review"]["turns"]],
        "puzzles": [[each["cgp"], each["hints"], each["clues"]["score"]] for each in puzzles],
        "daily rack": [hand["rack"], [row["slots"] for row in hand["rows"]]],
    }


def _of_table(ann, table_id):
    table, chat = ann.look(table_id), ann.ask("GET", f"/api/tables/{table_id}/chat")["lines"]
    facts = {name: table[name] for name in ("game", "status", "words", "you", "outcome")}
    facts["names"] = [seat["name"] for seat in table["seats"]]
    facts["chat"] = [line["text"] for line in chat]
    # A bot plays on by itself.
    if (view := table["view"]) and all(seat["kind"] == "person" for seat in table["seats"]):
        facts["scores"] = [player["score"] for player in view["players"]]
        if table["game"] == "scrabble":
            facts["tiles"] = view["rack"], "".join(square or "." for square in view["squares"])
        else:
            facts["tiles"] = view["hand"]["rack"], [row["slots"] for row in view["hand"]["rows"]]
        facts["tiles"] = list(facts["tiles"])
    return facts
