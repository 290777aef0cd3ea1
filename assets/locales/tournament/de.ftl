title = Turnier: { $game }
title-of-contest = Wettbewerb: { $game }
format-knockout = K.-o.-System
format-round-robin = Jeder gegen jeden
format-swiss = Schweizer System
starts-at = Es geht { $when } los.
starts-by-hand = Es geht los, wenn die Turnierleitung `/tournament start` eingibt, sonst { $when }.
nobody-yet = Noch ist niemand dabei. Mach den Anfang!
entrants = Dabei ({ $count } von { $most } Plätzen): { $names }
small-print = Jede Partie bekommt einen Thread, und du wirst dort gerufen. Verpasst du eine Frist, verlierst du bald kampflos, auch wenn `/settings away` an ist.
count = { $count } Spieler
under-way = läuft
round =
    { $count ->
        [one] Runde { $round } von { $rounds }: { $count } Partie läuft.
       *[other] Runde { $round } von { $rounds }: { $count } Partien laufen.
    }
won =
    { $count ->
        [one] 🥇 { $who } gewinnt das Turnier. Gut gespielt, alle zusammen!
       *[other] 🥇 { $who } teilen sich den Sieg. Gut gespielt, alle zusammen!
    }
won-by-many = 🥇 { $who } und { $more } weitere teilen sich den Sieg. Gut gespielt, alle zusammen!
game-missing = Es ruht, bis der Betreiber des Bots das Spiel zurückholt. Solange läuft keine Uhr.
no-winner = Das Turnier ist vorbei, und niemand war mehr da, um es zu gewinnen.
see-below = 🏆 **{ $title }**: Der neueste Stand steht weiter unten.
cancelled = 🏆 **{ $title }** ist abgesagt.
cancelled-midway = Es ist abgebrochen, ohne Sieger. Begonnene Partien gehen als normale Partien weiter.
too-few = 🏆 **{ $title }** fällt aus: Weniger als zwei Mitglieder haben sich angemeldet.
no-threads = 🏆 **{ $title }**: Discord lässt mich keinen Thread öffnen, deshalb laufen die Partien nacheinander in diesem Kanal. Ein Moderator kann mir „Öffentliche Threads erstellen“ erlauben oder einige Threads schließen. Ich versuche es jede Stunde wieder.

## Buttons

button-join = Mitmachen
button-leave = Verlassen
button-learn = Lernen
button-mine = Wo stehe ich?
button-text = Als Text
button-withdraw = Aussteigen
button-cancel = Turnier absagen
button-keep = Nichts ändern

## Private answers

joined = ✅ Du bist dabei. Ich rufe dich, wenn deine erste Partie beginnt.
joined-without-pings = ✅ Du bist dabei. Deine Pings sind aus, du könntest also eine Partie verpassen und kampflos verlieren. `/settings pings:True` schaltet sie ein.
your-match = Deine Partie: { $where }
left = Du hast das Turnier verlassen.
withdrawn = Erledigt: aus dem Turnier genommen.
ask-withdraw = { $who } aus dem Turnier nehmen? Eine laufende Partie ist dann verloren, und es gibt kein Zurück.
ask-cancel = Dieses Turnier absagen? Es hat dann keinen Sieger. Begonnene Partien gehen als normale Partien weiter.
ask-withdraw-program = { $who } aus dem Wettbewerb nehmen? Alle Partien des Programms gelten dann als kampflos verloren, auch die schon gespielten, und es gibt kein Zurück.
ask-cancel-contest = Diesen Wettbewerb absagen? Er hat dann keinen Sieger, es wird nicht weitergespielt, und niemand bekommt die Beiträge.
you-started = Das Turnier hat begonnen.
you-cancelled = Das Turnier ist abgesagt.
never-started = Dieses Turnier wurde vor dem Start abgesagt und hat deshalb keine Tabelle.
exported = Hier ist das Turnier, für eine Tabellenkalkulation.
managers-only = Dafür brauchst du „Server verwalten“ oder „Events verwalten“. Nichts wurde geändert.
bad-delay = `starts` erwartet eine Wartezeit von 1 Minute bis { $days } Tagen, etwa `45m`, `1h30` oder `2 Tage`. Lass es weg, um per Befehl zu starten.
long-name = Dieser Name ist zu lang: Das Limit liegt bei { $limit } Zeichen.
bad-variant = Das ist keine Variante dieses Spiels. Wähle { LIST($names, type: "disjunction") }.
nothing-to-collect = `collect` ist für einen Wettbewerb von Programmen. Dieses Spiel spielen Menschen selbst, lass es also weg.
no-variants = Dieses Spiel hat keine Varianten, lass `variant` also weg.
delay-minutes = m min minute minuten
delay-hours = h std stunde stunden
delay-days = t tag tage tagen
delay-weeks = w woche wochen

## Descriptions of commands and options

about-tournament = Veranstalte ein Turnier in diesem Kanal
about-create = Eröffne ein Turnier zum Mitmachen; braucht „Server verwalten“ oder „Events verwalten“
about-format = Wer gegen wen spielt; standardmäßig K.-o.-System
about-name = Wie es heißen soll
about-pace = Die Zeit pro Zug; standardmäßig 1 Tag
about-starts = Eine Wartezeit, etwa 2h oder 3 Tage; ohne sie startest du per Befehl
about-variant = Die Bedingungen der Partien; standardmäßig eine kurze Partie
about-collect = Im Programmierwettbewerb: Du bekommst am Ende die Beiträge, und die Anmeldung sagt das
about-start = Schließ die Anmeldung und starte jetzt
about-standings = Sieh die Tabelle und wo du stehst
about-withdraw = Verlass das Turnier oder nimm als Turnierleitung jemanden heraus
about-player = Wen du herausnimmst; standardmäßig dich selbst
about-cancel = Sag das Turnier ab
about-export = Hol dir Tabelle und Ergebnisse als CSV-Dateien
