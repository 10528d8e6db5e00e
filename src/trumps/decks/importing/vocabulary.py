"""The words that people use in decks, in the languages in which decks are most often made."""

import re
import unicodedata
from functools import lru_cache

from trumps.decks.importing.corrections import Better


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """`topSpeed`, `Top_Speed` and `Tóp speed` are all `top speed`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-zD])", " ", text)
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    return " ".join(re.findall(r"[^\W_]+|#", re.sub("[\u0300-\u036f]", "", letters)))


def terms(spaced: str) -> frozenset[str]:
    """An underscore joins the words of one term."""
    return frozenset(term.replace("_", " ") for term in spaced.split())


def mentions(text: str, words: frozenset[str]) -> bool:
    return not words.isdisjoint(plain(text).split())


NAME = terms("""name nome nombre nom naam namn navn nimi nazwa nazev имя название 名前 名称 名字
    이름 cardname card_name kartenname full_name""")
TITLE = terms("""title titel titulo titre titolo individual card karte carta carte kaart character
    personagem personaje player spieler jogador jugador bezeichnung label item""")
AUTHOR = terms("author autor autorin autora auteur autore made_by created_by")
MAKE = terms("make marke marca marque merk brand manufacturer hersteller first_name vorname")
MODEL = terms("model modell modelo modele modello last_name surname nachname")
ID = terms("""id # no nr num number numero nummer n index idx indice key uuid guid pk row slug
    card_no card_number card_num card_nr cardid kartennummer group_number family_number
    unnamed_0 sort_order""")
CODE = terms("code codigo codice kode kennung card_code cod")
FAMILY = terms("""family familie familia famille famiglia group gruppe grupo groupe gruppo groep
    quartet quartett quarteto suit set groupname group_name family_name""")
ROLE = terms("""role rolle special supertrump super_trump supertrumpf super_trumpf supertrunfo
    super_trunfo trunfo trumpf trump top_trump toptrump super card_trunfo joker""")
PICTURE = terms("""picture pictures image images img photo photos pic foto bild bilder imagem imagen
    immagine afbeelding thumbnail icon portrait imageurl imagepath filename sprite avatar""")
DESCRIPTION = terms("""description desc beschreibung descricao descripcion descrizione omschrijving
    trivia fact facts bio biography about blurb summary info text notes curiosidades flavor
    flavour""")
BOOKKEEPING = terms("""created edited updated modified created_at updated_at timestamp url link
    lat lng lon latitude longitude color colour v""")
TOTAL = terms("""total totals grand_total sum summe gesamt soma suma totaal average mean median
    durchschnitt mittelwert moyenne""")
UNIT = terms("unit units einheit unidade unidad unite unita eenheid suffix")
YES = terms("true yes y x 1 ja sim si oui wahr verdadeiro verdadero vrai")
NO = terms("false no n 0 nein nao non falsch falso faux")
ROLES = {
    **dict.fromkeys(terms("supertrump super_trump supertrumpf super_trunfo st"), "supertrump"),
    **dict.fromkeys(terms("super s"), "super"),
    **dict.fromkeys(terms("mini m"), "mini"),
}
NO_VALUE = terms("""n_a na n_d nd nan null nil none unknown unk not_known not_available missing
    not_applicable no_data no_value tbc tbd x k_a ka unbekannt keine keine_angabe entfallt n_v
    desconhecido desconocido inconnu sconosciuto onbekend nvt n_v_t s_d undefined n_k
    #_n_a #_div_0 #_value #_ref #_name #_num #_null #_nv #_wert""")
MEASURES = terms("""speed weight height length width size age power strength range price cost year
    mass area population density rating score capacity acceleration lifespan intelligence attack
    defence defense depth diameter distance temperature cylinders magic skill agility stamina
    geschwindigkeit gewicht hohe lange grosse alter leistung hubraum zylinder preis flache
    einwohner velocidade velocidad peso altura potencia forca fuerza edad idade vitesse poids
    taille puissance""")
NOUGHT = terms("none nil keine")
DATE = terms("born birthday dob date datum")
ENGINE = terms("cylinders cylinder zylinder cilindros cilindri cylindres engine motor")
COMPARISON = terms("""better best compare comparison order direction win wins winner condition
    gewinnt besser richtung""")
TEMPERATURE = terms("temperature temp temperatur temperatura melting boiling")
COUNTED = terms("population people visitors followers fans sales sold views price cost worth value")

_HIGHER = r"high(er|est)?|more|most|max(imum)?|bigg(er|est)|larg(er|est)|greater|up|hoch|hoher"
_LOWER = r"low(er|est)?|less|least|fewer|min(imum)?|small(er|est)|down|niedrig(er)?|kleiner"
_WINS = r"( (value|number))?( is| ist| e)? (wins?|better|best|gewinnt|besser|melhor|vence|gana)"
_SIDES: dict[Better, str] = {
    "higher": rf"({_HIGHER}|grosser|mehr|maior|mayor|haut)",
    "lower": rf"({_LOWER}|weniger|menor|bas)",
}
_ARROWS: dict[str, Better] = {"↑": "higher", "▲": "higher", "↓": "lower", "▼": "lower"}
_LOWER_WINS = re.compile(
    r"\b(0 (to |auf |a |bis )?(60|62|100)(?! (rating|score))|rank(ing)?|rang|platz(ierung)?"
    r"|position|accel\w*|aceler\w*|beschleunigung|\w*verbrauch|consum(ption|o)|lap time|handicap"
    r"|\d+ ?(m|km|k|metres?|meters?) (time|sprint|run|dash)|(sprint|race|marathon|finish) time"
    r"|personal best|reaction time|emissions?|co2|turning circle|ladezeit)\b"
)


def direction(cell: str) -> Better | None:
    """Of a cell that says nothing else: `lower`, `High wins`, `↓`."""
    for better, side in _SIDES.items():
        if re.fullmatch(rf"{side}({_WINS})?", plain(cell)):
            return better
    return _ARROWS.get(cell)


def direction_within(text: str) -> Better | None:
    """Of a heading or an explanation: `Age (lower wins)`."""
    for better, side in _SIDES.items():
        if re.search(rf"\b{side}{_WINS}\b", plain(text)):
            return better
    return _ARROWS.get(text[-1:])


def sounds_lower(heading: str) -> bool:
    out_of = re.search(r"[(\[]0 ?[-–] ?100[)\]]", heading)
    return not out_of and bool(_LOWER_WINS.search(plain(heading)))


def means_no_value(cell: str) -> bool:
    return plain(cell) in NO_VALUE or not cell.strip("-–—−?./_ ")
