"""Stands in for CircuitPython's `digitalio`, around a pin that is already an output."""

from machine import Pin


class Direction:
    OUTPUT = Pin.OUT


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self.pin = pin
        self.direction = Direction.OUTPUT

    def deinit(self) -> None:
        self.pin.init(Pin.IN)
