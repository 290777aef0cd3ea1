about-game = Spiel { $game }
about-challenge = Fordere jemanden zu { $game } heraus
about-start = Beginne eine Partie { $game }
about-daily = Spiel privat die heutige Runde { $game }
about-play = Spiel einen Zug
about-move = Dein Zug; wähle ihn aus der Liste
played-openly = **{ $name }** spielt { $move }.
played-secretly = **{ $name }** hat gezogen.
playing = { $game } mit { LIST($names) }
choose-move = Wähle einen Zug
more-moves = Weitere Züge
not-allowed = Dieser Zug ist gerade nicht erlaubt. `/hand` zeigt die erlaubten.
not-a-move =
    { $count ->
        [one] Diesen Zug kannst du nicht spielen. Der einzig mögliche ist { LIST($moves) }.
       *[other] Diesen Zug kannst du nicht spielen. Probier zum Beispiel { LIST($moves, type: "disjunction") }.
    }
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
picture-your-turn = Du bist dran
picture-winner = Sieg
picture-wins = { $name } gewinnt!

## What players may type. There is no "o" for east, since it is west in other languages.

typed-north = n nord norden oben hoch
typed-south = s süd süden sued sueden unten runter
typed-east = e ost osten rechts
typed-west = w west westen links

## The standard review

review-percent = { $chance } %
review-summary = Überblick
review-move = Zug { $turn }
review-verdict-won = Du hast gewonnen und wenig verschenkt.
review-verdict-won-anyway = Du hast gewonnen, obwohl du einige Chancen verschenkt hast.
review-verdict-won-early = Du hast gewonnen, als die Partie vorzeitig endete.
review-verdict-lost-choices = Deine Niederlage lag mehr an deinen Entscheidungen als am Zufall.
review-verdict-lost-luck = Deine Niederlage lag mehr am Zufall und am Spiel der anderen als an deinen Entscheidungen.
review-verdict-lost-early = Du hattest noch Chancen, als deine Partie vorzeitig endete.
review-verdict-drawn = Die Partie endete remis.
review-verdict-none = Die Partie endete ohne Ergebnis.
review-clean = Du hast keinen echten Fehler gemacht.
review-slips = Du hast keinen echten Fehler gemacht, nur kleine Ungenauigkeiten, die sich summieren.
review-costly = Zug { $turn } (−{ $cost })
review-costliest =
    { $count ->
        [one] Dein einziger echter Fehler war { LIST($moves) }.
       *[other] Am teuersten waren { LIST($moves) }.
    }
review-method = Die Zahlen sind Schätzungen, in Siegen pro 100 Partien. Jeder Zug wird nur nach dem bewertet, was du damals sehen konntest. Gegner zählen zum Zufall, denn eine Bewertung ihrer Züge würde verraten, was sie hatten.
review-course = Deine Siegchance bis zu deinem Zug { $moves }: { $start } % zu Beginn, höchstens { $high } %, mindestens { $low } % und { $end } % am Ende.
review-part = { $label }: { $value }
review-mistake =
    { "" }**Dein Zug { $turn } senkte deine Siegchance von etwa { $high } % auf { $low } %.**
    Gespielt: { $played }
    Besser: **{ $better }**
    { $why }
review-mistake-alt = Vor deinem Zug { $turn }. Gespielt: { $played } ({ $low } %). Besser: { $better } ({ $high } %).
review-chart = Deine Siegchance
review-axis = Deine Züge
review-part-start = Zu Beginn
review-part-choices = Deine Entscheidungen
review-part-luck = Zufall und Gegner
review-part-early = Vorzeitiges Ende
review-result-won = Gewonnen
review-result-lost = Verloren
review-result-drawn = Remis
review-result-none = Beim Abbruch
review-mistake-title = Zug { $turn } kostete { $cost } von 100 Siegen
review-played = Gespielt
review-better = Besser
