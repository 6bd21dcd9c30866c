"""What lies over the field: the top bar, the five tabs, cards and toasts, as trees of widgets."""
