about-profile = Sieh Wertungen, Bilanz und Trophäen eines Mitglieds
about-player = Wessen Profil; ohne Angabe dein eigenes
about-text = Als Text statt als Bild zeigen
about-share = Für alle in diesem Kanal posten
bot = Bots haben kein Profil. Wähle ein Mitglied, oder lass `player` weg für dein eigenes.
empty-own = Dein Profil beginnt mit deiner ersten beendeten Partie auf diesem Server; private Übungspartien zählen nicht. Fordere jemanden mit { $command } heraus oder sieh dir mit `/help` alle Spiele an.
empty-other = { $name } hat auf diesem Server noch keine Partie beendet. Mach den Anfang, mit { $command }.

## The profile

heading = Profil von { $name }
matches = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
column-wins = { $count ->
        [one] Sieg
       *[other] Siege
    }
column-draws = Remis
column-losses = verloren
record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
    .short = { $wins } S · { $draws } R · { $losses } N
head-to-head = { $name } gegen { $asker }: { $record }
face-to-face = Direktvergleich{ $draws ->
        [0] { "" }
       *[other] , mit { $draws } Remis
    }
rating = Wertung { $points }, Bestwert { $best } ({ $curve })
best = max. { $best }
against-people = gegen Menschen: { $record }
    .short = Menschen
against-computer = gegen den Computer: { $record }
    .short = Computer
against-solo = allein: { $record }
    .short = Allein
against-asker = gegen { $asker }: { $record }
    .short = vs. { $asker }
more-games = { $count ->
        [one] und { $count } weiteres Spiel
       *[other] und { $count } weitere Spiele
    }

## Trophies

trophies = Trophäen
firsts = { $count } × Platz 1
seconds = { $count } × Platz 2
winner = Platz 1
runner-up = Platz 2
unnamed = Turnier
trophy-details = { $game } · { $count } Spieler · { $date }

## /privacy export

export-part = Teil { $part } deiner Daten. Weitere folgen.
export-last-part = Teil { $part } von { $part }. Jeder Teil ergibt entpackt eine eigene JSON-Datei.
export-under-way = Dein Export wird noch erstellt. Warte auf die letzte Datei, bevor du wieder fragst.
