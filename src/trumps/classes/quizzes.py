"""Quizzes: questions made from a deck, and pupils' answers. No I/O here."""

from collections.abc import Collection, Sequence
from math import isclose
from typing import Any

import msgspec
from msgspec.structs import replace

from trumps.classes.cards import authors, plain
from trumps.classes.classroom import Classroom, Quiz, When
from trumps.core.chance import Chance
from trumps.core.deck import Category, Deck, Figure
from trumps.core.errors import SetupError
from trumps.core.messages import coded
from trumps.core.questions import Choice, Question, questions_about, translations_for
from trumps.store.interface import digest_of
from trumps.tables.errors import NotAllowedError

MOST_QUESTIONS = 30
_CLOSED = coded("class.quiz-closed", "The quiz is not open now.")


def quiz_about(deck: Deck, digest: str, pictures: Collection[str], chance: Chance) -> Quiz:
    questions = questions_about(deck, chance, pictures)
    translations = translations_for(deck, questions)
    return Quiz(deck.name, digest, questions, {"before": {}, "after": {}}, translations)


def start(classroom: Classroom, fresh: Quiz, when: When | None, *, anew: bool = False) -> Classroom:
    """A deck keeps its questions until the teacher wants new ones. The last quiz is in use."""
    same = following(classroom, fresh.source or "", fresh.title)
    kept = next((each for each in same if each.asked), None)
    quiz = kept if kept and not anew else fresh
    if not quiz.asked:
        raise SetupError.coded(
            "class.no-quiz", "A quiz needs at least two cards with different figures."
        )
    others = (
        shelved(classroom, each) if each in same else each
        for each in classroom.quizzes
        if each is not quiz and (any(each.answers.values()) or each not in same)
    )
    is_displaced = classroom.open_quiz and quiz is not classroom.quizzes[-1]
    activity = when or ("gather" if is_displaced else classroom.activity)
    return replace(classroom, quizzes=(*others, quiz), activity=activity)


def shelved(classroom: Classroom, quiz: Quiz) -> Quiz:
    makers = {} if quiz.source else {pupil.id: pupil.work.name for pupil in authors(classroom)}
    return quiz if quiz.is_past else replace(quiz, is_past=True, makers=makers)


def without_pupils(quiz: Quiz, pupils: Collection[str]) -> Quiz:
    """Their answers go, and so do their cards from a quiz that no longer follows the deck."""
    names = {quiz.makers.get(pupil) for pupil in pupils}
    questions = [
        question if question.kind == "written" else _without(question, names)
        for question in quiz.questions
    ]
    answers = {
        when: {who: given for who, given in rows.items() if who not in pupils}
        for when, rows in quiz.answers.items()
    }
    return _with_questions(replace(quiz, answers=answers), questions, quiz.withdrawn)


def _without(question: Question, names: Collection[str | None]) -> Question:
    choices, named = (
        tuple(replace(each, is_out=True) if each.name in names else each for each in cards)
        for cards in (question.choices, question.named)
    )
    return replace(question, choices=choices, named=named)


def _with_questions(quiz: Quiz, questions: Sequence[Question], spoilt: Collection[int]) -> Quiz:
    retired = (n for n, each in enumerate(questions) if not each.stands and n not in spoilt)
    return replace(quiz, questions=(*questions,), withdrawn=(*spoilt,), retired=(*retired,))


def following(classroom: Classroom, source: str, title: str) -> list[Quiz]:
    """Those that ask about this deck."""
    live = (quiz for quiz in classroom.quizzes if not quiz.is_past)
    return [q for q in live if (q.title == title if q.source is None else q.source == source)]


def in_step(
    classroom: Classroom, source: str, deck: Deck | None, digest: str, pictures: Collection[str]
) -> Classroom:
    """With the deck as it is now. Answers stay, and are marked by the corrected figures."""
    behind = following(classroom, source, deck.name if deck else "")

    def caught_up(quiz: Quiz) -> Quiz:
        now = replace(_revised(quiz, deck, digest, pictures), source=source)
        was_another_deck = quiz.source is None and not now.asked
        return replace(quiz, is_past=True) if was_another_deck else now

    quizzes = (caught_up(quiz) if quiz in behind else quiz for quiz in classroom.quizzes)
    return replace(classroom, quizzes=tuple(quizzes))


def _revised(quiz: Quiz, deck: Deck | None, digest: str, pictures: Collection[str]) -> Quiz:
    questions, spoilt = list(quiz.questions), []
    for number, question in enumerate(quiz.questions):
        now = question if question.kind == "written" else _as_of(question, deck, pictures)
        questions[number] = now or question
        if not now or (number in quiz.withdrawn and not now.stands):
            spoilt.append(number)
    quiz = _with_questions(quiz, questions, spoilt)
    if not deck:
        return quiz
    return replace(
        quiz, title=deck.name, deck=digest, translations=translations_for(deck, questions)
    )


def _as_of(question: Question, deck: Deck | None, pictures: Collection[str]) -> Question | None:
    """None if it no longer has just one right answer."""
    old, count = (*question.choices, *question.named), len(question.choices)
    if not deck or not (category := _category_of(question, deck)):
        return _without(question, {each.name for each in old})
    shown = () if question.kind == "figure" else pictures
    new = [_card_now(each, deck, category, shown) for each in old]
    now = replace(question, category=category, choices=(*new[:count],), named=(*new[count:],))
    if not now.stands:
        return _without(question, {each.name for each in new if each.is_out})
    values = {at: each.value or 0 for at, each in enumerate(new) if not each.is_out}
    if min(len({new[at].name for at in values}), len({*values.values()})) < len(values):
        return None
    if question.kind == "extreme":
        return replace(now, right=(min if question.lowest else max)(values, key=values.__getitem__))
    if question.kind == "clue":
        clue = deck.cards[new[question.right].card].description
        return replace(now, clue=clue) if clue else None
    if question.kind == "figure":
        return now
    # Proportions outlast a change of unit, which a card that is out must follow too.
    was = {at: old[at].value or 0 for at in values}
    scale = max(map(abs, values.values())) / max(map(abs, was.values()))
    choices = (replace(e, value=(e.value or 0) * scale) if e.is_out else e for e in now.choices)
    is_alike = all(isclose(values[at], was[at] * scale, rel_tol=1e-6) for at in values)
    return replace(now, choices=tuple(choices)) if is_alike else None


def _category_of(question: Question, deck: Deck) -> Category | None:
    """One that was respelt is known by its figures."""
    known = {(each.name, each.value) for each in (*question.choices, *question.named)}
    for category in sorted(deck.categories, key=lambda c: c.name != question.category.name):
        shared = known & {(card.name, card.values.get(category.name)) for card in deck.cards}
        if category.name == question.category.name or len(shared) > len(known) / 2:
            return category
    return None


def _card_now(old: Choice, deck: Deck, category: Category, pictures: Collection[str]) -> Choice:
    """One that was respelt is known by its figure and its place."""
    likeness = [
        (card.name == old.name, card.values.get(category.name) == old.value, at == old.card)
        for at, card in enumerate(deck.cards)
    ]
    card = deck.cards[at := likeness.index(best := max(likeness))]
    if best < (False, True, True) or (value := card.values.get(category.name)) is None:
        return replace(old, is_out=True)
    return Choice(at, card.name, card.figure(category), value, card.picture in pictures)


def tag_of(quiz: Quiz, number: int) -> str:
    """Tells a question from any other that a screen may have been showing in its place."""
    names = [choice.name for choice in quiz.questions[number].choices if not choice.is_out]
    return digest_of(msgspec.json.encode([number, names]))[:12]


def drop(classroom: Classroom, tag: str) -> Classroom:
    quiz = _latest(classroom)
    going = [number for number in quiz.asked if tag_of(quiz, number) == tag]
    return _with_latest(classroom, dropped=(*quiz.dropped, *going))


def add(classroom: Classroom, text: str, answers: Sequence[str], chance: Chance) -> Classroom:
    """The first answer is the right one. A question that is written again replaces the old."""
    quiz, text, names = _latest(classroom), plain(text), list(dict.fromkeys(map(plain, answers)))
    choices = [Choice(0, name, Figure("", ""), None, False) for name in names if name]
    if not text or len(choices) < 2 or not names[0]:
        raise SetupError.coded(
            "class.half-question", "Write a question, its answer and a wrong answer."
        )
    same = [number for number in quiz.asked if quiz.questions[number].clue == text]
    for old in (quiz.questions[number] for number in same):
        if (old.choices[old.right], {*old.choices}) == (choices[0], {*choices}):
            return classroom
    if len(quiz.asked) - len(same) >= MOST_QUESTIONS:
        raise SetupError.coded(
            "class.many-questions", "A quiz can have up to {most} questions.", most=MOST_QUESTIONS
        )
    mixed = chance.shuffled(choices)
    question = Question(Category(""), False, mixed, mixed.index(choices[0]), "written", clue=text)
    return _with_latest(
        classroom, questions=(*quiz.questions, question), dropped=(*quiz.dropped, *same)
    )


def without_pictures(digests: Collection[str], classroom: Classroom) -> Classroom:
    """Of decks that are being erased. The questions stay, for the results to mean something."""
    quizzes = (
        replace(quiz, questions=tuple(map(_bare, quiz.questions))) if quiz.deck in digests else quiz
        for quiz in classroom.quizzes
    )
    return replace(classroom, quizzes=tuple(quizzes))


def _bare(question: Question) -> Question:
    return replace(question, choices=tuple(replace(c, has_picture=False) for c in question.choices))


def answer(
    classroom: Classroom, pupil: str, when: When, number: int, choice: int, shown: str | None = None
) -> Classroom:
    """The first answer to a question stands."""
    if classroom.activity != when or classroom.paused_at:
        raise NotAllowedError(_CLOSED)
    quiz = classroom.quizzes[-1]
    left = quiz.left_for(pupil, when)
    done = len(quiz.asked_of(pupil, when)) - len(left)
    is_stale = not left or shown != tag_of(quiz, left[0]) if shown else 0 <= number < done
    if is_stale:
        return classroom
    is_next = left and (shown or number == done)
    if not is_next or not 0 <= choice < len(quiz.questions[left[0]].offered):
        raise SetupError.coded("class.no-answer", "That is not an answer to your question.")
    given = quiz.answers_of(pupil, when) | {left[0]: quiz.questions[left[0]].offered[choice]}
    row = tuple(map(given.get, range(max(given) + 1)))
    return _with_latest(classroom, answers=quiz.answers | {when: quiz.answers[when] | {pupil: row}})


def _latest(classroom: Classroom) -> Quiz:
    if not classroom.quizzes or classroom.quizzes[-1].is_past:
        raise NotAllowedError(_CLOSED)
    return classroom.quizzes[-1]


def _with_latest(classroom: Classroom, **changes: Any) -> Classroom:
    *earlier, latest = classroom.quizzes
    return replace(classroom, quizzes=(*earlier, replace(latest, **changes)))
