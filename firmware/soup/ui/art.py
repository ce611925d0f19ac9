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
BATTERY = 1460 << 9 | 20
FLAME = 1480 << 9 | 9
FLAME_LEANING = 1489 << 9 | 9
WISP = 1498 << 9 | 9
WISP_LEANING = 1507 << 9 | 9
POINT_LEFT = 1516 << 9 | 9
POINT_RIGHT = 1525 << 9 | 9
CUBE = 1534 << 9 | 9
POINT_UP = 1543 << 9 | 6
POINT_DOWN = 1549 << 9 | 6
CARD = 1555 << 9 | 22
CARD_FIRST = 1577 << 9 | 22
CARD_SECOND = 1599 << 9 | 22
CARD_MARKED = 1621 << 9 | 22
CARD_HINTED = 1643 << 9 | 22
CURSOR = 1665 << 9 | 26
CURSOR_EYE = 1691 << 9 | 26
PEBBLE_TO_CARD = 1717 << 9 | 42
SPARKLE = 1759 << 9 | 7
STONE_IN_KETTLE = 1766 << 9 | 130
CAULDRON = 1896 << 9 | 290
CAULDRON_SMALL = 2186 << 9 | 130
BAG = 2316 << 9 | 130
BOWL = 2446 << 9 | 130
TIPPED_BAG = 2576 << 9 | 130
TIPPED_BOWL = 2706 << 9 | 130
CARD_BACK = 2836 << 9 | 130
CARD_BACK_LARGE = 2966 << 9 | 394
FLAT_BATTERY = 3360 << 9 | 130
PIXEL_RING = 3490 << 9 | 130
HALF_MOON = 3620 << 9 | 130
SLIME = 3750 << 9 | 130
FIRE = 3880 << 9 | 130
HAND = 4010 << 9 | 130
SHOUT = 4140 << 9 | 130
TROPHY = 4270 << 9 | 130
GEAR = 4400 << 9 | 130
BOOK = 4530 << 9 | 130
HOUSE = 4660 << 9 | 130
BIN = 4790 << 9 | 130
LOUD = 4920 << 9 | 130
HOURGLASS = 5050 << 9 | 130
BASKET = 5180 << 9 | 130
PENCIL = 5310 << 9 | 130
BULB = 5440 << 9 | 130
TOOL = 5570 << 9 | 130
DISK = 5700 << 9 | 130
OOPS = 5830 << 9 | 130
LAPTOP = 5960 << 9 | 130
SOUP_CARDS = (
    6090 << 9 | 130,
    6220 << 9 | 130,
    6350 << 9 | 130,
    6480 << 9 | 130,
    6610 << 9 | 130,
    6740 << 9 | 130,
    6870 << 9 | 130,
    7000 << 9 | 130,
    7130 << 9 | 130,
    7260 << 9 | 130,
    7390 << 9 | 130,
    7520 << 9 | 130,
    7650 << 9 | 130,
    7780 << 9 | 130,
)
NUMERALS = (
    7910 << 9 | 74,
    7984 << 9 | 74,
    8058 << 9 | 74,
    8132 << 9 | 74,
    8206 << 9 | 74,
    8280 << 9 | 74,
    8354 << 9 | 74,
    8428 << 9 | 74,
    8502 << 9 | 74,
    8576 << 9 | 74,
    8650 << 9 | 26,
    8676 << 9 | 26,
)
COUNT = (
    8702 << 9 | 282,
    8984 << 9 | 282,
    9266 << 9 | 282,
)
CARROT = SOUP_CARDS[0]
MUSHROOM = SOUP_CARDS[4]
FIRE_OUT = SOUP_CARDS[12]
MAGIC_STONE = SOUP_CARDS[13]
