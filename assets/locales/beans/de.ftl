## Commands

booking-about-beans = Ein Programmierwettbewerb: dein Programm gegen die anderen
booking-about-starter = Hol dir ein Programm zum Loslegen und die Typen der API
booking-about-submit = Reiche dein Programm ein; niemand sonst sieht es
booking-about-program = Eine JavaScript- oder TypeScript-Datei mit höchstens 256 KiB
booking-about-match = Lass dein Programm gegen andere spielen und hol dir den Film
booking-about-withdraw = Entferne dein Programm von diesem Server; deine Wertung bleibt
booking-about-opponent = Gegen wessen Programm du spielst; ohne Angabe gegen das Haus
booking-about-another-opponent = Ein weiteres Mitglied, dessen Programm mitspielt
booking-about-size = Die Karte; standardmäßig klein
booking-about-seed = Ein Text, der eine Partie wiederholt; sie ist dann ungewertet

## /beans starter and /beans submit

booking-under-way = Bei dir läuft schon eine Beans-Partie oder ein Probelauf. Versuch es danach wieder.
booking-starter =
    Hier ist ein Programm, das schon erntet und abliefert. Leg `beans.d.ts` daneben, dann vervollständigt dein Editor die API.
    Reiche es mit `/beans submit` ein und probier dann `/beans match`. Die Regeln stehen in `/help game:beans`.
booking-stored = ✅ **{ $name }** hat den Probelauf bestanden und ist hier jetzt dein Programm. `/beans match` lässt es spielen.
booking-fault-syntax =
    { $line ->
        [0] ❌ Dein Programm hat einen Syntaxfehler.
       *[other] ❌ Dein Programm hat einen Syntaxfehler in Zeile { $line }.
    }
booking-fault-exception =
    { $line ->
        [0] ❌ Dein Programm hat im Probelauf einen Fehler geworfen.
       *[other] ❌ Dein Programm hat im Probelauf in Zeile { $line } einen Fehler geworfen.
    }
booking-fault-missing-function = ❌ Dein Programm muss `getClientName`, `initGame` und `playTurn` definieren.
booking-fault-over-budget =
    { $line ->
        [0] ❌ Dein Programm hat seine Rechenzeit aufgebraucht. Such nach einer Endlosschleife.
       *[other] ❌ Dein Programm hat in Zeile { $line } seine Rechenzeit aufgebraucht. Such nach einer Endlosschleife.
    }
booking-fault-memory =
    { $line ->
        [0] ❌ Deinem Programm ist der Speicher ausgegangen.
       *[other] ❌ Deinem Programm ist in Zeile { $line } der Speicher ausgegangen.
    }
booking-previous-stays = Dein bisheriges Programm bleibt. Korrigiere dieses und reiche es noch einmal ein.
booking-nothing-stored = Nichts wurde gespeichert. Korrigiere es und reiche es noch einmal ein, oder fang mit `/beans starter` an.
booking-already-on-trial = Deine letzte Datei ist noch im Probelauf. Schick diese noch einmal, wenn du die Antwort hast.
booking-trials-busy = Gerade sind zu viele Programme im Probelauf. Bitte versuch es in einer Minute wieder.

## /beans match

booking-no-own-program = Du hast auf diesem Server noch kein Programm. `/beans starter` gibt dir eines, und `/beans submit` reicht es ein.
booking-no-program = { $who } hat auf diesem Server kein Programm. Mit `/beans submit` lässt sich eines einreichen.
booking-already-booked = Eine Partie von dir wartet oder läuft schon. Frag nach der nächsten, wenn sie vorbei ist.
booking-queue-full =
    { $limit ->
        [one] Die Warteschlange ist voll (höchstens { $limit } Partie pro Server). Bitte versuch es in ein paar Minuten wieder.
       *[other] Die Warteschlange ist voll (höchstens { $limit } Partien pro Server). Bitte versuch es in ein paar Minuten wieder.
    }
booking-house = Das Haus
booking-size-small = kleine Karte
booking-size-medium = mittlere Karte
booking-size-full = große Karte
booking-heading = 🌱 **Beans**, { $size }: { $names }
booking-status-waiting = ⏳ In der Warteschlange…
booking-status-finished = 🏁 Beendet.
booking-status-failed = ⚠️ Ich konnte diese Partie nicht spielen. Bitte fordere sie noch einmal an.
booking-status-cancelled = Abgesagt: Eines der Programme wurde gelöscht.
booking-ready = { $who }, deine Partie ist zu Ende.
booking-beans =
    { $count ->
        [one] { $count } Bohne
       *[other] { $count } Bohnen
    }
booking-inert = ausgefallen
booking-seed = Seed: { $seed }
booking-unrated-house = Ungewertet: Das Haus hat mitgespielt.
booking-unrated-seed = Ungewertet: Der Seed war vorgegeben.
booking-unrated-staged = Ungewertet: Wer die Partie angefordert hat, war mit keinem Programm dabei.
booking-unrated-stopped = Ungewertet: Die Uhr musste ein Programm stoppen.
booking-unrated-repeat = Ungewertet: Diese Programme wurden heute schon zusammen gewertet.
booking-no-film = Es gibt keinen Film: Dafür braucht es hier „Dateien anhängen“, Platz unter dem Upload-Limit und keinen längeren Ausfall.
booking-film-alt = Ein Film der Partie von oben: Kugeln ernten Bohnen auf Inseln und tragen sie zu Brunnen. Endstand: { $scores }.
booking-chart-alt = Ein Diagramm der Punkte jedes Volks, Runde für Runde. Endstand: { $scores }.
booking-my-log = Mein Log
booking-log = Hier ist das Log deines Programms aus dieser Partie, mit seinen Fehlern.
booking-empty-log = Dein Programm hat in dieser Partie nichts protokolliert und keinen Fehler gemacht. `log(text)` schreibt hierher.
booking-page-attached = Speichere `beans-match.html` und öffne die Datei im Browser, um die Partie Runde für Runde durchzugehen.
booking-page-too-large = Der Betrachter übersteigt das Upload-Limit dieses Servers. `tourelle beans --html` erstellt ihn auf deinem Computer.
booking-no-log =
    Für diese Partie habe ich kein Log von dir: Nur wer mit einem Programm dabei war, bekommt eines, und es wird { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } aufbewahrt.
booking-self-house = Du hast dich selbst genannt. Hier kann ein Programm nicht gegen sich selbst spielen, also trifft deines auf das Haus. Um zwei Versionen zu vergleichen, führe `tourelle beans new.js old.js --seeds 20` auf deinem Computer aus.
booking-self-once = Du hast auch dich selbst genannt. Ein Programm spielt pro Partie nur einmal, also trifft deines einfach auf die anderen.
booking-self-no-program = Du hast auch dich selbst genannt, hast aber auf diesem Server kein Programm. Die anderen spielen also ohne dich.
booking-rating-changed =
    { $count ->
        [one] { $who }, dein Programm hat mitgespielt, und deine Wertung hat sich geändert.
       *[other] { $who }, eure Programme haben mitgespielt, und eure Wertungen haben sich geändert.
    }
booking-news =
    { $count ->
        [one] 📈 Dein Programm hat { $count } gewertete Partie gespielt, die jemand anderes angefordert hat. Deine Beans-Wertung: { $rating }.
       *[other] 📈 Dein Programm hat { $count } gewertete Partien gespielt, die andere angefordert haben. Deine Beans-Wertung: { $rating }.
    }
booking-news-direct = Auf { $server } · Höchstens eine solche Nachricht am Tag. `/settings` schaltet DMs ab, und `/beans withdraw` entfernt dein Programm.

## /beans withdraw

booking-withdrawn = Dein Programm ist zurückgezogen, und niemand kann mehr eine Partie dagegen anfordern. Deine Wertung bleibt. Hier ist die Datei, die du mit `/beans submit` wieder einreichen kannst.
booking-withdrawn-booked =
    { $count ->
        [one] Die schon vorgemerkte Partie spielt es noch, und sie zählt wie üblich.
       *[other] Die { $count } schon vorgemerkten Partien spielt es noch, und sie zählen wie üblich.
    }
booking-withdrawn-contest = Ein laufender Wettbewerb geht mit seiner eigenen Kopie weiter, außer du verlässt ihn mit `/tournament withdraw`. Für einen, der noch nicht begonnen hat, reiche vor dem Start ein Programm ein.
booking-withdraw-nothing = Du hast auf diesem Server kein Programm, also gibt es nichts zurückzuziehen.
booking-withdraw-on-trial = Deine letzte Datei ist noch im Probelauf. Zieh sie zurück, wenn du die Antwort hast.

## The rules

summary = Schreib ein Programm, dessen Volk die meisten Bohnen erntet.
rules =
    ## Beans
    Du schreibst ein JavaScript-Programm. Es steuert deine acht Kugeln 1000 Runden lang über eine Inselwelt, ganz ohne deine Hilfe. Das Volk mit den meisten Bohnen in seinen Brunnen gewinnt.

    - Eine Kugel tut pro Runde eine Sache: fliegen, ernten, pflanzen, Bohnen abgeben oder eine Nachricht senden. Jede hat ihren eigenen Speicher und sieht nur ihre Umgebung.
    - Bohnen wachsen in Watte. Die wilden gehen aus, also pflanze eigene, in Watte, die feucht, aber nicht überflutet ist.
    - Ein Brunnen gehört für immer dem Volk, das zuerst eine Bohne hineinlegt.
    - Kugeln können Würfel tragen und so graben, bewässern, Rivalen begraben oder mit ihnen davonfliegen. Fliegen kostet Energie; eine Rast am Boden bringt sie zurück.

    {"**"}So machst du mit**
    1. `/beans starter` gibt dir ein lauffähiges Programm und die dokumentierte API.
    2. `/beans submit` reicht deine Version privat ein.
    3. `/beans match` lässt sie gegen das Haus oder die genannten Mitglieder spielen und postet den Film.
rules-picture-title = Dein Programm lenkt die Kugeln
rules-picture-you = Du
rules-picture-rival = Rivale
rules-picture-plant = Säe in feuchte Watte
rules-picture-harvest = Ernte reife Bohnen
rules-picture-deliver = Fülle deine Brunnen
rules-picture-alt-text = Eine Insel von oben, auf der die Kugeln zweier Programme zwischen Feldern und Brunnen fliegen. Sie säen in feuchte Watte, ernten die reifen Bohnen und füllen ihre Brunnen. Wer die meisten Bohnen hat, gewinnt.

## The film and the chart

film-turn = Runde { $turn }/{ $turns }
film-people = Volk { $letter }
film-rainy = Regen
film-dry = Trocken
film-wins = gewinnt!
film-draw = Remis
film-shared = { $letters } teilen sich Platz 1
film-chart = Bohnen in den Brunnen
film-turns = Runde
film-seed = Seed: { $seed }
film-key-sphere = Kugel
film-key-well = Brunnen
film-key-cotton = Watte
film-key-growing = Wächst
film-key-ripe = Reif

## The notes in a program’s log

log-full = Das Log ist voll ({ $lines } Zeilen oder { $characters } Zeichen): Es folgen nur noch Fehler.
log-errors-left-out = Fehler nach den ersten { $count } werden ausgelassen.
log-fault = { $place }: { $detail }
log-start = Beim Start
log-turn = Runde { $turn }
log-sphere = Kugel { $sphere }
log-line = Zeile { $line }
log-inert = { $fault }. Ab hier tut das Volk nichts mehr.
log-missing-function = Das Programm muss { $name }() definieren
log-over-budget = Das Programm hat seine { $steps } Schritte pro Runde und seine Reserve von { $reserve } aufgebraucht
log-out-of-memory = Das Programm hat seine { $mebibytes } MiB Speicher aufgebraucht
log-out-of-time = Die Uhr hat das Programm gestoppt: Es verbringt zu viel Zeit in eingebauten Funktionen
log-crash = Der Interpreter ist abgestürzt ({ $error })
