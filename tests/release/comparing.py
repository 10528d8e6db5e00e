"""Comparisons with a release that let additions pass."""

import re


def lost(released, today):
    """A line for each thing that a program written for the release would miss."""
    losses = []
    for subject, names in released.items():
        if subject not in today:
            losses.append(f"{subject} is gone")
            continue
        for name, marks in names.items():
            if name not in today[subject]:
                losses.append(f"{subject}: {name} is gone")
            elif not all(_is_kept(mark, today[subject][name].split()) for mark in marks.split()):
                losses.append(f"{subject}: {name} was {marks!r}, and is {today[subject][name]!r}")
        losses += [
            f"{subject}: {name} is now required"
            for name, marks in today[subject].items()
            if "required" in marks.split() and "required" not in names.get(name, "").split()
        ]
    return losses


def _is_kept(mark, marks):
    if mark == "required" or mark in marks:
        return True
    if mark.startswith((">=", "<=")):
        sign = 1 if mark[0] == ">" else -1
        bounds = [float(each[2:]) for each in marks if each[:2] == mark[:2]]
        return all(sign * bound <= sign * float(mark[2:]) for bound in bounds)
    return mark.startswith("'") and "text" in marks


def without_additions(today, released):
    """Today's JSON without the keys that the release lacked, to be compared with `==`."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {k: without_additions(today[k], released[k]) for k in released if k in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(without_additions, today, released))
    return today


def says_the_same(today, released):
    """It has the numbers of the release's first sentence, and a third of the words.

    So a sentence can be mended and a hint can go, but neither can become a code.
    """
    old, new = _words(re.split(r"(?<=[.?!]) ", released)[0]), _words(today)
    numbers = {word for word in old if word.isdecimal()}
    return "{" not in today and numbers <= new and 3 * len(old & new) >= len(old)


def _words(sentence):
    return set(re.findall(r"\w+", sentence.casefold()))
