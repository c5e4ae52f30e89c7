## Any document

document-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
document-day = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { $date }
document-someone = someone
document-role = role
document-channel = channel
document-contents = Contents
document-part = Part { $number } of { $count }
document-continued = { $title } (continued)

## Exporting

export-too-large = That would not fit in { $parts } files. Export fewer sessions at a time, or choose Word, which is the smallest.
export-log-of-one-session = JSON Lines is the log of one session. Choose one session, or another format.
