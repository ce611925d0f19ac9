"""The hardware under the firmware's drivers. All of this runs on MicroPython, unix or browser."""
