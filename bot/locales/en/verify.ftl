verify-unreadable = Cannot read { $file }: { $reason }.
verify-too-large = The file is over { $megabytes } MB, the most that can be checked.
verify-not-a-log = { $file } is a document or an archive, not a log. Export the session in the jsonl format.
verify-compare = Compare it with the one that the bot posted when the session ended, or give that with --fingerprint.
