"""The shims under Adafruit's NeoPixel library, which `build` puts beside them."""
