"""The sources of the built-in pictures and font, and the generator that packs them."""
