"""The real bot on a simulated Discord server, for the demo and the tests. Needs the `demo` extra."""
