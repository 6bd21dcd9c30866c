"""What knows no game: errors, checks, storage, translation, widgets, the window and matches."""
