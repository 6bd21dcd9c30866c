"""The field's pictures, as functions of plain values. Each stands on its (0, 0) and faces right."""
