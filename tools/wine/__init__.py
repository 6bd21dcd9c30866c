"""`make wine`: the Windows wheels, on Windows' Python, under Wine."""
