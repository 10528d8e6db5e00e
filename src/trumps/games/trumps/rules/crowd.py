"""Three's a Crowd: a challenge decides a trick in which three or more share a value."""

from collections import Counter

from msgspec.structs import replace

from trumps.games.trumps.rules import judging, quiz, special_cards
from trumps.games.trumps.rules.events import ChallengeEnded, QuizSet, TaskSet, Voted, WrongAnswer
from trumps.games.trumps.rules.moves import Answer, TimeUp, Vote
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Quiz, State, Task, Trick

CROWD = 3
SECONDS = {Quiz: 25, Task: 90}


def challenge(turn: Turn, state: State, trick: Trick) -> Quiz | Task | None:
    if turn.options.crowd == "off" or not (crowd := _crowd(turn.setup, state, trick)):
        return None
    if turn.options.crowd == "task" and (tasks := turn.setup.deck.prompts):
        task = Task(trick, crowd, turn.chance.pick(tasks))
        turn.announce(TaskSet(crowd, task.prompt))
        return task
    if question := quiz.ask(turn, trick):
        turn.announce(QuizSet(crowd, question))
        return Quiz(trick, crowd, question)
    return None


def _crowd(setup: Setup, state: State, trick: Trick) -> tuple[int, ...]:
    """Of two crowds, the one with the better value."""
    if judging.is_forced_tie(trick):
        return ()
    compared, _ = special_cards.contenders(setup.deck, state.roles, trick.cards)
    while compared:
        sharing = setup.comparison.best(trick.category, compared)
        if len(sharing) >= CROWD:
            return sharing
        if setup.options.crowd_on == "best":
            break
        compared = {seat: card for seat, card in compared.items() if seat not in sharing}
    return ()


def prompts(setup: Setup, phase: Quiz | Task) -> dict[int, list[Answer] | list[Vote]]:
    if isinstance(phase, Quiz):
        answers = [Answer(card) for card in phase.question.cards]
        return {seat: answers for seat in phase.crowd if seat not in phase.wrong}
    votes = [Vote(seat) for seat in (*phase.crowd, None)]
    return {seat: votes for seat in range(setup.seats) if seat not in phase.votes}


def respond(
    turn: Turn, phase: Quiz | Task, seat: int, move: Answer | Vote | TimeUp
) -> Quiz | Task | ChallengeEnded:
    """The challenge as it now stands, or its end."""
    if isinstance(phase, Task):
        if isinstance(move, Vote):
            return _vote(turn, phase, seat, move)
        return ChallengeEnded(None, "time_up")
    right = quiz.right_answer(turn.setup, phase.question)
    if not isinstance(move, Answer):
        return ChallengeEnded(None, "time_up", right)
    if move.card == right:
        return ChallengeEnded(seat, "answer", right)
    turn.announce(WrongAnswer(seat))
    if len(phase.wrong) + 1 == len(phase.crowd):
        return ChallengeEnded(None, "all_wrong", right)
    return replace(phase, wrong=(*phase.wrong, seat))


def _vote(turn: Turn, phase: Task, seat: int, move: Vote) -> Task | ChallengeEnded:
    turn.announce(Voted(seat))
    votes = phase.votes | {seat: move.seat}
    if len(votes) < turn.setup.seats:
        return replace(phase, votes=votes)
    tally = Counter(vote for vote in votes.values() if vote is not None)
    if not tally:
        return ChallengeEnded(None, "no_votes")
    most = max(tally.values())
    leaders = [player for player, count in tally.items() if count == most]
    return (
        ChallengeEnded(leaders[0], "vote") if len(leaders) == 1 else ChallengeEnded(None, "split")
    )
