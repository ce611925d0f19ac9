"""The piezo's tunes, as pitch in Hz and length in ms, note after note. Pitch 0 is a rest."""

from soup.logic import const

# A small piezo is barely heard below about 500 Hz, so everything sits high.
_LOW_E = const(659)
_LOW_G = const(784)
_C = const(1047)
_D = const(1175)
_E = const(1319)
_F = const(1397)
_G = const(1568)
_A = const(1760)
_HIGH_C = const(2093)
_HIGH_E = const(2637)

CLICK = (_HIGH_C, 10)
BUMP = (523, 60)
FLIP = (_G, 30, _HIGH_C, 40)
MATCH = (_C, 80, _E, 80, _G, 80, _HIGH_C, 180)
FIZZLE = (_E, 70, _C, 70, _LOW_G, 70, _LOW_E, 160)
MAGIC = (_G, 60, _HIGH_C, 60, _HIGH_E, 60, _HIGH_C, 60, _HIGH_E, 180)
WIN = (_C, 130, _E, 130, _G, 130, _HIGH_C, 260, 0, 40, _A, 130, _G, 130, _A, 130, _HIGH_C, 420)
LULLABY = (_G, 240, _E, 240, _F, 240, _D, 240, _E, 160, _D, 160, _C, 420)
COUNT = ((_C, 160), (_E, 160), (_G, 160))
GO = (_HIGH_C, 320)
STOP = (_HIGH_C, 90, _G, 200)
BUBBLES = ((523, 8, _LOW_E, 8), (_LOW_E, 8, _LOW_G, 8), (587, 8, _LOW_G, 8))  # Brief, so quiet.
SLURP = (523, 60, _LOW_E, 60, _LOW_G, 60, _C, 90)
BURP = (587, 70, 523, 50, 554, 50, 523, 240)
NOTICE = (_E, 140, 0, 60, _E, 140)
SCALE = (_C, 200, _D, 200, _E, 200, _F, 200, _G, 400)
