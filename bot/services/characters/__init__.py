"""Sheets, and the ledger that they are folded from."""
