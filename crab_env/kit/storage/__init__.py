"""Files and share codes: reading them as people save them, and writing them safely."""
