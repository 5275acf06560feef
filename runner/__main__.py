"""`python -m runner` is the `longodds` command."""

from runner.cli.main import main

main()
