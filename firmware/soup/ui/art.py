"""Where each picture lies in art.bin: offset << 9 | length. `make art` writes both.

Emoji are from Noto Emoji (Google, SIL Open Font License), numerals from Aileron (CC0).
"""

FONT_AT = 11043  # The font's rows follow the pictures.
ICON_PLAY = 9511 << 9 | 26
ICON_NEW = 9537 << 9 | 26
ICON_PEOPLE = 9563 << 9 | 26
ICON_HEART = 9589 << 9 | 26
ICON_POT = 9615 << 9 | 26
ICON_BOLT = 9641 << 9 | 26
ICON_MARK = 9667 << 9 | 26
ICON_BULB = 9693 << 9 | 26
ICON_HELP = 9719 << 9 | 26
ICON_HOME = 9745 << 9 | 26
ICON_BIN = 9771 << 9 | 26
ICON_SOUND = 9797 << 9 | 26
ICON_RING = 9823 << 9 | 26
ICON_CONTRAST = 9849 << 9 | 26
ICON_TOOL = 9875 << 9 | 26
ICON_BASKET = 9901 << 9 | 26
ICON_TIMER = 9927 << 9 | 26
ICON_CUBE = 9953 << 9 | 26
ICON_DOOR = 9979 << 9 | 26
ICON_PENCIL = 10005 << 9 | 26
ICON_GEAR = 10031 << 9 | 26
ICON_TICK = 10057 << 9 | 26
ICON_CROSS = 10083 << 9 | 26
ICON_MONSTER = 10109 << 9 | 26
ICON_LOOK = 10135 << 9 | 26
ICON_CUP = 10161 << 9 | 26
ICON_ARROW = 10187 << 9 | 26
CAT = 9239 << 9 | 34
RABBIT = 9273 << 9 | 34
FROG = 9307 << 9 | 34
BEAR = 9341 << 9 | 34
FISH = 9375 << 9 | 34
CHICK = 9409 << 9 | 34
HORNS = 7944 << 9 | 74
ANTENNA = 8018 << 9 | 74
SPIKES = 8092 << 9 | 74
EARS = 8166 << 9 | 74
FACE_SMILE = 10213 << 9 | 26
FACE_TONGUE = 10239 << 9 | 26
FACE_GASP = 10265 << 9 | 26
FACE_CHEER = 10291 << 9 | 26
KETTLE = 7756 << 9 | 94
KETTLE_FULL = 7850 << 9 | 94
CROWN = 10881 << 9 | 20
PEBBLE = 10901 << 9 | 20
BUTTON_A = 10921 << 9 | 20
BATTERY = 10941 << 9 | 20
FLAME = 10961 << 9 | 9
FLAME_LEANING = 10970 << 9 | 9
WISP = 10979 << 9 | 9
WISP_LEANING = 10988 << 9 | 9
POINT_LEFT = 10997 << 9 | 9
POINT_RIGHT = 11006 << 9 | 9
CUBE = 11015 << 9 | 9
POINT_UP = 11031 << 9 | 6
POINT_DOWN = 11037 << 9 | 6
CARD = 10473 << 9 | 24
CARD_MARKED = 10497 << 9 | 24
CARD_HINTED = 10521 << 9 | 24
KEEP_STONE = 9155 << 9 | 42
PEBBLE_TO_CARD = 9197 << 9 | 42
HOLD_FOR_B = 9443 << 9 | 34
ICON_GLOBE = 10317 << 9 | 26
ICON_SHOUT = 10343 << 9 | 26
ICON_EASIER = 10369 << 9 | 26
ICON_BAG = 10395 << 9 | 26
SPARKLE = 11024 << 9 | 7
BUNTING = 8980 << 9 | 66
BALLOON = 9477 << 9 | 34
STONE_IN_KETTLE = 1808 << 9 | 130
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
    10545 << 9 | 24,
    10569 << 9 | 24,
    10593 << 9 | 24,
    10617 << 9 | 24,
    10641 << 9 | 24,
    10665 << 9 | 24,
    10689 << 9 | 24,
    10713 << 9 | 24,
    10737 << 9 | 24,
    10761 << 9 | 24,
    10785 << 9 | 24,
    10809 << 9 | 24,
    10833 << 9 | 24,
    10857 << 9 | 24,
)
RULERS = (
    9103 << 9 | 52,
    9046 << 9 | 57,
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
    10421 << 9 | 26,
    10447 << 9 | 26,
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
