"""Sessions and sheets as documents: one model, and a writer for each format."""
