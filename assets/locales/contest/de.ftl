variant-standard = Kleine Karte, { $turns } Runden
variant-short = Kurz: kleine Karte, { $turns } Runden
variant-medium = Mittlere Karte, { $turns } Runden
variant-full = Große Karte, { $turns } Runden
all-pairs = Jeder gegen jeden, von beiden Seiten

## The sign-up

how-to-enter = Zum Mitmachen reiche mit { $submit } ein Programm ein und tippe dann auf **Mitmachen**. { $starter } gibt dir eines als Grundlage.
collected-long = 📦 Die Turnierleitung, { $who }, bekommt am Ende eine Kopie deines Programms. Niemand sonst kann es lesen.
collected-short = 📦 { $who } bekommt eine Kopie jedes Programms
not-collected = 🔒 Niemand sonst kann dein Programm lesen, auch nicht die Turnierleitung.
small-print = Du kannst dein Programm bis zum Start ersetzen, dann wird es eingefroren. Danach spielt der Bot alle Partien von selbst.

## Under way, and at the end

progress = { $played } von { $matches } Partien gespielt
filming = Alle Partien sind gespielt. Die besten zwei werden gefilmt…
cancelled = Er wurde nach { $played } von { $matches } Partien abgebrochen, ohne Sieger.
left-out =
    { $count ->
        [one] { $count } Mitglied hatte beim Start kein Programm und ist nicht dabei.
       *[other] { $count } Mitglieder hatten beim Start kein Programm und sind nicht dabei.
    }
seeds-secret = Die Seeds bleiben bis zum Ende geheim.
seeds =
    { $rounds ->
        [one] So wiederholst du eine Partie mit ihren beiden Programmen:
       *[other] So wiederholst du eine Partie mit ihren beiden Programmen (für spätere Runden `r2` bis `r{ $rounds }` statt `r1`):
    }
film-alt = Ein Film einer Partie der besten zwei: { $first } holt { $firstScore }, { $second } holt { $secondScore }.
button-logs = Meine Logs
button-entries = Beiträge (Turnierleitung)

## Private answers

program-needed = Du brauchst erst ein Programm. Reiche mit { $submit } eines ein und tippe dann wieder auf **Mitmachen**. { $starter } gibt dir eines als Grundlage.
joined = ✅ Du bist dabei. Es spielt das letzte Programm, das du vor dem Start mit { $submit } einreichst.
no-format = In einem Wettbewerb spielt jeder gegen jeden, von beiden Seiten. Lass `format` also weg.
no-pace = Programme spielen von selbst, lass `pace` also weg. `variant` bestimmt Karte und Rundenzahl, `starts` die Frist für Beiträge.
no-thread = Ein Wettbewerb gehört zu einem Kanal. Erstelle ihn also dort und nicht in einem Thread.
cannot-post = Ein Wettbewerb postet hier von selbst. Dafür brauche ich meinen Bot-Nutzer auf dem Server, mit „Nachrichten senden“ in diesem Kanal.
exported = Hier ist der Wettbewerb, für eine Tabellenkalkulation.
your-logs = Hier sind deine Logs aus allen Partien und dein Programm, wie es eingefroren wurde.
no-logs = Du hattest in diesem Wettbewerb kein Programm und hast deshalb keine Logs.
expired = Logs und Programme eines Wettbewerbs werden { $days } Tage aufbewahrt, und diese sind gelöscht.
entries = Hier sind die Beiträge, wie sie eingefroren wurden. Ihre Namen passen zu den Befehlen in `matches.csv`.
no-entries = Es ist kein Beitrag mehr da. Sie werden { $days } Tage aufbewahrt, und wer aussteigt, nimmt den eigenen mit.
organiser-only = Die Beiträge bekommt nur, wer diesen Wettbewerb erstellt hat.

## The files

log-heading = Runde { $round }: { $first } gegen { $second }
log-cut = […] Die Mitte dieses Logs ist ausgelassen.
note-unplayed = nicht gespielt
note-forfeit = kampflos
note-failed = konnte nicht gespielt werden
note-stopped = einem Programm ging die Zeit aus, eine Wiederholung kann abweichen
note-draw = Remis
csv-round = Runde
csv-first = Erster
csv-second = Zweiter
csv-first-score = Punkte des Ersten
csv-second-score = Punkte des Zweiten
csv-winner = Sieger
csv-note = Anmerkung
csv-seed = Seed
csv-command = Befehl
