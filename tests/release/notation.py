"""A survey, `{subject: {name: marks}}`, as text.

Subjects start at the margin, and those that are alike stand together. Their names follow,
indented, each with its marks:

    text, number, flag, list, object    what the value is made of
    'best'                              a value that it can have
    #0                                  an argument's position
    =8                                  the default
    >=1, <=8                            the range that is accepted
    required                            it cannot be left out
    json, json:call                     the field is a JSON key too, by its own name or another

Any other mark is a word that must stay.
"""

import re

WIDTH = 100


def written(survey):
    alike = {}
    for subject, names in survey.items():
        entries = (f"{name}: {marks};" if marks else f"{name};" for name, marks in names.items())
        alike.setdefault(tuple(entries) or ("-",), []).append(subject)
    lines = []
    for entries, subjects in alike.items():
        lines += [*subjects, "   "]
        for entry in entries:
            if lines[-1].strip() and len(lines[-1]) + len(entry) >= WIDTH:
                lines.append("   ")
            lines[-1] += f" {entry}"
    return "\n".join(lines) + "\n"


def read(text):
    survey = {}
    for subjects, body in re.findall(r"((?:\S.*\n)+)((?: .*\n)+)", text):
        entries = (entry.strip().partition(": ") for entry in body.split(";")[:-1])
        names = {name: marks for name, _, marks in entries}
        survey |= {subject: dict(names) for subject in subjects.splitlines()}
    return survey
