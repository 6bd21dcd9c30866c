"""The screens of LAN play, for any game. A game supplies a `Side`: its setup and its round."""
