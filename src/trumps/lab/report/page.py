"""The reports' pages. They load nothing: the style, font and plots are all inside."""

import base64
from importlib.resources import files
from typing import Any

import jinja2
import msgspec

from trumps.core.errors import SetupError
from trumps.core.language import ENGLISH, Language
from trumps.core.messages import Message, msg, plural
from trumps.core.options import describe, spell
from trumps.core.seats import MAX_SEATS
from trumps.games.trumps.rules.options import TrumpsOptions
from trumps.lab.balancing import wording as balancing
from trumps.lab.balancing.results import Balance
from trumps.lab.checking.findings import merged
from trumps.lab.results import Simulation


def simulation_page(result: Simulation) -> str:
    from trumps.lab import wording
    from trumps.lab.report import plots

    lengths, finished = plots.lengths(result), plots.finished(result)
    return _page(
        "simulation.html", ENGLISH, result=result, words=wording, lengths=lengths, finished=finished
    )


def balance_page(balance: Balance, language: Language = ENGLISH) -> str:
    try:
        options = msgspec.convert(balance.rules, TrumpsOptions)
    except msgspec.ValidationError as error:
        raise SetupError.coded(
            "report.rules", "The report's rules cannot be read: {cause}", cause=str(error)
        ) from None
    seats = [msg("seat {seat}", seat=seat).to(language) for seat in range(MAX_SEATS)]
    rules = [
        msg("{name}: {field}", name=option.about.title, field=spell(option, value, seats))
        for name, option in describe(TrumpsOptions).items()
        if (value := getattr(options, name)) != option.default
    ]
    faults = merged({each.players: each.before.findings for each in balance.by_players})
    return _page(
        "balance.html", language, balance=balance, words=balancing, rules=rules, faults=faults
    )


def _page(template: str, language: Language, **context: Any) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.to(language) if isinstance(value, Message) else value,
    )
    templates.globals.update(msg=msg, plural=plural)
    font = files("trumps").joinpath("ui/browser/fonts/fredoka-latin.woff2").read_bytes()
    return templates.get_template(template).render(
        context, language=language, font=base64.b64encode(font).decode()
    )
