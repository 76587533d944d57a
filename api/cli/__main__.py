import sys

from overens.api.cli import main

if __name__ == "__main__":
    sys.exit(main())
