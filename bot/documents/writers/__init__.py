"""Each writer has one function, `write`, from a `Document` to the bytes of a file."""
