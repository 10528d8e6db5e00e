import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.decks.helpers import noted, read, read_column, values
from trumps.decks.importing.corrections import ColumnCorrection
from trumps.decks.importing.report import UnclearError
from trumps.decks.importing.values import read_figures

COLUMNS = {
    "9|10|07|9.5|-3|+4|.5": [9, 10, 7, 9.5, -3, 4, 0.5],
    "1,5|2,25|1.234": [1.5, 2.25, 1234],
    "1.5|1,234|1,234.5": [1.5, 1234, 1234.5],
    "0,010|1,100": [0.01, 1.1],
    "1.234.567|2.000": [1234567, 2000],
    "1 234,5|12\u00a0000|1'500": [1234.5, 12000, 1500],
    "12,34,567|1,00,000": [1234567, 100000],
    "850|1,200|900": [850, 1200, 900],
    "850|1.200|900": [850, 1200, 900],
    "2|1,125|3": [2, 1.125, 3],
    "−5|(12)|7-|–2": [-5, -12, -7, -2],
    "1e3|2.5E-2|5.97 × 10^24|3×10⁸": [1000, 0.025, 5.97e24, 3e8],
    "１２|3": [12, 3],
    "£5|£1,200.50|50p|-£3": [5, 1200.5, 0.5, -3],
    "$2m|$500k|$1.2bn|$3 million": [2e6, 5e5, 1.2e9, 3e6],
    "12,50 €|3,- €": [12.5, 3],
    "1.1 million|2,5 Mio.|800|2-3 million": [1100000, 2500000, 800, 3000000],
    "500k|2m|1.5M": [5e5, 2e6, 1.5e6],
    "2 m|150 cm|1.5m|1 km": [2, 1.5, 1.5, 1000],
    "5 kg|500 g|2 tonnes|7kg": [5, 0.5, 2000, 7],
    "2 years|18 months|3 years": [2, 1.5, 3],
    "6'3\"|5 ft 6 in|7 ft|4 ft": [6.25, 5.5, 7, 4],
    "2 h|1h 30m|3 h": [2, 1.5, 3],
    "100 °C|212 °F|-40°C|32°F|5°C": [100, 100, -40, 0, 5],
    "45%|7.5 %": [45, 7.5],
    "7/10|8.5/10|9|3 out of 10": [7, 8.5, 9, 3],
    "7/10|4/5|9/10": [7, 8, 9],
    "1/2|3/4|2|1 1/2|2½": [0.5, 0.75, 2, 1.5, 2.5],
    "90/5500|110/6000": [90, 110],
    "★★★☆☆|★": [3, 1],
    "30,000 BC|AD 79|44 B.C.|1066 CE|500-400 BC": [-30000, 79, -44, 1066, -400],
    "6-6.5|10 to 12|3 – 4|-10 to -5|1939-45|2-3 kg": [6.5, 12, 4, -5, 1945, 3],
    "about 5|~6|>7|8+|9 (est.)|c. 1500|12[1]": [5, 6, 7, 8, 9, 1500, 12],
    "65 million years|150 mya|70 million years ago": [65e6, 150e6, 70e6],
    "1990s|1985|12th century": [1990, 1985, None],
    "3.5 m / 11 ft|12 m (39 ft)": [3.5, 12],
    "1st|2nd|23rd": [1, 2, 23],
    "1:30|2:05.5|1:00:00|0:09.580": [90, 125.5, 3600, 9.58],
    "2001-01-01|2 July 2004|Jul 2, 2004|1999": [2001, 2004.5, 2004.5, 1999],
    "13/01/2001|02/07/2004": [2001.0329, 2004.5],
    "01/13/2001|07/02/2004": [2001.0329, 2004.5],
    "1|n/a|-|?||N.A.|unknown|#DIV/0!|NaN|—|k.A.": [1] + [None] * 10,
    "2+2|5|5 + 2|2+2+1|8+": [4, 5, 7, 5, 8],
    "2+2 seats|5 seats|1 seat": [4, 5, 1],
    "1600 cc|18 kWh battery|2 l|900 cc|1.2 l turbo": [1600, None, 2000, 900, None],
    "£5|£6 a head|£7|£8 GBP": [5, None, 7, 8],
    "9y 6m|10y|18m|2 years and 3 months|1 Jahr, 6 Monate": [9.5, 10, 1.5, 2.25, 1.5],
    "2 h|3m 36s|1d 2h 30m|1 days 01:30:00|4 h|5 h": [2, 0.06, 26.5, 25.5, 4, 5],
    "2 m|1m85|2 m 6 ft|180 cm 5 ft|3 m": [2, 1.85, None, None, 3],
    "6'-3\"|5ft 6|7 ft|4 ft": [6.25, 5.5, 7, 4],
    "20 mil|2,5 milhões|3 mil millones|4 miljoen|5 (Mio.)|6 млн": [2e4, 2.5e6, 3e9, 4e6, 5e6, 6e6],
    "$20 mil|$5 million": [2e7, 5e6],
    "$20 mil|$5 millones": [2e4, 5e6],
    "61²|7¹²|8†|9[a][b]|10*|5①|12\n345": [61, 7, 8, 9, 10, 5, None],
    "3 mei 2019|3. Mai 2019|Friday, 3 May 2019|3 мая 2019 г.|03-May-19": [2019.3342] * 5,
    "3 de maio de 2019|3 maja 2019|2019年5月3日|3. 5. 2019": [2019.3342] * 4,
    "6-3|5-6|7-0": [6.25, 5.5, 7],
    "150-145|68-66|70": [150, 68, 70],
    "10-2|3-9|12-0|4|5|6": [None, None, None, 4, 5, 6],
    "10-Dec|Jun-03|Oct-20|2. Mai|20-30": [12, 6, 20, 5, 30],
    "2025-12-10|2025-06-03|20-30": [12, 6, 30],
    "10-Dec|7|8": [None, 7, 8],
    "1|2|3|inf|1e999|1.2.3": [1, 2, 3, None, None, None],
}


@pytest.mark.parametrize(("cells", "numbers"), COLUMNS.items())
def test_cells_as_people_type_them(cells, numbers):
    imported = read_column(cells.split("|"))
    assert imported.deck.categories[0].name == "Size"
    assert values(imported) == numbers


@pytest.mark.parametrize(
    ("heading", "cells", "numbers", "unit"),
    [
        ("Height (cm)", ["1.8 m", "170"], [180, 170], "cm"),
        ("Value (million $)", ["$2 million", "$1.5bn", "7"], [2, 1500, 7], "million $"),
        ("Value (£m)", ["£2m", "£500k", "7"], [2, 0.5, 7], "£m"),
        ("Population", ["5m", "67m"], [5e6, 67e6], ""),
        ("Wingspan", ["5m", "67m"], [5, 67], "m"),
        ("Temperature", ["300K", "5800 K"], [300, 5800], "K"),
        ("Sleep (hours)", ["1:30", "8"], [1.5, 8], "hours"),
        ("Height", ["5-9", "6-9"], [5.75, 6.75], "ft"),
        ("Height (m)", ["5-9", "6-10"], [9, 10], "m"),
        ("Age", ["25-000", "24-365"], [25, 24.9993155373], "years"),
        ("Weight", ["11-7", "9-0"], [11.5, 9], "st"),
        ("Legs", ["4", "2", "8", "6 legs"], [4, 2, 8, 6], ""),
        ("Cylinders", ["V8", "V12", "R4"], [8, 12, 4], ""),
        ("power, hp", ["1", "2"], [1, 2], "hp"),
        ("thrust/kN", ["1", "2"], [1, 2], "kN"),
        ("0-100 km/h", ["1", "2"], [1, 2], ""),
        ("Fame (1-10)", ["1", "2"], [1, 2], ""),
        ("Revs/min", ["1", "2"], [1, 2], ""),
    ],
)
def test_the_heading_gives_the_unit(heading, cells, numbers, unit):
    imported = read_column(cells, heading)
    category = imported.deck.categories[0]
    assert (values(imported), category.name, category.unit) == (numbers, heading, unit)


def test_the_card_shows_what_was_typed():
    deck = read_column(["1.5 m", "2.50", "3", "N/A"]).deck
    shown = [str(card.figure(deck.categories[0])) for card in deck.cards]
    assert shown == ["1.5 m", "2.50 m", "3 m", "N/A"]


@pytest.mark.parametrize(
    ("cells", "phrases"),
    [
        (["1", "2", "1O0"], ("row 4", "'Size'", "'1O0'", "missing", "--word")),
        (["850", "1,200"], ("row 3", "as 1200", "--decimal Size=comma")),
        (["1", "6-7"], ("row 3", "upper end")),
        (["5 kg", "6 kg", "3 m"], ("row 4", "missing")),
        (["5", "6", "7 dozen"], ("row 4", "missing", "not understood")),
        (["10-Dec", "3-Jun"], ("row 2", "spreadsheet")),
        (["10-2", "3-1"], ("row 2", "two numbers")),
        (["4", "none"], ("row 3", "not as 0", "--word Size=none=0")),
        (["5", "500 g"], ("row 2", "no unit")),
        (["1,5", "2.5"], ("both decimal",)),
    ],
)
def test_nothing_is_assumed_in_silence(cells, phrases):
    assert noted(read_column(cells), *phrases)


@pytest.mark.parametrize(
    ("cells", "answer", "numbers"),
    [
        (["1,234", "1,5", "2.5"], {"decimal": "comma"}, [1.234, 1.5, 2.5]),
        (["1.234", "20", "30"], {"decimal": "comma"}, [1234, 20, 30]),
        (["07/02/2004", "01/03/2004"], {"dates": "month-first"}, [2004.5, 2004.0055]),
        (["€5", "£6", "£7"], {"words": {"€5": 4.2}}, [4.2, 6, 7]),
    ],
)
def test_an_ambiguous_cell_is_named_and_can_be_answered(cells, answer, numbers):
    with pytest.raises(UnclearError, match=r"deck\.csv: In row 2, column 'Size'") as raised:
        read_column(cells)
    question = raised.value.columns[1].question
    assert (question.cell, [question.correction]) == (cells[0], list(answer))
    assert values(read_column(cells, **answer)) == numbers


def test_other_columns_settle_the_decimal_mark():
    assert values(read("Name;People;Area\nA;1.234;1,5\nB;2.500;2\n")) == [1234, 2500]
    assert values(read("Name;People;Area\nA;1.234;1.5\nB;2.500;2\n")) == [1.234, 2.5]


def test_words_can_be_given_numbers():
    cells = ["Low", "high", "N/A", "Low"]
    left_out = read_column(cells)
    assert left_out.columns[1].use == "ignored"
    assert left_out.columns[1].words == {"Low": None, "high": None, "N/A": None}
    assert noted(left_out, "'Size'", "--word")
    agreed = read_column(cells, words={"low": 1, "High": 3})
    assert values(agreed) == [1, 3, None, 1]
    assert [card.text["Size"] for card in agreed.deck.cards] == cells


def test_lower_wins_is_suggested_and_never_assumed():
    imported = read_column(["3.2", "9.8"], "0-60 mph (s)")
    assert imported.deck.categories[0].better == "higher"
    assert imported.columns[1].suggested == "lower"
    assert noted(imported, '--better "0-60 mph (s)=lower"')
    assert read_column(["3", "9"], "Rank", better="lower").deck.categories[0].better == "lower"
    assert read_column(["3", "9"], "Age (lower wins)").deck.categories[0].better == "lower"


def test_the_reading_of_a_column_is_plain_data():
    reading = msgspec.json.decode(msgspec.json.encode(read_column(["1,5 kg", "?"]).columns[1]))
    expected = {
        "heading": "Size",
        "use": "category",
        "samples": ["1,5 kg", "?"],
        "numbers": [1.5, None],
        "decimal": "comma",
        "unit": "kg",
        "words": {"?": None},
    }
    assert {key: reading[key] for key in expected} == expected


def test_a_column_can_be_read_alone_and_in_another_unit():
    cells = ["1.42 m", "138 cm", "1.5 m", "tall"]
    figures = read_figures(cells, "Height")
    assert (figures.values, figures.units) == ([1.42, 1.38, 1.5, None], ("m", "cm"))
    assert read_figures(cells, told=ColumnCorrection(unit="cm")).values == [142, 138, 150, None]


JOINTS = [
    *'+-–/:x×*~&;|()[]?±#<>=†"\n\t',
    "  ",
    " to ",
    "[1]",
    "(a)",
    " kg",
    "m",
    "ft",
    "¹",
    "e.g.",
]
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@settings(max_examples=600, derandomize=True)
@given(
    st.integers(2, 999),
    st.integers(2, 999),
    st.lists(st.sampled_from(JOINTS), max_size=2).map("".join),
    st.sampled_from(["{}", "about {}", "£{}", "{} kg", "{}[2]", "{}+", "({})"]),
)
def test_a_number_never_holds_the_digits_of_two_figures(first, second, joint, frame):
    """With nothing between them, the second is raised, as a footnote's number is."""
    cell = frame.format(f"{first}{joint}{second if joint else str(second).translate(RAISED)}")
    joined = int(f"{first}{second}")
    # One space may group thousands, and a tab is tidied into one.
    if joint != "\t" or second < 100:
        (alone,) = read_figures([cell]).values
        in_a_table = values(read_column([cell, "1"], use="category"))[0]
        assert joined not in (abs(alone or 0), abs(in_a_table or 0))
