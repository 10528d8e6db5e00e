"""Each event as a sentence, for the table, the terminal and screen readers."""

from trumps.core.deck_words import card_name, deck_name, figure_of, label_of, read_out
from trumps.core.messages import Message, all_of, coded, msg, plural, sentences
from trumps.core.names import Names
from trumps.core.narration import best_cards, knocked_out
from trumps.core.rules import Event
from trumps.games.tournament.rules import events as e
from trumps.games.tournament.rules.programme import PROGRAMME
from trumps.games.tournament.rules.setup import Setup


def sentence(setup: Setup, event: Event, names: Names) -> Message | None:
    match event:
        case e.Spun(_, _, str(game)):
            return msg("The spinner picks {game}.", game=PROGRAMME[game].title)
        case e.Spun("deck", _, int(deck)):
            return msg("The spinner picks {deck}.", deck=deck_name(setup.decks[deck]))
        case e.Spun(wheel, _, int(seat)):
            return _picked(wheel, seat, names)
        case e.Began(game):
            return sentences(msg("{game}!", game=PROGRAMME[game].title), introduction(event, names))
        case e.DeckChosen(seat, deck):
            chosen = deck_name(setup.decks[deck])
            return names.msg(seat, "You choose {deck}.", "{name} chooses {deck}.", deck=chosen)
        case e.Dealt(deck, counts):
            return _dealt(deck_name(setup.decks[deck]), counts, names)
        case e.DuelBegan(caller, opponent):
            return _duel(caller, opponent, names)
        case e.Called():
            return _called(setup, event, names)
        case e.Shown():
            return _shown(setup, event)
        case e.Settled(winner, beaten):
            tie = msg("The tied cards stay on top.") if winner is None else None
            return sentences(_beaten(beaten, names), tie)
        case e.Barred():
            return msg(
                "{category}: this figure is barred until a card is discarded.",
                category=_label(setup, event),
            )
        case e.KnockedOut(seats):
            return knocked_out(seats, names)
        case e.Redealt(seats) if names.is_you(*seats):
            return coded(
                "tournament.you-get-new-cards",
                "{names} get new cards.",
                names=names.together(seats),
            )
        case e.Redealt(seats):
            return msg("{names} get new cards.", names=names.together(seats))
        case e.Guessed(seat, way=way):
            return _guessed(seat, way, _label(setup, event), names)
        case e.Turned():
            verdict = msg("Right!") if event.right else msg("Wrong!")
            return sentences(verdict, _compared(setup, event))
        case e.Ended():
            return _ended(event, names)
        case e.PegsWon():
            return _pegs_won(event, names)
        case e.TurnGiven(seat, kept=True):
            return names.msg(seat, "You keep the turn.", "{name} keeps the turn.")
        case e.TurnGiven(seat):
            return names.msg(seat, "The turn passes to you.", "The turn passes to {name}.")
    return None


def introduction(began: e.Began, names: Names) -> Message:
    """What follows a game's title."""
    start = names.msg(began.starter, "You start.", "{name} starts.")
    return sentences(PROGRAMME[began.game].line, start)


def _label(setup: Setup, event: e.Called | e.Barred | e.Guessed) -> Message:
    return label_of(setup.decks[event.deck], event.category)


def _picked(wheel: e.Wheel, seat: int, names: Names) -> Message:
    match wheel:
        case "turn":
            return names.msg(
                seat, "The spinner picks you to go first.", "The spinner picks {name} to go first."
            )
        case "starter":
            return names.msg(
                seat, "The spinner picks you to start.", "The spinner picks {name} to start."
            )
        case "deal":
            return names.msg(
                seat,
                "The spinner picks you to be dealt to first.",
                "The spinner picks {name} to be dealt to first.",
            )
        case "caller":
            return names.msg(
                seat, "The spinner picks you to call.", "The spinner picks {name} to call."
            )
    return names.msg(
        seat, "The spinner picks you to win the tie.", "The spinner picks {name} to win the tie."
    )


def _dealt(deck: Message, counts: tuple[int, ...], names: Names) -> Message:
    dealt = {seat: count for seat, count in enumerate(counts) if count}
    if len(dealt) > 1 and len(set(dealt.values())) == 1:
        return plural(
            "{count} card each, from {deck}.",
            "{count} cards each, from {deck}.",
            max(counts),
            deck=deck,
        )
    shares = all_of(_share(seat, count, names) for seat, count in dealt.items())
    return msg("{shares}, from {deck}.", shares=shares, deck=deck)


def _share(seat: int, count: int, names: Names) -> Message:
    if names.is_you(seat):
        return plural("{count} card for you", "{count} cards for you", count)
    name = names.name(seat)
    return plural("{count} card for {name}", "{count} cards for {name}", count, name=name)


def _duel(caller: int, opponent: int, names: Names) -> Message:
    if names.is_you(caller):
        return msg("You duel {name}.", name=names.name(opponent))
    if names.is_you(opponent):
        return msg("{name} duels you.", name=names.name(caller))
    return msg("{name} duels {opponent}.", name=names.name(caller), opponent=names.name(opponent))


def _called(setup: Setup, called: e.Called, names: Names) -> Message:
    deck, label = setup.decks[called.deck], _label(setup, called)
    unit = deck.category(called.category).unit
    figure = read_out(deck.translations, called.figure, called.value, unit)
    return names.msg(
        called.seat,
        "You call. {category}: {figure}.",
        "{name} calls. {category}: {figure}.",
        category=label,
        figure=figure,
    )


def _beaten(seats: tuple[int, ...], names: Names) -> Message:
    if len(seats) == 1:
        return names.msg(seats[0], "You lose a card.", "{name} loses a card.")
    if names.is_you(*seats):
        return coded(
            "tournament.you-lose-a-card", "{names} lose a card.", names=names.together(seats)
        )
    return msg("{names} lose a card.", names=names.together(seats))


def _guessed(seat: int, way: str, label: Message, names: Names) -> Message:
    if way == "higher":
        return names.msg(
            seat, "{category}: you say higher.", "{category}: {name} says higher.", category=label
        )
    return names.msg(
        seat, "{category}: you say lower.", "{category}: {name} says lower.", category=label
    )


def _ended(ended: e.Ended, names: Names) -> Message:
    title = PROGRAMME[ended.game].title
    if ended.winner is None:
        return msg("That is the end of {game}.", game=title)
    if ended.game == "final":
        return names.msg(ended.winner, "You win the Tournament!", "{name} wins the Tournament!")
    return names.msg(ended.winner, "You win {game}!", "{name} wins {game}!", game=title)


def _pegs_won(won: e.PegsWon, names: Names) -> Message:
    if won.full:
        return names.plural(
            won.seat,
            "You get {count} peg, and the bar is full!",
            "You get {count} pegs, and the bar is full!",
            "{name} gets {count} peg, and the bar is full!",
            "{name} gets {count} pegs, and the bar is full!",
            count=won.pegs,
        )
    return names.plural(
        won.seat,
        "You get {count} peg, making {total}.",
        "You get {count} pegs, making {total}.",
        "{name} gets {count} peg, making {total}.",
        "{name} gets {count} pegs, making {total}.",
        count=won.pegs,
        total=won.total,
    )


def _shown(setup: Setup, shown: e.Shown) -> Message:
    deck, category = setup.decks[shown.deck], shown.category
    best = [shown.cards[seat] for seat in shown.best]
    if deck.cards[best[0]].values.get(category) is None:
        label, cards = label_of(deck, category), all_of(card_name(deck, card) for card in best)
        return msg("{category}: {cards} have no number, so they tie.", category=label, cards=cards)
    lowest = category in setup.comparisons[shown.deck].lower_wins
    return best_cards(deck, category, best, lowest=lowest)


def _compared(setup: Setup, turned: e.Turned) -> Message:
    deck, category = setup.decks[turned.deck], turned.category
    old, new = turned.cards[-2:]
    before, after = (deck.cards[card].values.get(category) for card in (old, new))
    if before is None or after is None:
        lacking = card_name(deck, new if after is None else old)
        return msg("{card} has no number, and that counts.", card=lacking)
    facts = {"card": card_name(deck, new), "figure": figure_of(deck, new, category)}
    if before == after:
        return msg("{card} has {figure} too, and that counts.", **facts)
    previous = figure_of(deck, old, category)
    if after > before:
        return msg("{card} has {figure}, higher than {previous}.", previous=previous, **facts)
    return msg("{card} has {figure}, lower than {previous}.", previous=previous, **facts)
