## A sheet's card

sheet-about = -# { $game } · { $kind ->
    [hidden] PNG nascosto
    [npc] PNG di { $player }
    [unclaimed] nessuno l'ha ancora reclamata
   *[player] PG di { $player }
}
sheet-unapproved = { $waits ->
    [1] ⏳ In attesa di un master.
   *[0] ⚠️ Non approvata.
} { $npc ->
    [1] Intanto chi l'ha creata può usarla, se gli altri giocatori sono d'accordo.
   *[0] Intanto può giocare, ma non in combattimenti letali.
}
sheet-retired = 📦 Scheda ritirata.
sheet-dead = { $pending ->
    [1] ☠️ Ha perso la vita, se un master convalida la giocata. Fino ad allora non entra in nessun'altra.
   *[0] ☠️ Ha perso la vita, per sempre.
}
sheet-in-fight = ⚔️ Sta combattendo nella giocata { $session }. Le ferite arrivano in scheda a fine combattimento.
sheet-pending = -# ⏳ In parte viene da una giocata non ancora convalidata.
sheet-experience = Esperienza: { $points }
sheet-change-waits = ⏳ **In attesa di un master.** Fino ad allora valgono i numeri qui sopra.
sheet-was-refused = ✖️ Un master ha rifiutato l'ultima richiesta{ $noted ->
    [1] : «{ $note }»
   *[0] .
}
sheet-not-yours = **{ $name }** non è un tuo personaggio. Può farlo solo chi lo gioca, o un master.
sheet-own-character = **{ $name }** è un tuo personaggio, quindi serve un altro master. Un admin può permetterlo con `/imposta server`.
sheet-fighting = **{ $name }** sta combattendo nella giocata { $session }. Riprova a combattimento finito.
sheet-is-retired = La scheda di **{ $name }** è ritirata. Prima rimettila in gioco, da `/scheda mostra`.
sheet-too-many = Puoi avere al massimo { $most } schede per gioco. Ritirane una con `/scheda ritira`.

## Creating and editing

sheet-new-title = { $npc ->
    [1] Nuovo PNG
   *[0] Nuovo personaggio
} · { $game }
sheet-new-how = Parti da una scheda vuota o da uno di questi. Puoi cambiare il nome e ogni numero.
sheet-other-game = Un altro gioco…
sheet-mistakes = Non ho ancora salvato
sheet-draft-gone = Non è più in sospeso: è già stato salvato, oppure è passata più di una settimana.
sheet-too-long-for-form = Questa scheda è troppo lunga per un modulo. Esportala con `/scheda esporta`, modifica il file e importalo di nuovo.

## Approval

sheet-request-title = 📝 { $change ->
    [1] Modifica a { $name }
   *[0] Nuova scheda: { $name }
}
sheet-request-answered = Per **{ $name }** non c'è più nulla in attesa. `/master approva` mostra cosa resta.
sheet-request-changed = La scheda di **{ $name }** è cambiata dopo questo messaggio, quindi non ho fatto nulla. `/master approva` mostra i numeri nuovi.
sheet-bad-cost = Il costo può andare da 0 a { $most }, cioè l'esperienza di **{ $name }**.
sheet-approved-by = ✅ Approvata da { $by }{ $cost ->
    [0] {""}
   *[other] , per { $cost } PX
}
sheet-refused-by = ✖️ Rifiutata da { $by }
sheet-told-approved = ✅ La scheda di **{ $name }** è approvata{ $cost ->
    [0] .
   *[other] , per { $cost } PX.
}
sheet-told-refused = ✖️ Un master ha rifiutato la richiesta per **{ $name }**. Trovi la sua nota in `/scheda mostra`.
sheet-queue-empty = Nessuna scheda in attesa.
sheet-queue-count = { $count ->
    [one] C'è una scheda in attesa.
   *[other] Ci sono { $count } schede in attesa.
}
sheet-queue-others = Le altre…

## Buttons and fields

sheet-button-blank = ✏️ Scheda vuota
sheet-button-correct = ✏️ Correggi
sheet-button-numbers = ✏️ Numeri
sheet-button-request = Vedi la richiesta
sheet-button-approve = Approva
sheet-button-cost = Con un costo…
sheet-button-refuse = Rifiuta…
sheet-field-cost = Costo in punti esperienza
sheet-field-note = Una nota per il giocatore

## Commands

cmd-sheet = scheda | I tuoi personaggi e gli avversari del server
cmd-sheet-create = crea | Crea un personaggio, da una scheda vuota o da uno già pronto
    .npc = png | Un personaggio non giocante
    .hidden = nascosto | Un personaggio non giocante che vedono solo i master
cmd-sheet-show = mostra | Guarda una scheda
    .name = nome | Quale personaggio
