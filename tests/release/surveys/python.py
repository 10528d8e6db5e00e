"""What `trumps` and `trumps.rl` export, and the objects that their functions return."""

import inspect
import tomllib
from typing import is_typeddict

from msgspec import Struct

import trumps
import trumps.rl
from tests.release.surveys.shapes import arguments, attributes, default, spelt
from tests.support import ROOT


def survey():
    found, exported = {}, {}
    for module in (trumps, trumps.rl):
        found[module.__name__] = dict.fromkeys(module.__all__, "")
        exported |= {name: getattr(module, name) for name in module.__all__}
    found["trumps"]["__version__"] = type(trumps.__version__).__name__
    classes = [each for each in exported.values() if inspect.isclass(each)]
    for name, each in exported.items():
        if inspect.isclass(each):
            found |= _class(name, each, classes)
        if is_typeddict(each):
            found[name] = dict.fromkeys(each.__annotations__, "")
        elif callable(each) and not (inspect.isclass(each) and issubclass(each, Exception)):
            found[f"{name}()"] = arguments(each)
    return found | _returned(found, classes) | _package()


def _class(subject, kind, classes):
    found = attributes(subject, kind) if issubclass(kind, Struct) else {subject: {}}
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == "trumps"]
    for name in (name for base in own for name in vars(base) if not name.startswith("_")):
        member = getattr(kind, name)
        # A subclass that a user wrote has only the methods that were abstract then.
        is_abstract = getattr(member, "__isabstractmethod__", False)
        if inspect.isroutine(member):
            found[subject][name] = "method required" if is_abstract else "method"
            found[f"{subject}.{name}()"] = arguments(member)
        else:
            found[subject].setdefault(name, "")
    bases = [base for base in kind.__mro__[1:] if base in (*classes, Exception, Struct)]
    if bases:
        found[subject]["(bases)"] = spelt(base.__name__ for base in bases)
    return found


def _returned(surveyed, classes):
    class Caller(trumps.TrumpsBot):
        def call(self, view, calls):
            return calls[0]

    class Policy(trumps.rl.PolicyBot):
        def act(self, observation):
            return 0

    match = trumps.new_game(players=2)
    seated = trumps.seat_bots(match, [Caller, Policy])
    env = trumps.rl.env()
    env.reset(seed=1)
    found = _class("record() result", type(trumps.record(match)), classes)
    instances = {"Match": match, "TrumpsBot": seated.bots[0], "PolicyBot": seated.bots[1]}
    found |= {name: surveyed.get(name, {}) | _held(each) for name, each in instances.items()}
    found["seat_bots() result"] = _held(seated)
    found |= {
        f"seat_bots() result.{m}()": arguments(getattr(seated, m)) for m in ("move", "play_on")
    }
    found["Match.rules"] = _having(match.rules, "options decks seats")
    found["env() result"] = _having(env, "match action_layout observation_layout possible_agents")
    found["env() result"]["agents"] = spelt(env.agents)
    found["env() observation"] = {k: str(v.dtype) for k, v in env.last()[0].items()}
    for layout in ("action_layout", "observation_layout"):
        parts = getattr(env, layout).items()
        found[f"env() result.{layout}"] = {k: default((v.start, v.stop)) for k, v in parts}
    return found


def _held(instance):
    return {name: "" for name in vars(instance) if not name.startswith("_")}


def _having(instance, names):
    return {name: "" for name in names.split() if hasattr(instance, name)}


def _package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return {
        f"package {part}": dict.fromkeys(project[part], "")
        for part in ("optional-dependencies", "scripts")
    }
