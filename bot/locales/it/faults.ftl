too-fast = Troppi comandi tutti insieme: questo non è stato registrato. Riprova tra qualche secondo.
bot-stopping = Mi sto riavviando, quindi non è stato registrato. Riprova tra un minuto.
recorded-not-shown = È registrato, ma in questo momento non riesco a leggere l'archivio per mostrartelo. Non serve rifarlo.
