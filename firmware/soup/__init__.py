"""Pocket Soup: two soup games for a pocket ESP32."""
