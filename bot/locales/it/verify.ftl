verify-unreadable = Impossibile leggere { $file }: { $reason }.
verify-too-large = Il file supera i { $megabytes } MB, il massimo che si può verificare.
verify-not-a-log = { $file } non è un registro: non contiene nessuna voce. Esporta la giocata nel formato jsonl.
verify-compare = Confrontala con quella pubblicata dal bot alla fine della giocata, oppure indicala con --fingerprint.
