"""What all games share: dice, messages, prompts and the `Game` interface."""
