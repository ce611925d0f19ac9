"""Playing a colour board by its three buttons: the robot plays an OLED, and this repeats it all."""

from pocket_soup.build import Files
from pocket_soup.virtual.device import State
from workshop.robot.glass import Glass
from workshop.robot.hands import Handheld

_LAG_MS = 80  # By which a colour glass may be later than an OLED in showing a question.


class Mirrored(Handheld):
    """The follower must have been started with the same seed and files, and not been pressed."""

    def __init__(self, follower: Handheld, seed: int, files: Files | None = None) -> None:
        self.follower = follower
        super().__init__("feather-oled", seed, files)

    @property
    def colour(self) -> Glass:
        return Glass(self.follower.glass())

    def hold(self, button: str) -> State:
        self.wait(_LAG_MS)
        self.follower.hold(button)
        return super().hold(button)

    def release(self, button: str) -> State:
        self.follower.release(button)
        return super().release(button)

    def wait(self, duration_ms: int) -> State:
        self.follower.wait(duration_ms)
        return super().wait(duration_ms)
