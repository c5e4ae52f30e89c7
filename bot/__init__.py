"""Everything around the rules: Discord, storage, documents and the command line."""
