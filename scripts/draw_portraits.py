"""Draw the characters in resources/razz_resources/portraits. Run it after changing one.

A portrait is a square of 100 that is shown in a circle. Its backdrop and its expression tell the
character's kind, and the rest is their own.
"""

from pathlib import Path
from typing import NamedTuple

from razz_trainer.activities.coach.cast import CAST, Character

PORTRAITS = Path(__file__).parent.parent / "resources" / "razz_resources" / "portraits"
INK, LINEN, GOLD, LIPS = "#1d1a21", "#f2ede3", "#e2ac3a", "#8c2b3a"

SKINS = {
    "fair": "#f3d2b8",
    "rosy": "#ebbb9c",
    "olive": "#d9a578",
    "tan": "#bd8455",
    "brown": "#96603c",
    "deep": "#74492f",
}
HAIR_COLOURS = {
    "black": "#211c22",
    "dark": "#42291f",
    "chestnut": "#744226",
    "red": "#b24a24",
    "blond": "#e0b65e",
    "grey": "#a5a8ad",
    "white": "#eceae6",
    "plum": "#4f1f4d",
}
CLOTHS = {
    "black": "#22242c",
    "navy": "#233659",
    "wine": "#722637",
    "moss": "#35533f",
    "camel": "#b98a4e",
    "cream": "#e6dcc6",
    "rust": "#b4532c",
    "teal": "#1d5f68",
}


class Mood(NamedTuple):
    backdrop: str
    brows: str
    mouth: str


MOODS = {
    "expert": Mood("#8673b8", "M36 41l10 1.5M54 41.5q5-4 10-2", "M44 63q7 1.5 13-2"),
    "regular": Mood("#5b93c7", "M36 41q5-2.5 10-.5M54 40.5q5-2 10 .5", "M43.5 62q6.5 3.5 13 0"),
    "rock": Mood("#7f8e99", "M36 41l10 1M54 42l10-1", "M44 63.5q6-1 12 0"),
    "beginner": Mood("#68b093", "M36 40.5q4-4 9-2.5M55 38q5-1.5 9 2.5", "M43 61q7 6.5 14 0z"),
    "caller": Mood("#d2a85a", "M36 41.5q4-3.5 9-2.5M55 39q5-1 9 2.5", "M42.5 61.5q7.5 5.5 15 0"),
    "maniac": Mood("#d46a5a", "M36 38.5l10 4M54 42.5l10-4", "M42 61.5q10 7 17-2z"),
}

_PARTED = "M29 50C24 26 36 17 50 17s26 9 21 33c-2-9-7-14-13-20-6 8-19 9-26 13z"
_DRAWN_BACK = "M29.5 48C26 27 37 18 50 18s24 9 20.5 30C68 38 60 33 50 29c-10 4-18 9-20.5 19z"
_CLOSE = "M30 46C27 27 37 19 50 19s23 8 20 27l-3-4-2-10q-15-5-30 0l-2 10z"
# What lies behind the head, and what lies over it.
HAIR = {
    "crop": ("", _CLOSE),
    "side": (
        "",
        "M30 47C24 30 30 21 38 20c10-8 31-4 33 9 1 6 0 12-1 18l-3-5-2-11c-8 4-20 4-28 0l-4 11z",
    ),
    "quiff": (
        "",
        "M30 47c-4-13-2-21 4-25C38 10 58 9 70 14l-3 6c6 6 5 16 3 27l-3-5-2-11q-15-4-30 1l-2 10z",
    ),
    "spikes": (
        "",
        "M30 47l-4-21 6 1-1-11 9 4 4-11 7 9 9-8 1 11 9-3-1 9 5 0-4 20-3-5-2-10q-15-4-30 0l-2 10z",
    ),
    "curls": (
        "",
        "M30 46c-6-4-6-11-2-14-2-7 3-12 9-12 3-6 10-6 14-4 6-3 12 0 14 5"
        " 7 1 10 7 7 12 4 4 3 10-2 13l-4-12c-4 1-7 0-9-3-4 3-9 3-12 0-3 3-7 4-11 3z",
    ),
    "bald": ("", "M30 49c-3-8-2-15 3-19l1 12zM70 49c3-8 2-15-3-19l-1 12z"),
    "bob": (
        "M23 69C18 34 28 16 50 16s32 18 27 53q-27 7-54 0z",
        "M28 56C24 28 35 18 50 18s26 10 22 38l-5-20H33z",
    ),
    "long": ("M20 88c4-14 2-26 3-40 1-22 11-32 27-32s26 10 27 32c1 14-1 26 3 40z", _PARTED),
    "waves": (
        "M28 78c-11-2-13-12-8-19-4-7-1-13 3-17 0-17 11-26 27-26"
        "s27 9 27 26c4 4 7 10 3 17 5 7 3 17-8 19z",
        _PARTED,
    ),
    "bun": ("M39 16a11 10 0 1 1 22 0 11 10 0 1 1-22 0z", _DRAWN_BACK),
    "tail": ("M62 22c18-5 22 12 20 26-1 10 1 18 4 25-15 0-19-14-18-28z", _DRAWN_BACK),
    "afro": ("M19 39a31 30 0 1 1 62 0 31 30 0 1 1-62 0z", _CLOSE),
    "pixie": ("", "M29 52C21 28 34 15 52 16c16 0 24 13 19 36l-5-19c-8 7-21 6-32 7z"),
}


def fill(path: str, colour: str, opacity: float = 1) -> str:
    faint = f' fill-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path fill="{colour}"{faint} d="{path}"/>' if path else ""


def stroke(path: str, colour: str, width: float, inside: str = "none") -> str:
    return f'<path fill="{inside}" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


def clothes(cut: str, cloth: str, skin: str) -> str:
    body = fill("M10 100c1-16 12-21 30-25h20c18 4 29 9 30 25z", cloth)
    neck = "M41 62h18v14q-9 11-18 0z"
    throat = fill(neck, skin) + fill("M41 62h18v9q-9 8-18 2z", INK, 0.22)
    lapels = fill("M39 74l-8 9 6 3-2 4 12 10zM61 74l8 9-6 3 2 4-12 10z", INK, 0.3)
    shirt = fill("M39 74h22l-8 26h-6z", LINEN) + lapels + throat
    collar = fill("M40 71l10 10-8 7-7-11zM60 71 50 81l8 7 7-11z", LINEN)
    return (
        body
        + {
            "jacket": shirt,
            "tie": shirt + fill("M47 81h6l-1 4 2 15h-8l2-15z", LIPS),
            "bow": shirt + fill("M41 78l9 4 9-4v10l-9-4-9 4z", INK),
            "collar": throat + collar,
            "roll": throat
            + fill("M39 72q11 6 22 0l1 10q-12 6-24 0z", cloth)
            + stroke("M39 82q11 5 22 0", INK, 0.8),
            "crew": fill("M37 75q13 19 26 0z", INK, 0.3) + throat,
            "chain": fill("M38 75q12 26 24 0z", skin)
            + throat
            + stroke("M40 76q10 14 20 0", GOLD, 2),
        }[cut]
    )


def extra(name: str, hair: str, cloth: str) -> str:
    lenses = "M34.5 44h12.5v6q-1 3.5-6 3.5t-6.5-4zM65.5 44H53v6q1 3.5 6 3.5t6.5-4z"
    moustache = "M50 57c-4-2-9 0-11 5 4 0 8-.5 11-2.5 3 2 7 2.5 11 2.5-2-5-7-7-11-5z"
    jaw = "M30.5 49l4 8q4 3 7 2 0 9 8.5 9t8.5-9q3 1 7-2l4-8C70 68 61 77 50 77s-20-9-19.5-28z"
    return {
        "glasses": stroke(f"{lenses}M47 46h6", INK, 1.7),
        "rounds": stroke(f"{disc(41, 47.5, 6.5)}{disc(59, 47.5, 6.5)}M47.5 47h5", INK, 1.5),
        "shades": stroke(f"{lenses}M31 45h38", INK, 2, INK)
        + stroke("M38 50l3-3M56.5 50l3-3", LINEN, 0.8),
        "moustache": fill(moustache, hair),
        "beard": fill(jaw, hair) + fill(moustache, hair),
        "goatee": fill("M44 68q6-2 12 0-1 8-6 8t-6-8z", hair) + fill(moustache, hair),
        "hoops": stroke(disc(29, 59, 4) + disc(71, 59, 4), GOLD, 1.8),
        "pearls": fill(disc(29.5, 56, 2.5) + disc(70.5, 56, 2.5), LINEN),
        "hat": fill("M30 32l4-18q8-4 16-1 8-3 16 1l4 18z", cloth)
        + fill("M31.5 25h37l1.5 7H30z", INK, 0.6)
        + fill("M17 33q33-7 66 0-33 9-66 0z", cloth),
        "cap": fill("M27 35C25 20 37 15 50 15s25 5 23 20z", cloth)
        + fill("M27 35q23-10 46 0-23 4-46 0z", INK),
        "beret": fill("M29 34C16 26 34 12 55 14c19 2 24 14 16 19q-21-8-42 1z", cloth),
    }[name]


# Skin, hair, its colour, the cut of the clothes, their colour, and any extras.
LOOKS = {
    "Vera": "fair bob black roll black lips",
    "Viktor": "olive side grey jacket navy goatee",
    "Irena": "rosy bun blond jacket black glasses lips",
    "Kenji": "olive quiff black roll black rounds",
    "Nadia": "tan long black jacket wine hoops lips",
    "Oskar": "deep crop black bow cream beard",
    "Sofia": "brown pixie white roll navy pearls lips",
    "Marek": "rosy side dark jacket navy beard",
    "Nina": "brown afro black collar rust hoops lips",
    "Leo": "olive crop black collar moss cap",
    "Hana": "fair tail chestnut jacket wine lips",
    "Omar": "tan curls black jacket camel goatee",
    "Klara": "fair waves red roll moss glasses",
    "David": "deep crop black tie navy glasses",
    "Otto": "rosy bald white tie moss moustache rounds",
    "Marta": "fair bun white collar wine glasses pearls",
    "Albert": "brown crop white tie black hat beard",
    "Olga": "olive bob white roll teal lips",
    "Bruno": "tan bald dark roll black beard",
    "Agata": "deep curls white jacket wine pearls rounds",
    "Emil": "fair side white bow camel",
    "Ema": "fair long red crew cream",
    "Filip": "olive curls dark crew rust rounds",
    "Mia": "olive bob black collar wine beret",
    "Ben": "deep crop black collar camel",
    "Lena": "rosy tail blond crew navy pearls",
    "Adam": "fair quiff blond collar teal",
    "Zoe": "brown bun black roll cream hoops glasses",
    "Hugo": "rosy curls chestnut bow teal moustache",
    "Dora": "fair curls red chain moss pearls lips",
    "Felix": "fair side red collar navy beard glasses",
    "Linda": "tan waves dark collar teal lips",
    "Ravi": "brown side black crew wine moustache",
    "Rita": "deep afro dark chain cream rounds lips",
    "Boris": "olive bald black jacket wine hat",
    "Rico": "tan quiff black chain cream shades",
    "Roxy": "fair pixie plum jacket black hoops lips",
    "Diego": "olive crop black jacket black hat moustache",
    "Tara": "deep tail black chain camel hoops lips",
    "Igor": "rosy bald dark chain black goatee",
    "Lola": "olive waves blond chain black shades lips",
    "Axel": "fair spikes white roll navy",
}


def portrait(character: Character) -> str:
    tone, style, colour, cut, fabric, *extras = LOOKS[character.name].split()
    skin, hair, cloth, mood = (
        SKINS[tone],
        HAIR_COLOURS[colour],
        CLOTHS[fabric],
        MOODS[character.bot],
    )
    behind, over = HAIR[style]
    brows = HAIR_COLOURS["dark"] if colour != "black" else hair
    lips = (LIPS, 2.2) if "lips" in extras else ("#5a2622", 1.7)
    shapes = (
        fill("M0 0h100v100H0z", mood.backdrop),
        fill("M100 20v80H20z", INK, 0.14),
        # Enlarged, so that the face still reads on a seat's plate.
        '<g transform="translate(-6 -5) scale(1.12)"'
        ' stroke-linecap="round" stroke-linejoin="round">',
        fill(behind, hair),
        clothes(cut, cloth, skin),
        fill(disc(30.5, 50, 4) + disc(69.5, 50, 4), skin),
        fill("M31 42c0-14 8-21 19-21s19 7 19 21v9c0 12-10 21-19 21s-19-9-19-21z", skin),
        fill("M60 23c6 3 9 10 9 19v9c0 12-10 21-19 21 13-8 17-28 10-49z", INK, 0.1),
        fill("M51 46l3 10.5-6.5.5z", INK, 0.2),
        stroke(mood.brows, brows, 2),
        fill(disc(41, 47.5, 2.1) + disc(59, 47.5, 2.1), INK),
        stroke("M37.5 47q3.5-2.5 7 0M55.5 47q3.5-2.5 7 0", INK, 1.2),
        stroke(mood.mouth, *lips, inside=LINEN if mood.mouth.endswith("z") else "none"),
        fill(over, hair),
        *(extra(name, hair, cloth) for name in extras if name != "lips"),
        "</g>",
    )
    lines = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">', *shapes, "</svg>")
    return "\n".join(filter(None, lines)) + "\n"


def drawings() -> dict[str, str]:
    return {f"{each.portrait}.svg": portrait(each) for each in CAST.values()}


if __name__ == "__main__":
    PORTRAITS.mkdir(exist_ok=True)
    for name, drawing in drawings().items():
        (PORTRAITS / name).write_text(drawing, encoding="utf-8", newline="\n")
