about-lobby = Sieh die offenen Herausforderungen, Tische und Turniere dieses Servers
about-players = Eröffne einen Tisch mit so vielen Plätzen, für Menschen und Computer
button-join = Mitmachen
button-leave = Verlassen
button-computer = Computer dazu
button-start = Starten
button-standings = Tabelle
button-previous = Zurück
button-next = Weiter

## /lobby

list-heading = ### 🚪 Lobby
list-empty = Gerade ist nichts offen. Stell eine Herausforderung ohne Gegner, dann steht sie eine Woche lang hier. `/help` zeigt die Spiele.
list-challenge = ⚔️ **{ $game }** gegen { $from }
list-table = 🪑 **{ $game }** am Tisch von { $from }, { $count }/{ $size }
list-imported = aus vorgegebener Stellung
list-page = Seite { $page } von { $pages }
started-there = Deine Partie hat begonnen: { $link }
starting-there = Deine Partie beginnt in einem Thread von { $link }
seated-there = Du hast einen Platz und wirst gerufen, wenn die Partie beginnt: { $link }

## Open challenges

invitation-new-to-it = Neu dabei? Tippe auf **Lernen**.
paired = 🤝 { $from } und { $to } wollten beide **{ $game }** zu denselben Bedingungen spielen und treten deshalb gegeneinander an.
called = 🔔 { $who }, die Partie **{ $game }** beginnt.
lapsed-challenge = ⌛ { $who }, niemand hat deine Herausforderung zu **{ $game }** angenommen, sie ist verfallen. `/lobby` zeigt, was offen ist.
lapsed-table = ⌛ { $who }, der Tisch für **{ $game }** ist nicht rechtzeitig gestartet und verfallen. `/lobby` zeigt, was offen ist.

## Tables

table-heading = ### { $game } · Tisch { $count }/{ $size }
table-rematch = ### { $game } · Revanche { $count }/{ $size }
table-kept-for = Reserviert für { $who }
table-free =
    { $count ->
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
table-how = Es geht los, wenn der Tisch voll ist oder { $from } auf **Starten** tippt.
table-unrated = Mit einem Computer am Tisch ist die Partie ungewertet.
table-small-print = Die Plätze werden ausgelost. Der Tisch verfällt { $when }.
table-handed-over = { $who }, den Tisch für **{ $game }** startest jetzt du: Wer ihn bisher hatte, ist gegangen.
table-started = 🤝 **{ $game }** für { LIST($names) }, in dieser ausgelosten Reihenfolge.
table-left = Der Tisch für **{ $game }** ist geschlossen, weil zu wenige daran sitzen.
table-expired = Der Tisch von { $from } für **{ $game }** ist nicht rechtzeitig gestartet.
table-closed = Ein Moderator hat den Tisch von { $from } für **{ $game }** geschlossen.
table-over = Der Tisch von { $from } für **{ $game }** ist nicht mehr offen.
