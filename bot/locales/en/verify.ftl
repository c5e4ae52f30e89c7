verify-unreadable = Cannot read { $file }: { $reason }.
verify-too-large = The file is over { $megabytes } MB, the most that can be checked.
verify-not-a-log = { $file } is not a log: it holds no entry. Export the session in the jsonl format.
verify-compare = Compare it with the one that the bot posted when the session ended, or give that with --fingerprint.
