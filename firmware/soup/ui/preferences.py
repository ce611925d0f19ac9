"""The family's settings, and keeping the screen, the lights and the language in step with them."""

from micropython import const

from soup.logic.choices import Settings
from soup.logic.record import fingerprint
from soup.logic.wording import Words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.devices import Devices

_LANGUAGES = const("/soup/languages")
_INSTALLERS_CHOICE = const("/soup/language")  # A code, and after a space a mark of that install.


class Preferences:
    def __init__(self, devices: "Devices", screen: "Canvas") -> None:
        self._devices = devices
        self._screen = screen
        self._language = fingerprint(b"en")
        self.settings = settings = Settings()
        devices.saves.load(settings)
        try:
            installed = devices.assets.read(_INSTALLERS_CHOICE, 0, 32).strip()
        except OSError:
            installed = b"en"
        if settings.installed != fingerprint(installed):  # A new choice overrules the menu's, once.
            settings.installed = fingerprint(installed)
            settings.language = fingerprint(installed.split(b" ")[0])
        self.door = settings.last_game  # The game that was opened last.
        self.apply()

    def languages(self) -> "list[str]":
        return ["en"] + [name[:-6] for name in self._devices.assets.files_in(_LANGUAGES, ".words")]

    def change(self, field: str, value: int) -> None:
        setattr(self.settings, field, value)
        self._devices.saves.save(self.settings)
        self.apply()

    def apply(self) -> None:
        settings = self.settings
        self._devices.display.set_contrast(settings.contrast)
        self._devices.lights.set_brightness(settings.brightness)
        if self._language != settings.language:
            self._language = settings.language
            self._screen.words = self._words()

    def keep_door(self) -> None:
        """Let the next start find home on the game that is open."""
        if self.settings.last_game != self.door:
            self.settings.last_game = self.door
            self._devices.saves.save(self.settings)

    def _words(self) -> Words:
        """Return the chosen language, or English if it is not installed."""
        read = self._devices.assets.read
        for code in self.languages()[1:]:
            if self._language == fingerprint(code.encode()):
                path = f"{_LANGUAGES}/{code}.words"
                return Words(lambda offset, length: read(path, offset, length))  # noqa: B023
        return Words()
