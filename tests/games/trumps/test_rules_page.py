from tests.support import ROOT
from trumps.core.options import describe
from trumps.games.trumps.rules.options import PRESETS, TrumpsOptions


def test_every_preset_option_and_choice_is_named():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    options = describe(TrumpsOptions)
    choices = [choice for option in options.values() for choice in option.about.choices]
    names = [*(preset.name for preset in PRESETS), *options, *choices]
    assert [name for name in names if f"`{name}`" not in page] == []
