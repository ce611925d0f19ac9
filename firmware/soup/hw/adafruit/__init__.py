"""Adafruit's NeoPixel library, which `build` puts here, and the shims that it stands on."""
