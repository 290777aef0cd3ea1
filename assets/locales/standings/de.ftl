format-knockout = K.-o.-System
format-round-robin = Jeder gegen jeden
format-swiss = Schweizer System
format-contest = Wettbewerb
summary = { $format } · { $count } Spieler · { $stage }
stage-open = nicht begonnen
stage-running = Runde { $round } von { $rounds }
stage-over = beendet
stage-cancelled = abgesagt
winners = { $count ->
        [one] Sieg: { LIST($names) }
       *[other] Geteilter Sieg: { LIST($names) }
    }
many-winners = { $count } Spieler teilen sich Platz 1

## A table

column-player = Spieler
column-points = Pkt.
column-record = S-R-N
tie-break-buchholz = Buchholz
    .short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-head-to-head = Direktvergleich
    .short = DV
tie-break-wins = Siege
    .short = S
tie-break-score = Gesamtpunkte
    .short = GP
tie-break-key = { $short }: { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } Pkt. ({ $wins } S, { $draws } R, { $losses } N)
withdrawn = { $name } (ausgestiegen)
players-left-out = { $count ->
        [one] { $count } weiterer Spieler wird nicht gezeigt
       *[other] { $count } weitere Spieler werden nicht gezeigt
    }
struck-key = Durchgestrichen: ausgestiegen

## A bracket

round = Runde { $round }
quarter-finals = Viertelfinale
semi-finals = Halbfinale
final = Finale
bye = Freilos
part = Teil { $part } von { $parts }, Runden { $from } bis { $to } von { $rounds }
latest-rounds = Runden vor Runde { $from } werden nicht gezeigt
pairing-open = { $first } spielt gegen { $second }
pairing-bye = { $first } hat ein Freilos
pairing-won = { $winner } gewinnt gegen { $loser }
pairing-forfeit = { $winner } gewinnt kampflos gegen { $loser }
pairing-neither = { $first } und { $second } scheiden beide aus
pairings-left-out = { $count ->
        [one] { $count } weitere Paarung wird nicht gezeigt
       *[other] { $count } weitere Paarungen werden nicht gezeigt
    }

## The export

csv-place = Platz
csv-name = Name
csv-username = Benutzername
csv-seed = Setzplatz
csv-entry = Beitrag
csv-points = Punkte
csv-draws = Remis
csv-losses = Niederlagen
csv-withdrawn = Ausgestiegen
csv-round = Runde
csv-pairing = Paarung
csv-first = Zieht zuerst
csv-second = Zieht danach
csv-result = Ergebnis
csv-winner = Sieger
csv-forfeit = Kampflos
csv-replays = Remispartien
csv-yes = ja
result-open = nicht beendet
result-bye = Freilos
result-won = Sieg
result-draw = Remis
result-neither = beide verlieren
