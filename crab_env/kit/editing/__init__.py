"""What both editors share: a draft with its history, filing it, and the frame of the screen."""
