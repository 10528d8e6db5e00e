"""The question that games ask: which of these cards is highest, or lowest?"""

from trumps.core.messages import Message, msg

ANSWERS = 4


def extreme_asked(category: Message, *, lowest: bool, dates: bool) -> Message:
    if dates and lowest:
        return msg("{category}: which is earliest?", category=category)
    if dates:
        return msg("{category}: which is most recent?", category=category)
    if lowest:
        return msg("{category}: which is lowest?", category=category)
    return msg("{category}: which is highest?", category=category)
