"""The window: its loop, its stack of screens, and input from every device."""
