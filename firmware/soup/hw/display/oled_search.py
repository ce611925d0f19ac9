"""Looking for an OLED that is not where its profile says. A sound board never loads this."""

from errno import ENODEV

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from machine import I2C

_told_of_swap = False


def search(
    wiring: "dict[str, Any]", connect: "Callable[[int, int], I2C]", transfer: bytes
) -> "tuple[I2C, int]":
    """Send to each address, then with SDA and SCL swapped. A scan could find another chip first."""
    sda, scl = wiring["sda"], wiring["scl"]
    try:
        bus = connect(sda, scl)
        if address := _first_to_take(bus, wiring, transfer):
            return bus, address
        bus = connect(scl, sda)
        if address := _first_to_take(bus, wiring, transfer):
            _tell_of_swap(scl, sda)
            return bus, address
        raise OSError(ENODEV)
    except OSError:
        connect(sda, scl)  # Or the next try could succeed on swapped wires, and nobody be told.
        raise


def hint(wiring: "dict[str, Any]") -> str:
    addresses = " or ".join(f"0x{address:02X}" for address in _addresses(wiring))
    return (
        f"No display answers at {addresses}. Check its power, and that "
        + f"SDA is on GPIO{wiring['sda']} and SCL on GPIO{wiring['scl']}."
    )


def _addresses(wiring: "dict[str, Any]") -> "tuple[int, ...]":
    return (wiring["address"],) if "address" in wiring else (0x3C, 0x3D)


def _first_to_take(bus: "I2C", wiring: "dict[str, Any]", transfer: bytes) -> int:
    for address in _addresses(wiring):
        try:
            bus.writeto(address, transfer)
            return address
        except OSError as error:
            if error.errno != ENODEV:  # Each try of a stuck bus holds up every task.
                raise
    return 0


def _tell_of_swap(sda: int, scl: int) -> None:
    global _told_of_swap
    if not _told_of_swap:
        _told_of_swap = True
        print(
            "The display's SDA and SCL are swapped: "
            + f"it answers with SDA on GPIO{sda} and SCL on GPIO{scl}. Playing anyway."
        )
