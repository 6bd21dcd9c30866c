"""The title screen, which offers both games. They never import each other, so it is above both."""
