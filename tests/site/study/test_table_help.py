from tests.site.moves import begin_round, best_move, best_rows, mover_first
from tests.site.players import seat_all


def path(page, rest):
    return f"/api/tables/{page.table['id']}/{rest}"


def test_the_preview_checks_words_only_under_automatic_validation(ann, bo, player):
    automatic, _ = seat_all([ann, bo])
    check = path(automatic, "check?word=QI&word=QX")
    assert ann.ask("GET", check) == {"invalid": ["QX"]}
    assert player("Cy").refusal("GET", check) == "not_seated"
    by_challenge, _ = seat_all([ann, bo], options={"validation": "turn"})
    assert ann.refusal("GET", path(by_challenge, "check?word=QI")) == "no_word_check"
    assert ann.refusal("GET", check) == "no_help_while_playing"
    assert ann.refusal("GET", path(automatic, "words/QI")) == "no_help_while_playing"
    by_challenge.act("resign")
    assert ann.ask("GET", path(automatic, "words/qi"))["valid"]


def test_nothing_defines_a_play_that_can_be_challenged(ann, bo, player):
    mover, other = mover_first(seat_all([ann, bo], options={"validation": "point"}))
    mover.act(**best_move(mover.view))
    word = mover.view["open_play"]["words"][0].lower()
    for asker in (ann, bo, player()):
        assert asker.refusal("GET", path(mover, f"words/{word}")) == "word_can_be_challenged"
        assert asker.refusal("GET", path(mover, "words/CAT")) == "word_not_played"
    other.act("skip")
    assert bo.ask("GET", path(mover, f"words/{word}"))["valid"]


def test_nothing_defines_a_dabble_word_that_can_be_challenged(server, ann, bo):
    pages = seat_all([ann, bo], "dabble", {"validation": "challenge", "subject_words": False})
    begin_round(server, pages)
    for page in pages:
        page.act(**best_rows(page.view))
        page.act("done")
    assert pages[1].view["phase"] == "challenge"
    word = path(pages[1], "words/" + pages[1].view["reveal"]["hands"][0]["words"][-1]["text"])
    assert bo.refusal("GET", word) == "word_can_be_challenged"
    assert bo.refusal("GET", path(pages[1], "one-way")) == "dabble_deal_not_over"
    server.advance(21)
    assert bo.ask("GET", word)["valid"]
    assert bo.ask("GET", path(pages[1], "one-way"))


def test_a_hint_is_only_for_a_seat_that_has_them(ann, bo, player):
    first, second = seat_all([ann, bo], options={"hint_seats": [0]})
    if first.table["waiting_on"] == [1]:
        second.act("skip")
    assert ann.ask("GET", path(first, "hint"))["move"]["score"] > 0
    assert bo.refusal("GET", path(first, "hint")) == "hints_not_allowed"
    assert player("Cy").refusal("GET", path(first, "hint")) == "not_seated"
