#!/usr/bin/env python
"""The same commands as `hmf`, from a checkout."""

from hmf.cli import main

if __name__ == "__main__":
    main()
