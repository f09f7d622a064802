import pytest

from tests.site.players import Page, seat_all


def kinds(table):
    return [seat["kind"] for seat in table["seats"]]


def test_a_table_of_bots_starts_at_once(ann):
    table = ann.look(ann.create(seats=["me", "beginner"]))
    assert (table["status"], kinds(table), len(table["view"]["rack"])) == (
        "running",
        ["person", "bot"],
        7,
    )


def test_the_host_starts_and_empty_seats_go_with_their_handicaps(ann, bo):
    options = {"extra_minutes": [0, 9, 5], "hint_seats": [1, 2]}
    table_id = ann.create(seats=["me", "open", "open"], options=options, rated=True)
    host, guest = ann.open(table_id), bo.open(table_id)
    assert host.attempt("start") == "too_few_players"
    guest.send("join", seat=2)
    assert guest.attempt("start") == "not_host"
    host.send("start")
    table = guest.until(lambda table: table["status"] == "running")
    assert (table["you"], table["hints"], table["rated"]) == (1, True, False)
    assert (table["options"]["extra_minutes"], table["options"]["hint_seats"]) == ([0, 5], [1])


def test_seats_are_taken_left_and_given_to_bots(ann, bo, player):
    table_id = ann.create()
    host, guest, third = ann.open(table_id), bo.open(table_id), player("Cy").open(table_id)
    guest.send("join")
    assert third.attempt("join") == "table_full"
    assert guest.attempt("set_seat", seat=0, level="club") == "not_host"
    guest.send("leave")
    assert third.attempt("join", seat=0) == "seat_taken"
    assert host.attempt("set_seat", seat=1, level="genius") == "unknown_level"
    assert host.attempt("set_seat", seat=-1, level=None) == "seat_taken"
    host.send("set_seat", seat=1, level="club")
    assert kinds(host.table) == ["person", "bot"]
    assert bo.ask("GET", "/api/tables") == {"tables": []}


def test_a_command_sent_again_does_not_undo_what_came_after_it(ann, bo):
    table_id = ann.create()
    host, guest = ann.open(table_id), bo.open(table_id)
    guest.send("join", id="once")
    host.send("set_seat", seat=1, level=None)
    guest.send("join", id="once")
    assert kinds(guest.table) == ["person", "open"]


def test_a_table_closes_when_its_host_leaves(ann, bo):
    table_id = ann.create()
    ann.open(table_id).send("leave")
    assert bo.open(table_id).attempt("join") == "table_closed"
    assert ann.ask("GET", "/api/tables") == {"tables": []}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seats": ["me"]}, "option_out_of_range"),
        ({"seats": ["me", "me"]}, "one_seat_each"),
        ({"seats": ["me", "genius"]}, "unknown_level"),
        ({"seats": ["me", ""]}, "unknown_level"),
        ({"words": "../../etc/words"}, "unknown_word_list"),
        ({"words": "spanish"}, "words_language"),
        ({"options": {"validation": "never"}}, "malformed"),
        ({"game": "dabble", "options": {"language": "../x"}}, "bad_input"),
        ({"game": "chess"}, "malformed"),
    ],
)
def test_a_bad_table_is_refused_and_not_made(ann, change, code):
    body = {"game": "scrabble", "seats": ["me", "open"], "options": {}} | change
    assert ann.refusal("POST", "/api/tables", body) == code
    assert ann.ask("GET", "/api/tables") == {"tables": []}


def test_my_games_say_whose_turn_it_is(ann, bo):
    pages = seat_all([ann, bo])
    waiting = ann.create("dabble")
    turn = pages[0].table["waiting_on"]
    listed = [(t["id"], t["your_turn"]) for t in ann.ask("GET", "/api/tables")["tables"]]
    assert listed == [(pages[0].table["id"], turn == [0]), (waiting, False)]


def test_a_rematch_keeps_the_options_and_waits_for_everyone(ann, bo, player):
    first, second = seat_all([ann, bo], options={"validation": "turn", "language": "es"})
    path = f"/api/tables/{first.table['id']}/rematch"
    assert ann.refusal("POST", path) == "not_finished"
    first.act("resign")
    assert player("Cy").refusal("POST", path) == "not_seated"
    next_id = bo.ask("POST", path)["id"]
    assert first.until(lambda table: table["rematch"])["rematch"] == next_id
    assert kinds(bo.look(next_id)) == ["reserved", "person"]
    assert player("Di").open(next_id).attempt("join") == "table_full"
    assert ann.ask("POST", path) == ann.ask("POST", path) == {"id": next_id}
    table = ann.look(next_id)
    assert (table["status"], table["words"]) == ("running", "spanish")
    assert table["options"] == second.table["options"]


def test_the_same_people_go_on_to_the_other_game(ann, bo, player):
    first, _second = seat_all([ann, bo])
    last = first.table["id"]

    def dabble(*seats):
        return {"game": "dabble", "seats": seats, "options": {"hints": [0]}, "after": last}

    assert bo.refusal("POST", "/api/tables", dabble("kept 0", "me")) == "not_finished"
    first.act("resign")
    assert player("Cy").refusal("POST", "/api/tables", dabble("kept 0", "me")) == "not_seated"
    assert bo.refusal("POST", "/api/tables", dabble("kept 0", "kept 0", "me")) == "one_seat_each"
    assert bo.refusal("POST", "/api/tables", dabble("kept 1", "me")) == "unknown_level"
    assert ann.look(last)["rematch"] is None

    link = bo.ask("POST", "/api/tables", dabble("kept 0", "me", "beginner"))
    assert bo.ask("POST", "/api/tables", dabble("kept 0", "me", "beginner")) == link
    assert kinds(bo.look(link["id"])) == ["reserved", "person", "bot"]
    assert ann.refusal("POST", "/api/tables", dabble("me", "kept 1")) == "already_offered"
    assert ann.ask("POST", f"/api/tables/{last}/rematch") == link
    table = ann.look(link["id"])
    assert (table["game"], table["status"], table["hints"]) == ("dabble", "running", True)


def test_a_rematch_can_be_declined(ann, bo):
    first, _second = seat_all([ann, bo])
    first.act("resign")
    next_id = bo.ask("POST", f"/api/tables/{first.table['id']}/rematch")["id"]
    ann.open(next_id).send("leave")
    assert kinds(bo.look(next_id)) == ["open", "person"]
    assert next_id not in {table["id"] for table in ann.ask("GET", "/api/tables")["tables"]}


def test_a_rematch_that_was_withdrawn_can_be_offered_again(ann, bo):
    first, _second = seat_all([ann, bo])
    first.act("resign")
    path = f"/api/tables/{first.table['id']}/rematch"
    closed = bo.ask("POST", path)
    bo.open(closed["id"]).send("leave")
    again = ann.ask("POST", path)
    assert again != closed
    assert bo.ask("POST", path) == again
    assert bo.look(again["id"])["status"] == "running"


def test_a_next_game_is_taken_only_on_the_terms_that_were_shown(ann, bo):
    first, _second = seat_all([ann, bo])
    first.act("resign")
    last = first.table["id"]
    path = f"/api/tables/{last}/rematch?shown="
    other_terms = {"seats": ["me", "kept 1"], "after": last, "rated": True}
    offered = ann.create(**other_terms)
    # Bo asks for the same again, before his page has heard of the offer.
    assert bo.ask("POST", path + last)["id"] == offered
    assert bo.look(offered)["you"] is None
    body = other_terms | {"game": "scrabble", "options": {"language": "es"}}
    assert ann.refusal("POST", "/api/tables", body) == "already_offered"

    ann.open(offered).send("leave")
    assert bo.refusal("POST", path + offered) == "table_closed"
    spanish = ann.create(options={"language": "es"}, **other_terms)
    assert bo.refusal("POST", path + offered) == "table_closed"
    assert bo.ask("POST", path + spanish)["id"] == spanish
    assert bo.look(spanish)["status"] == "running"


@pytest.mark.parametrize("game", ["scrabble", "dabble"])
def test_two_who_ask_for_the_same_again_meet(ann, bo, game):
    first, second = seat_all([ann, bo], game, bots=["casual"])
    for page in (first, second):
        page.send("vote", motion="abort", agree=True)
    path = f"/api/tables/{first.table['id']}/rematch?shown={first.table['id']}"
    link = ann.ask("POST", path)
    assert bo.ask("POST", path) == link
    assert bo.look(link["id"])["status"] == "running"


def test_a_late_tap_neither_unseats_a_guest_nor_makes_a_request(ann, bo):
    table_id = ann.create()
    host, guest = ann.open(table_id), bo.open(table_id)
    guest.send("join")
    assert host.attempt("set_seat", seat=1, level="casual", may_unseat=False) == "seat_taken"
    host.send("start")
    for agree in (True, False):
        host.send("vote", motion="abort", agree=agree)
    assert guest.attempt("vote", motion="abort", agree=True, is_answer=True) == "request_gone"
    assert guest.table["vote"] is None


def test_a_page_can_follow_a_table_without_being_at_it(ann, bo):
    table_id = ann.create()
    following = Page(ann.socket(table_id, query="?present=false"))
    assert following.until(lambda table: True)["you"] == 0
    bo.open(table_id).send("join")
    seats = following.until(lambda table: table["seats"][1]["present"])["seats"]
    assert [seat["present"] for seat in seats] == [False, True]
    assert following.attempt("start") == "no_name"
