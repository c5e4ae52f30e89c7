import-name = Name

## Where something stands in a file

import-line = Line { $line }
import-row = “{ $title }”, row { $row }
import-column = Column { $column }
import-sheet-number = Sheet { $number }
import-form = The sheet
import-box = { $title }, line { $line }
import-outside = Outside the sheets
import-at = { $place }: { $what }
import-about = { $name } · { $note }

## Notes

import-defaults = Left at the default: { $traits }.
import-default-value = { $label } { $value }
import-fields = Not understood by the rules, kept as free fields: { $fields }.
import-misspelt = “{ $label }”: did you mean { $meant }?
import-not-understood = not understood, left out: “{ $text }”
import-more = …and { $count } more.
import-assumed-name = No line says “Name:”, so I took “{ $name }” for the name.
import-same-name = More than one sheet is called { $name }.
import-hidden-worksheet = The worksheet “{ $title }” is hidden, so I left it out.
import-worksheet-without-sheets = I found no sheet in the worksheet “{ $title }”.

## A sheet that cannot be read

import-no-name = The sheet has no name. Add a line or a column called “Name”.
import-long-name = The name “{ $name }” is too long: { $most } characters at most.
import-no-traits = None of these lines is a trait of this game. Is it the right game?
import-unknown-line = I do not understand “{ $text }”. Write a trait and its value on each line.
import-twice = “{ $label }” is given twice, with different values. Keep one.
import-extra-cell = “{ $value }” has no header above it. If a cell holds the separator, put it in quotes.
import-faulty = { $count ->
        [one] { $first }
       *[other] { $count } sheets cannot be read. The first: { $first }
    }

## A file that cannot be read

import-cannot-open = I cannot open “{ $file }”: { $reason }.
import-nothing = I found no sheet of this game. Write a line such as “Name: Anna”, then a trait on each line, or a table with a “Name” column.
import-broken = This { $format } has a mistake on line { $line }. Check its quotes, commas and brackets.
import-damaged = The file is damaged. Save it again and retry.
import-other-format = I cannot read this kind of file. Save it as xlsx, CSV or text, or paste its text.
import-too-large = The file is too large: { $megabytes } MB at most.
import-too-large-unpacked = The file is too large once unpacked: { $megabytes } MB at most.
import-too-many = Too many sheets: { $most } at most in one file.
import-too-many-rows = The worksheet “{ $title }” is too large: a file holds { $most } sheets at most.
import-too-many-lines = Too many lines: a file holds { $lines } lines and { $most } sheets at most.
import-sheet-too-long = { $place }: this sheet has too many traits: { $most } at most.
import-sheet-too-many-lines = { $place }: this sheet is too long: { $most } lines at most.
