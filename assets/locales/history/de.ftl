about = Zeig frühere Partien und geh eine Zug für Zug durch
about-player = Wessen Partien (Standard: deine)
about-game = Nur die Partien dieses Spiels
about-match = Eine frühere Partie: Gib ein Spiel, einen Gegner, ein Datum wie 2026-03-14 oder ihre ID ein
in-help = `/history` zeigt frühere Partien Zug für Zug.

## The list

heading-own = 📜 **Deine Partien**
heading-other = 📜 **Partien von** { $who }
empty-own = Du hast auf diesem Server keine gespeicherte Partie. `/help` zeigt die Spiele.
empty-game = Du hast auf diesem Server keine gespeicherte Partie { $game }. `/history` zeigt alle deine Partien.
empty-other = Hier gibt es keine beendete Partie, die du sehen darfst.
empty-page = Es gibt keine ältere Partie.
choose = Eine Partie durchgehen
newest = Neueste
newer = Neuere
older = Ältere
against = gegen { $names }
alone = allein
won = Gewonnen
lost = Verloren
drawn = Remis
placed = Platz { $rank } von { $players }
no-result = Kein Ergebnis
kind-daily = Tagesrunde
kind-practice = Übung
kind-private = privat
kind-tournament = Turnier
kind-unloaded = nicht installiert
unloaded-note = Ein Spiel mit dem Vermerk „nicht installiert“ wurde von diesem Bot entfernt. Seine Partien lassen sich wieder öffnen, sobald der Betreiber es zurückholt.

## Refusals

no-such-match = Eine solche beendete Partie gibt es auf diesem Server nicht, oder nur ihre Spieler dürfen sie sehen. Wähle einen der Vorschläge oder schau in `/history`.
several-matches = Darauf passen mehrere deiner Partien. Wähle einen der Vorschläge oder schau in `/history`.
unloaded = Diese Partie gehört zu **{ $game }**, das auf diesem Bot nicht mehr installiert ist. Ich kann nur ihr Ergebnis zeigen. Bitte den Betreiber des Bots, das Spiel zurückzuholen.

## The viewer

step = **Schritt { $step } von { $steps }**
start = Die Startstellung.
own-move = Dein Zug: { $move }
left = { $who } hat die Partie verlassen.
taken-back = { $who } hat den letzten Zug zurückgenommen.
end-resigned = { $who } hat aufgegeben.
end-agreed = Die Spieler haben sich auf ein Remis geeinigt.
end-claimed = Zeit überschritten: { $who }.
end-forfeit = Kampflos verloren: { $who }.
end-withdrew = Aus dem Turnier ausgestiegen: { $who }.
end-closed = Die Partie wurde geschlossen.
end-abandoned = Die Partie wurde nicht weitergespielt.
end-rules = Die Partie ist vorbei.
no-moves = Die Züge dieser Partie passen nicht mehr zu den Spielregeln, deshalb siehst du nur die letzte Stellung.
side-own = Deine Sicht
side-spectator = Aus Zuschauersicht
match-id = Partie { $id }
first = Anfang
previous = Zurück
next = Weiter
last = Ende
back = { $count } zurück
forward = { $count } vor
as-text = Als Text
as-picture = Als Bild
replay-public = Wiederholung posten
replay-private = Wiederholung
export = Export

## Replay and export

replay-kept-private = Nicht alle dürfen diese Partie sehen, deshalb wird ihre Wiederholung hier nicht gepostet.
moves-file-empty = Es wurde kein Zug gespielt.
