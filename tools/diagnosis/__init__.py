"""Commands that hold the diagnosis to what really happens. docs/coach.md has their figures."""
