"""Whose screens a change can show on, so that one card does not redraw sixty. No I/O here."""

from msgspec.structs import replace

from trumps.classes.classroom import Classroom
from trumps.classes.doubts import folded

TEACHER = "teacher"
"""Among devices, it stands for the teacher's page and the projector."""


def concerned(before: Classroom, after: Classroom) -> set[str] | None:
    """Devices, or None for all of them."""
    if len(before.pupils) != len(after.pupils) or replace(before, pupils=after.pupils) != after:
        return None
    devices, subjects = set(), set()
    for old, new in zip(before.pupils, after.pupils, strict=True):
        if old == new:
            continue
        devices |= {old.device, new.device}
        if replace(old, work=new.work) != new or {old.work.status, new.work.status} != {"draft"}:
            devices.add(TEACHER)
            subjects |= {folded(name) for p in (old, new) for name in (p.work.name, p.subject)}
    subjects.discard("")
    return devices | {pupil.device for pupil in after.pupils if folded(pupil.work.name) in subjects}
