file-not-text = Questo non è un file di testo che so leggere. Salvalo come testo UTF-8 e riprova.
output-unwritable = Impossibile scrivere il risultato: { $reason }.
