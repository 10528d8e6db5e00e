"""The events of Three's a Crowd, in words."""

from trumps.core.dates import holds_dates
from trumps.core.deck_words import card_name, label_of, said
from trumps.core.messages import Message, coded, msg, sentences
from trumps.core.names import Names
from trumps.core.quiz import extreme_asked
from trumps.core.rules import Event
from trumps.games.trumps.rules import events as e
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.state import Question

_NO_WINNER = {
    "all_wrong": msg("Nobody got it, so the cards decide."),
    "split": msg("The vote is split, so the cards decide."),
    "no_votes": msg("Nobody got a vote, so the cards decide."),
    "time_up": msg("Time is up, so the cards decide."),
}


def question_text(setup: Setup, question: Question) -> Message:
    label = label_of(setup.deck, question.category)
    dates = holds_dates(setup.deck, setup.deck.category(question.category))
    return extreme_asked(label, lowest=question.lowest, dates=dates)


def account(setup: Setup, event: Event, names: Names) -> Message | None:
    match event:
        case e.QuizSet(crowd, question):
            who = names.together(crowd)
            return sentences(
                coded("trumps.you-face-a-question", "{names} face a question.", names=who)
                if names.is_you(*crowd)
                else msg("{names} face a question.", names=who),
                question_text(setup, question),
            )
        case e.TaskSet(crowd, prompt):
            who, task = names.together(crowd), said(setup.deck, prompt)
            if names.is_you(*crowd):
                return coded(
                    "trumps.you-face-a-task", "{names} face a task: {task}", names=who, task=task
                )
            return msg("{names} face a task: {task}", names=who, task=task)
        case e.WrongAnswer(seat):
            return names.msg(seat, "You are wrong.", "{name} is wrong.")
        case e.ChallengeEnded(answer=int(answer)):
            card = card_name(setup.deck, answer)
            return sentences(_result(event, names), msg("It is {card}.", card=card))
        case e.ChallengeEnded():
            return _result(event, names)
    return None


def _result(event: e.ChallengeEnded, names: Names) -> Message:
    if event.winner is None:
        return _NO_WINNER[event.how]
    if event.how == "vote":
        return names.msg(event.winner, "You win the vote.", "{name} wins the vote.")
    return names.msg(event.winner, "You are right!", "{name} is right!")
