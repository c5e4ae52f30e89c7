## Any document

document-date = { $day } { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
} { $year }
document-day = { $weekday ->
    [1] lunedì
    [2] martedì
    [3] mercoledì
    [4] giovedì
    [5] venerdì
    [6] sabato
   *[7] domenica
} { $date }
document-someone = qualcuno
document-role = ruolo
document-channel = canale
document-contents = Indice
document-part = Parte { $number } di { $count }
document-continued = { $title } (continua)

## Exporting

export-too-large = Non basterebbero { $parts } file. Esporta meno giocate per volta, oppure scegli Word, che è il più leggero.
export-log-of-one-session = JSON Lines è il registro di una sola giocata. Scegline una, oppure cambia formato.
