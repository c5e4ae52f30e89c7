file-not-text = This is not a text file that I can read. Save it as UTF-8 text and try again.
output-unwritable = Cannot write the output: { $reason }.
