"""`python -m pushluck`."""

from pushluck.cli import main

if __name__ == "__main__":
    main()
