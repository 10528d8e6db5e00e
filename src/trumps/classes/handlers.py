"""What each command does to a class. No I/O here."""

from msgspec.structs import replace

from trumps.classes import cards, quizzes, roll, rounds, tasks
from trumps.classes import commands as c
from trumps.classes.classroom import Classroom
from trumps.core.chance import RandomChance
from trumps.tables.errors import NotAllowedError


def must_be_own(classroom: Classroom, device: str, pupil: str) -> None:
    if all(each.id != pupil for each in classroom.pupils_on(device)):
        raise NotAllowedError.coded("class.not-yours", "That is another pupil's place.")


def handle(classroom: Classroom, device: str, command: c.Simple, now: float) -> Classroom:
    """The caller has made sure that a teacher's command is from the teacher."""
    if isinstance(command, c.OwnCommand):
        must_be_own(classroom, device, command.pupil)
    if isinstance(command, c.Gather | c.SetTask | c.GoOnMaking):
        rounds.must_be_between_rounds(classroom)
    if isinstance(command, c.PauseAll) or not isinstance(command, c.TeacherCommand):
        classroom = roll.in_use(classroom, now)
    match command:
        case c.Enrol(name, avatar):
            return roll.enrol(classroom, device, name, avatar, now)
        case c.ComeBack(key):
            return roll.come_back(classroom, device, key, now)
        case c.HandOn(pupil):
            return classroom.with_pupil(pupil, device="")
        case c.Write(pupil, name, about, figures) | c.Correct(pupil, name, about, figures):
            changes = cards.typed(classroom, classroom.pupil(pupil), name, about, figures)
            change = cards.write if isinstance(command, c.Write) else cards.correct
            return change(classroom, pupil, **changes)
        case c.SendIn(pupil, sure):
            return cards.send_in(classroom, pupil, sure=sure)
        case c.Answer(pupil, when, question, choice, shown):
            return quizzes.answer(classroom, pupil, when, question, choice, shown)
        case c.RenamePupil(pupil, name):
            return roll.rename(classroom, pupil, name)
        case c.ClearRoll(pupils):
            return roll.remove(classroom, pupils)
        case c.SignOut():
            return roll.signed_out(classroom)
        case c.ChangeKey(pupil):
            return classroom.with_pupil(pupil, key=roll.new_key(classroom), device="")
        case c.Door(is_open):
            return replace(classroom, is_open=is_open)
        case c.PauseAll(paused):
            return rounds.pause(classroom, paused, now)
        case c.Gather():
            return replace(classroom, activity="gather")
        case c.SetTask(task, ranges, is_first):
            classroom = tasks.without_task(classroom) if is_first else classroom
            return tasks.set_task(classroom, task, ranges)
        case c.GoOnMaking():
            return replace(classroom, activity="make", chosen_deck="")
        case c.Approve(revisions):
            return cards.approve(classroom, revisions)
        case c.SendBack(pupil, note):
            return cards.send_back(classroom, pupil, note)
        case c.DropQuestion(tag):
            return quizzes.drop(classroom, tag)
        case c.AddQuestion(text, answers):
            return quizzes.add(classroom, text, answers, RandomChance())
        case c.EndRound(number):
            return rounds.end(classroom, number, now)
