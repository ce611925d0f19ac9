"""Where each picture lies in art.bin: offset << 9 | length. `make art` writes both.

Emoji are from Noto Emoji (Google, SIL Open Font License), numerals from Aileron (CC0).
"""

FONT_AT = 11333  # The font's rows follow the pictures.
ICON_PLAY = 9801 << 9 | 26
ICON_NEW = 9827 << 9 | 26
ICON_PEOPLE = 9853 << 9 | 26
ICON_HEART = 9879 << 9 | 26
ICON_POT = 9905 << 9 | 26
ICON_BOLT = 9931 << 9 | 26
ICON_MARK = 9957 << 9 | 26
ICON_BULB = 9983 << 9 | 26
ICON_HELP = 10009 << 9 | 26
ICON_HOME = 10035 << 9 | 26
ICON_BIN = 10061 << 9 | 26
ICON_SOUND = 10087 << 9 | 26
ICON_RING = 10113 << 9 | 26
ICON_CONTRAST = 10139 << 9 | 26
ICON_TOOL = 10165 << 9 | 26
ICON_BASKET = 10191 << 9 | 26
ICON_TIMER = 10217 << 9 | 26
ICON_CUBE = 10243 << 9 | 26
ICON_DOOR = 10269 << 9 | 26
ICON_PENCIL = 10295 << 9 | 26
ICON_GEAR = 10321 << 9 | 26
ICON_TICK = 10347 << 9 | 26
ICON_CROSS = 10373 << 9 | 26
ICON_MONSTER = 10399 << 9 | 26
ICON_LOOK = 10425 << 9 | 26
ICON_CUP = 10451 << 9 | 26
ICON_ARROW = 10477 << 9 | 26
CAT = 9529 << 9 | 34
RABBIT = 9563 << 9 | 34
FROG = 9597 << 9 | 34
BEAR = 9631 << 9 | 34
FISH = 9665 << 9 | 34
CHICK = 9699 << 9 | 34
HORNS = 7944 << 9 | 74
ANTENNA = 8018 << 9 | 74
SPIKES = 8092 << 9 | 74
EARS = 8166 << 9 | 74
FACE_SMILE = 10503 << 9 | 26
FACE_TONGUE = 10529 << 9 | 26
FACE_GASP = 10555 << 9 | 26
FACE_CHEER = 10581 << 9 | 26
KETTLE = 7756 << 9 | 94
KETTLE_FULL = 7850 << 9 | 94
CROWN = 11171 << 9 | 20
PEBBLE = 11191 << 9 | 20
BUTTON_A = 11211 << 9 | 20
BATTERY = 11231 << 9 | 20
FLAME = 11251 << 9 | 9
FLAME_LEANING = 11260 << 9 | 9
WISP = 11269 << 9 | 9
WISP_LEANING = 11278 << 9 | 9
POINT_LEFT = 11287 << 9 | 9
POINT_RIGHT = 11296 << 9 | 9
CUBE = 11305 << 9 | 9
POINT_UP = 11321 << 9 | 6
POINT_DOWN = 11327 << 9 | 6
CARD = 10763 << 9 | 24
CARD_MARKED = 10787 << 9 | 24
CARD_HINTED = 10811 << 9 | 24
KEEP_STONE = 9184 << 9 | 66
USE_STONE = 9250 << 9 | 66
HOLD_FOR_B = 9733 << 9 | 34
ICON_GLOBE = 10607 << 9 | 26
ICON_SHOUT = 10633 << 9 | 26
ICON_EASIER = 10659 << 9 | 26
ICON_BAG = 10685 << 9 | 26
SPARKLE = 11314 << 9 | 7
PAUSED = 9491 << 9 | 38
BUNTING = 9316 << 9 | 66
BALLOON = 9767 << 9 | 34
STONE_IN_KETTLE = 1808 << 9 | 130
FIRE_OUT_LOW = 8980 << 9 | 68
MAGIC_STONE_LOW = 9048 << 9 | 68
STONE_IN_KETTLE_LOW = 9116 << 9 | 68
CAULDRON = 394 << 9 | 290
CAULDRON_SMALL = 1938 << 9 | 130
BAG = 2068 << 9 | 130
BOWL = 2198 << 9 | 130
TIPPED_BAG = 2328 << 9 | 130
TIPPED_BOWL = 2458 << 9 | 130
CARD_BACK = 2588 << 9 | 130
CARD_BACK_LARGE = 0 << 9 | 394
FLAT_BATTERY = 2718 << 9 | 130
PIXEL_RING = 2848 << 9 | 130
HALF_MOON = 2978 << 9 | 130
SLIME = 3108 << 9 | 130
FIRE = 3238 << 9 | 130
HAND = 3368 << 9 | 130
SHOUT = 3498 << 9 | 130
TROPHY = 3628 << 9 | 130
GEAR = 3758 << 9 | 130
BOOK = 3888 << 9 | 130
HOUSE = 4018 << 9 | 130
BIN = 4148 << 9 | 130
LOUD = 4278 << 9 | 130
HOURGLASS = 4408 << 9 | 130
BASKET = 4538 << 9 | 130
PENCIL = 4668 << 9 | 130
BULB = 4798 << 9 | 130
TOOL = 4928 << 9 | 130
DISK = 5058 << 9 | 130
OOPS = 5188 << 9 | 130
LAPTOP = 5318 << 9 | 130
GLOBE = 5448 << 9 | 130
PLAY = 5578 << 9 | 130
COLD_HEARTH = 1530 << 9 | 278
NO_PEEKING = 7528 << 9 | 114
HAND_IN_BAG = 7642 << 9 | 114
LIKENESSES = (
    10835 << 9 | 24,
    10859 << 9 | 24,
    10883 << 9 | 24,
    10907 << 9 | 24,
    10931 << 9 | 24,
    10955 << 9 | 24,
    10979 << 9 | 24,
    11003 << 9 | 24,
    11027 << 9 | 24,
    11051 << 9 | 24,
    11075 << 9 | 24,
    11099 << 9 | 24,
    11123 << 9 | 24,
    11147 << 9 | 24,
)
RULERS = (
    9439 << 9 | 52,
    9382 << 9 | 57,
)
SOUP_CARDS = (
    5708 << 9 | 130,
    5838 << 9 | 130,
    5968 << 9 | 130,
    6098 << 9 | 130,
    6228 << 9 | 130,
    6358 << 9 | 130,
    6488 << 9 | 130,
    6618 << 9 | 130,
    6748 << 9 | 130,
    6878 << 9 | 130,
    7008 << 9 | 130,
    7138 << 9 | 130,
    7268 << 9 | 130,
    7398 << 9 | 130,
)
NUMERALS = (
    8240 << 9 | 74,
    8314 << 9 | 74,
    8388 << 9 | 74,
    8462 << 9 | 74,
    8536 << 9 | 74,
    8610 << 9 | 74,
    8684 << 9 | 74,
    8758 << 9 | 74,
    8832 << 9 | 74,
    8906 << 9 | 74,
    10711 << 9 | 26,
    10737 << 9 | 26,
)
COUNT = (
    684 << 9 | 282,
    966 << 9 | 282,
    1248 << 9 | 282,
)
CARROT = SOUP_CARDS[0]
MUSHROOM = SOUP_CARDS[4]
FIRE_OUT = SOUP_CARDS[12]
MAGIC_STONE = SOUP_CARDS[13]
