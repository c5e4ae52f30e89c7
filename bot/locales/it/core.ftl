the-master = il master
unnamed-character = Personaggio { $number }
erased-word = (cancellato)
more-dice = … e altri { $count }
game-unknown = Non esiste un gioco chiamato «{ $game }». I giochi sono: { $games }.
name-unknown = Non conosco «{ $typed }». Forse intendevi: { $names }?
name-ambiguous = «{ $typed }» può essere: { $names }. Scrivi il nome più per esteso.
name-none = Non conosco «{ $typed }», e per ora non c'è nulla tra cui scegliere.
move-unknown = Questo gioco non ha la mossa «{ $move }». Forse intendevi: { $moves }?
argument-unknown = «{ $key }» non si può indicare qui.
argument-missing = Manca «{ $key }».
argument-bad = «{ $value }» non è un valore possibile per «{ $key }».
argument-too-long = «{ $key }» è troppo lungo: al massimo { $most } caratteri.
argument-too-large = «{ $key }» è troppo grande: al massimo { $most }.
argument-too-many = «{ $key }» ha troppe voci: al massimo { $most }.
labelled-value = { $label }: { $value }
out-of-range = { $label }: il valore va da { $least } a { $most }.
sheet-not-a-number = { $label }: «{ $value }» non è un numero. Scrivi cifre (3) o pallini (●●●○○).
case-unknown-key = Un caso di questo gioco non ha la chiave «{ $key }».
count-of-rounds = { $count ->
    [one] 1 turno
   *[other] { $count } turni
}
