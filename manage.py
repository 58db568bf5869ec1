#!/usr/bin/env python3
from salesagent.cli import main

if __name__ == "__main__":
    main()
