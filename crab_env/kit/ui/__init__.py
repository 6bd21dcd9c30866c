"""What screens are drawn with: colours, shapes, text, widgets and sound."""
