"""Which emoji or drawing makes each of the built-in pictures."""

from collections.abc import Callable

from PIL import Image

from workshop.art import drawings

Source = str | Callable[[], Image.Image]

# In the order of the cards' numbers, which saves hold.
SOUP_CARDS: dict[str, Source] = {
    "CARROT": "🥕",
    "ONION": "🧅",
    "POTATO": "🥔",
    "CORN": "🌽",
    "MUSHROOM": "🍄",
    "TOMATO": "🍅",
    "PEPPER": "🌶",
    "BROCCOLI": drawings.broccoli,
    "PEAS": "🫛",
    "PASTA": "🍝",
    "BEANS": "🫘",
    "SALT": "🧂",
    "FIRE_OUT": drawings.fire_out,
    "MAGIC_STONE": drawings.magic_stone,
}

# 32 pixels square, unless a size is given.
PICTURES: dict[str, Source | tuple[Source, int]] = {
    "STONE_IN_KETTLE": drawings.stone_in_kettle,
    "FIRE_OUT_LOW": (drawings.fire_out, 22),
    "MAGIC_STONE_LOW": (drawings.magic_stone, 22),
    "STONE_IN_KETTLE_LOW": (drawings.stone_in_kettle, 22),
    "CAULDRON": (drawings.cauldron, 48),
    "CAULDRON_SMALL": drawings.cauldron,
    "BAG": drawings.bag,
    "BOWL": drawings.bowl,
    "TIPPED_BAG": drawings.tipped_bag,
    "TIPPED_BOWL": drawings.tipped_bowl,
    "CARD_BACK": drawings.card_back,
    "CARD_BACK_LARGE": (drawings.card_back, 56),
    "FLAT_BATTERY": drawings.flat_battery,
    "PIXEL_RING": drawings.pixel_ring,
    "HALF_MOON": drawings.half_moon,
    "SLIME": drawings.slime_cubes,
    "FIRE": "🔥",
    "HAND": "✋",
    "SHOUT": "📣",
    "TROPHY": "🏆",
    "GEAR": "⚙",
    "BOOK": "📖",
    "HOUSE": "🏠",
    "BIN": "🗑",
    "LOUD": "🔊",
    "HOURGLASS": "⏳",
    "BASKET": "🧺",
    "PENCIL": "✏",
    "BULB": "💡",
    "TOOL": "🔧",
    "DISK": "💾",
    "OOPS": "🙃",
    "LAPTOP": "💻",
    "GLOBE": "🌍",
    "PLAY": drawings.play,
    "COLD_HEARTH": (drawings.cold_hearth, 46),
    "NO_PEEKING": (drawings.no_peeking, 28),
    "HAND_IN_BAG": (drawings.hand_in_bag, 28),
}

# Saves know a card by its name, so never change one.
PANTRIES: dict[str, tuple[str, dict[str, Source]]] = {
    "monster": (
        "Monster’s",
        {
            "Snake": "🐍",
            "Eyeball": "👁",
            "Ice cream cone": "🍦",
            "Teddy bear": "🧸",
            "Sock": drawings.sock,
            "Fish bone": drawings.fish_bone,
            "Candy cane": drawings.candy_cane,
            "Spider": "🕷",
        },
    ),
    "household": (
        "Household",
        {
            "Spoon": "🥄",
            "Sock": drawings.sock,
            "Toothbrush": "🪥",
            "Sponge": "🧽",
            "Cup": "☕",
            "Glove": drawings.glove,
            "Paper roll": "🧻",
            "Tennis ball": drawings.tennis_ball,
            "Shoe": "👟",
            "Cap": "🧢",
        },
    ),
}
