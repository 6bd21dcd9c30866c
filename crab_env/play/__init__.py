"""The window: its loop, input, screens, settings and saves."""
