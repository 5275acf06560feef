"""The `longodds` command."""
