"""Workbooks, read as their owner sees them. The libraries are slow to load: import this late."""
