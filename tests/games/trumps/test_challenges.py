"""Three's a Crowd."""

import pytest

from tests.games.trumps.table import call, hands, table, told, values
from trumps import IllegalMoveError
from trumps.core.rules import TABLE

SPARE = (10, 20, 30)


def crowd_of_three(**rules):
    match = table([5, 1], [5, 2], [5, 3], [4, 6], spare=SPARE, **rules)
    call(match)
    return match


def answers(match):
    """The right card and a wrong one."""
    question = match.view(None).challenge.question
    ordered = sorted(question.cards, key=lambda card: values(match, [card]))
    return (ordered[0], ordered[-1]) if question.lowest else (ordered[-1], ordered[0])


def vote(match, *votes):
    for seat, choice in enumerate(votes):
        match.play({"vote": choice}, seat)


def test_the_first_right_answer_wins_the_trick():
    match = crowd_of_three(crowd="quiz")
    right, wrong = answers(match)
    assert match.to_act == [0, 1, 2]
    match.play({"answer": wrong}, 0)
    with pytest.raises(IllegalMoveError):
        match.play({"answer": right}, 0)
    assert "Cy is right!" in told(match, match.play({"answer": right}, 2))
    assert (hands(match), match.to_act) == ([[1], [2], [3, 5, 5, 5, 4], [6]], [2])


def test_a_question_is_never_about_the_cards_on_show():
    challenge = crowd_of_three(crowd="quiz").view(0).challenge
    assert not set(challenge.question.cards) & set(challenge.trick.cards.values())
    assert len(challenge.question.cards) == 4


def test_when_all_are_wrong_it_is_an_ordinary_tie():
    match = crowd_of_three(crowd="quiz")
    _, wrong = answers(match)
    for seat in range(3):
        match.play({"answer": wrong}, seat)
    assert (values(match, match.state.middle), match.to_act) == ([5, 5, 5, 4], [0])


@pytest.mark.parametrize("crowd", ["quiz", "task"])
def test_when_time_is_up_the_playoff_still_follows(crowd):
    match = crowd_of_three(crowd=crowd, tie="playoff", prompts=("Bark",))
    match.play({"type": "time_up"}, TABLE)
    assert hands(match) == [[], [], [5, 5, 5, 4, 1, 2, 3], [6]]


def test_the_whole_table_votes_on_a_task():
    match = crowd_of_three(crowd="task", prompts=("Name three dinosaurs",))
    assert match.view(3).challenge.prompt == "Name three dinosaurs"
    with pytest.raises(IllegalMoveError):
        match.play({"vote": 3}, 3)
    vote(match, 0, 1, None, 1)
    assert hands(match)[1] == [2, 5, 5, 5, 4]


@pytest.mark.parametrize("votes", [(0, 1, 0, 1), (None,) * 4])
def test_a_split_vote_is_an_ordinary_tie(votes):
    match = crowd_of_three(crowd="task", prompts=("Bark",))
    vote(match, *votes)
    assert len(match.state.middle) == 4


def test_a_deck_without_prompts_uses_the_quiz():
    assert crowd_of_three(crowd="task").view(0).phase == "quiz"


def test_two_are_no_crowd():
    match = table([5, 1], [5, 2], [4, 3], spare=SPARE, crowd="quiz", crowd_on="any")
    call(match)
    assert match.view(0).phase == "calling"


@pytest.mark.parametrize(("crowd_on", "to_act"), [("best", [3]), ("any", [0, 1, 2])])
def test_a_beaten_crowd_counts_only_on_any_value(crowd_on, to_act):
    match = table([5, 1], [5, 2], [5, 3], [9, 6], spare=SPARE, crowd="quiz", crowd_on=crowd_on)
    call(match)
    assert match.to_act == to_act


def test_the_best_card_wins_when_a_beaten_crowd_fails():
    match = table([5, 1], [5, 2], [5, 3], [9, 6], spare=SPARE, crowd="quiz", crowd_on="any")
    call(match)
    match.play({"type": "time_up"}, TABLE)
    assert hands(match)[3] == [6, 5, 5, 5, 9]


def test_of_two_crowds_the_better_is_challenged():
    match = table(*[[2, 1]] * 3, *[[7, 1]] * 3, spare=SPARE, crowd="quiz", crowd_on="any")
    call(match)
    assert match.to_act == [3, 4, 5]


@pytest.mark.parametrize("missing", ["tie", "skip"])
def test_a_tie_forced_by_missing_values_brings_no_challenge(missing):
    match = table([5, 1], [5, 2], [5, 3], [None, 6], spare=SPARE, crowd="quiz", missing=missing)
    call(match)
    assert (match.view(0).phase, len(match.state.middle)) == ("calling", 4)


def test_a_deck_with_nothing_to_ask_brings_no_challenge():
    match = table([5, 1], [5, 1], [5, 1], crowd="quiz")
    call(match)
    assert (match.view(0).phase, len(match.state.middle)) == ("calling", 3)
