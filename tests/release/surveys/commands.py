"""Commands, their flags, their environment variables and the keys of what `--json` prints."""

import json

import pytest
import typer
from typer.testing import CliRunner

from tests.release.releases import FIRST, kept
from tests.release.surveys.shapes import Keys, default, marks_of, spelt
from tests.support import run_trumps
from trumps.cli.main import app

LIMITS = """
    MESSAGE_BYTES MESSAGES_PER_SECOND SOCKETS SOCKETS_PER_TABLE TABLES GUEST_REQUESTS_PER_MINUTE
    GUEST_ESTIMATES_PER_MINUTE WRONG_CODES_PER_MINUTE UNSENT_MESSAGES IDLE_SECONDS KEEP_DAYS
    HOST_AWAY_SECONDS PLAYERS PLAYERS_PER_DEVICE GUEST_PREVIEWS_PER_MINUTE GUEST_FRAMES_PER_MINUTE
    WRONG_CLASS_CODES_PER_MINUTE PUPIL_REQUESTS_PER_MINUTE PUPIL_PICTURES_PER_MINUTE
"""
LOPSIDED = "Name,Speed,Size\n" + "".join(f"Card {n},{n + 1},{2 * n + 3}\n" for n in range(12))
"""A deck in which a check is sure to find faults."""


def flags():
    pytest.importorskip("typer", "0.29", reason="An older Typer does not tell the types of flags.")
    found = _command("trumps", typer.main.get_command(app))
    limits = (f"TRUMPS_LIMIT_{name}" for name in LIMITS.split())
    return found | {"environment": dict.fromkeys(filter(_is_read, limits), "")}


def _command(subject, command):
    names = dict.fromkeys((command.context_settings or {}).get("help_option_names", ()), "")
    places = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        marks = list(marks_of(each.type_descriptor.annotation))
        marks.append("required" if each.required else default(each.default))
        # A flag that has become repeatable keeps its one default.
        marks += [default(*each.default)] if each.multiple and len(each.default or ()) == 1 else []
        marks += [f"${each.envvar}"] if each.envvar else []
        spellings = [f"#{places.index(each)}"] if each in places else each.opts
        names |= dict.fromkeys([*spellings, *each.secondary_opts], spelt(marks))
    found = {subject: names}
    for name, inner in getattr(command, "commands", {}).items():
        found |= _command(f"{subject} {name}", inner)
    return found


def _is_read(variable):
    """A bad value is named. Were it ignored, the bad database would keep a server from starting."""
    serve = ["serve", "--no-browser", "--port", "0", "--database", "sqlite://"]
    result = CliRunner().invoke(app, serve, env={variable: "many"})
    return variable in f"{result.exception} {result.output}"


def outputs(folder):
    deck = folder / "lopsided.csv"
    deck.write_text(LOPSIDED)
    quick = ["--seed", 1, "--workers", 1]
    search = ["--mode", "tune", "--minutes", 5, "--tries", 40, "--output", folder / "fair.json"]
    runs = {
        "deck list": [],
        "deck show": [FIRST / "home" / "decks" / "pets.json"],
        "deck check": [deck],
        "deck balance": [deck, *search, "--seconds", 600, *quick],
        "simulate": ["animals", "--players", 3, "--games", 50, *quick],
        "ladder": ["--bots", "random", "--games", 4, *quick],
    }
    keys, printed = Keys(), {}
    for command, rest in runs.items():
        run = run_trumps(*command.split(), *rest, "--json", TRUMPS_HOME=folder / "empty")
        assert run.stdout, run.stderr
        printed[command] = json.loads(run.stdout)
        keys.note(command, printed[command], skip=["rules", "after"])
    keys["built-in decks"] = {each["name"]: "" for each in printed["deck list"]}

    lines = (FIRST / "records.jsonl").read_text().splitlines()
    games = [each["game"] for each in kept(FIRST, "records").values()]
    illegal = json.loads(lines[0]) | {"moves": [{"seat": 0, "call": "Nothing"}]}
    typed = "\n".join([*lines, json.dumps(illegal), "{}"])
    results = run_trumps("replay", "-", "--json", typed=typed).stdout.splitlines()
    for game, result in zip([*games, "illegal", "malformed"], results, strict=True):
        keys.note(f"replay {game}", json.loads(result))
    return keys
