"""The crabs: what each role does, and what work does to them."""
