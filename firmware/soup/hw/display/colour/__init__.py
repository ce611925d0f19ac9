"""The drivers of a colour panel."""
