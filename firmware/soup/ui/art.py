"""Where each picture lies in art.bin: offset << 9 | length. `make art` writes both.

Emoji are from Noto Emoji (Google, SIL Open Font License), numerals from Aileron (CC0).
"""

ICON_PLAY = 0 << 9 | 26
ICON_NEW = 26 << 9 | 26
ICON_PEOPLE = 52 << 9 | 26
ICON_HEART = 78 << 9 | 26
ICON_POT = 104 << 9 | 26
ICON_BOLT = 130 << 9 | 26
ICON_MARK = 156 << 9 | 26
ICON_BULB = 182 << 9 | 26
ICON_HELP = 208 << 9 | 26
ICON_HOME = 234 << 9 | 26
ICON_BIN = 260 << 9 | 26
ICON_SOUND = 286 << 9 | 26
ICON_RING = 312 << 9 | 26
ICON_CONTRAST = 338 << 9 | 26
ICON_TOOL = 364 << 9 | 26
ICON_BASKET = 390 << 9 | 26
ICON_TIMER = 416 << 9 | 26
ICON_CUBE = 442 << 9 | 26
ICON_DOOR = 468 << 9 | 26
ICON_PENCIL = 494 << 9 | 26
ICON_GEAR = 520 << 9 | 26
ICON_TICK = 546 << 9 | 26
ICON_CROSS = 572 << 9 | 26
ICON_MONSTER = 598 << 9 | 26
ICON_LOOK = 624 << 9 | 26
ICON_CUP = 650 << 9 | 26
ICON_ARROW = 676 << 9 | 26
CAT = 702 << 9 | 34
RABBIT = 736 << 9 | 34
FROG = 770 << 9 | 34
BEAR = 804 << 9 | 34
FISH = 838 << 9 | 34
CHICK = 872 << 9 | 34
HORNS = 906 << 9 | 74
ANTENNA = 980 << 9 | 74
SPIKES = 1054 << 9 | 74
EARS = 1128 << 9 | 74
FACE_SMILE = 1202 << 9 | 26
FACE_TONGUE = 1228 << 9 | 26
FACE_GASP = 1254 << 9 | 26
FACE_CHEER = 1280 << 9 | 26
KETTLE = 1306 << 9 | 47
KETTLE_FULL = 1353 << 9 | 47
CROWN = 1400 << 9 | 20
PEBBLE = 1420 << 9 | 20
BUTTON_A = 1440 << 9 | 20
BUTTON_B = 1460 << 9 | 20
BATTERY = 1480 << 9 | 20
FLAME = 1500 << 9 | 9
FLAME_LEANING = 1509 << 9 | 9
WISP = 1518 << 9 | 9
WISP_LEANING = 1527 << 9 | 9
POINT_LEFT = 1536 << 9 | 9
POINT_RIGHT = 1545 << 9 | 9
CUBE = 1554 << 9 | 9
POINT_UP = 1563 << 9 | 6
POINT_DOWN = 1569 << 9 | 6
CARD = 1575 << 9 | 22
CARD_FIRST = 1597 << 9 | 22
CARD_SECOND = 1619 << 9 | 22
CARD_MARKED = 1641 << 9 | 22
CARD_HINTED = 1663 << 9 | 22
CURSOR = 1685 << 9 | 26
CURSOR_EYE = 1711 << 9 | 26
PEBBLE_TO_CARD = 1737 << 9 | 42
SPARKLE = 1779 << 9 | 7
STONE_IN_KETTLE = 1786 << 9 | 130
CAULDRON = 1916 << 9 | 290
CAULDRON_SMALL = 2206 << 9 | 130
BAG = 2336 << 9 | 130
BOWL = 2466 << 9 | 130
TIPPED_BAG = 2596 << 9 | 130
TIPPED_BOWL = 2726 << 9 | 130
CARD_BACK = 2856 << 9 | 130
CARD_BACK_LARGE = 2986 << 9 | 394
FLAT_BATTERY = 3380 << 9 | 130
PIXEL_RING = 3510 << 9 | 130
HALF_MOON = 3640 << 9 | 130
SLIME = 3770 << 9 | 130
FIRE = 3900 << 9 | 130
HAND = 4030 << 9 | 130
SHOUT = 4160 << 9 | 130
TROPHY = 4290 << 9 | 130
GEAR = 4420 << 9 | 130
BOOK = 4550 << 9 | 130
HOUSE = 4680 << 9 | 130
BIN = 4810 << 9 | 130
LOUD = 4940 << 9 | 130
HOURGLASS = 5070 << 9 | 130
BASKET = 5200 << 9 | 130
PENCIL = 5330 << 9 | 130
BULB = 5460 << 9 | 130
TOOL = 5590 << 9 | 130
DISK = 5720 << 9 | 130
OOPS = 5850 << 9 | 130
LAPTOP = 5980 << 9 | 130
SOUP_CARDS = (
    6110 << 9 | 130,
    6240 << 9 | 130,
    6370 << 9 | 130,
    6500 << 9 | 130,
    6630 << 9 | 130,
    6760 << 9 | 130,
    6890 << 9 | 130,
    7020 << 9 | 130,
    7150 << 9 | 130,
    7280 << 9 | 130,
    7410 << 9 | 130,
    7540 << 9 | 130,
    7670 << 9 | 130,
    7800 << 9 | 130,
)
NUMERALS = (
    7930 << 9 | 74,
    8004 << 9 | 74,
    8078 << 9 | 74,
    8152 << 9 | 74,
    8226 << 9 | 74,
    8300 << 9 | 74,
    8374 << 9 | 74,
    8448 << 9 | 74,
    8522 << 9 | 74,
    8596 << 9 | 74,
    8670 << 9 | 26,
    8696 << 9 | 26,
)
COUNT = (
    8722 << 9 | 282,
    9004 << 9 | 282,
    9286 << 9 | 282,
)
CARROT = SOUP_CARDS[0]
MUSHROOM = SOUP_CARDS[4]
FIRE_OUT = SOUP_CARDS[12]
MAGIC_STONE = SOUP_CARDS[13]
