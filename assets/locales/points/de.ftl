title = 1000 Punkte
summary = Fahr mit Karten um die Wette bis 1000 und brems deinen Gegner aus.
variant-classic = Rennen bis 1000
help =
    { "**" }Erreiche zuerst 1000 Punkte und brems unterwegs deinen Gegner aus.**
    Du hast 6 geheime Karten. In jedem Zug bekommst du eine siebte und verwendest eine davon.

    { "**" }Pro Zug eine Aktion**
    🚗 **Punkten** mit einer 50 oder 100, wenn du nicht blockiert bist.
    💥 **Angreifen**, um deinen Gegner zu blockieren, wenn er es nicht schon ist. Das geht auch, wenn du selbst blockiert bist.
    ✅ **Parieren**, um weiterzufahren. Nur die Parade mit der Nummer des Angriffs hilft.
    🗑️ **Abwerfen**: eine beliebige Karte, offen.

    { "**" }Angriffe und ihre Paraden**
    🚦 A1 Rote Ampel → P1 Grüne Ampel
    🛞 A2 Platter Reifen → P2 Ersatzrad
    ⛽ A3 Leerer Tank → P3 Benzin

    Es gibt 73 Karten: dreißig 50er, sechzehn 100er, jeden Angriff 3-mal und jede Parade 6-mal. Sie werden nur einmal ausgeteilt: Ist der Stapel leer, gewinnt der höhere Punktestand.

    { "**" }Mit 3 bis 6 Spielern** gibt es einen Kartensatz für je zwei Spieler, aufgerundet. Du wählst, wen du angreifst, und die Punkte bestimmen die Plätze. Die Option `players` eröffnet einen Tisch.

    Beginne mit `/points challenge`, tippe dann auf **Spielen** und auf den Button einer Karte. Die 🗑️-Buttons werfen ab, und ein Zug, der die Partie beenden würde, nennt das Ergebnis.

## Commands

description = Spiel 1000 Punkte: ein Kartenrennen, bei dem du deinen Gegner ausbremsen kannst
command-challenge = Fordere jemanden zu einem Rennen bis 1000 Punkte heraus
command-play = Spiel eine Karte: Punkte, greif an oder pariere einen Angriff
command-discard = Wirf eine Karte offen ab; das kostet deinen Zug
option-card = Eine Karte aus deiner Hand: 50, 100, ein Angriff (A1 bis A3) oder eine Parade (P1 bis P3)
option-target = Wen du angreifst, falls du die Wahl hast: der Name oder der Buchstabe auf dem Auto
level-racer = Raser
level-spoiler = Bremser
level-hard = Schwer

## Cards

card-50 = 50 Punkte
card-100 = 100 Punkte
card-a1 = Rote Ampel
card-p1 = Grüne Ampel
card-a2 = Platter Reifen
card-p2 = Ersatzrad
card-a3 = Leerer Tank
card-p3 = Benzin
nicknames-50 = fünfzig, fuenfzig
nicknames-100 = hundert, einhundert
nicknames-a1 = rot, stopp, halt
nicknames-p1 = grün, gruen, gruene ampel
nicknames-a2 = platt, platten, plattfuß, reifenpanne
nicknames-p2 = ersatzreifen, reserverad, rad
nicknames-a3 = leer, tank leer, kein benzin
nicknames-p3 = sprit, tanken, treibstoff
typed-units = p, pkt, punkt, punkte, km
typed-attack = angriff
typed-parry = parade

## News and hints

opening = Das Rennen läuft! Wer zuerst 1000 hat, gewinnt.
played-score = { $name } holt { $card } und steht jetzt bei { $total }.
played-attack = { $name } blockiert { $rival } mit { $card }.
played-parry = { $name } fährt dank { $card } weiter.
played-discard = { $name } wirft { $card } ab.
finished = 🏁 1000 Punkte erreicht!
deck-out = 🏁 Der Stapel ist leer: Die Punkte entscheiden.
countdown =
    { $turns ->
        [1] ⏳ Der Stapel ist leer: Das ist der letzte Zug.
       *[other] ⏳ Der Stapel geht zur Neige: insgesamt noch { $turns } Züge.
    }
your-cards = Deine Karten:
drew = Du hast { $card } gezogen.
hint-parry = Du bist blockiert, aber mit { $parry } fährst du weiter.
hint-blocked = Du kannst erst wieder punkten, wenn du { $parry } ziehst und spielst.
hint-stranded = Alle Karten { $parry } sind verbraucht: Du kannst nicht mehr punkten.
hint-discard = Keine Karte ist spielbar: Wirf eine ab.
hint-useless = { LIST($cards) } brauchst du nicht mehr: Es ist kein passender Angriff übrig.

## The last move of a game

hint-score-win = Mit { $card } gewinnst du die Partie, { $own }–{ $other }.
hint-score-draw = Das ist der letzte Zug: Mit { $card } endet die Partie remis, { $own }–{ $other }.
hint-last-win = Das ist der letzte Zug: Was du auch spielst, du gewinnst { $own }–{ $other }.
hint-last-draw = Das ist der letzte Zug: Was du auch spielst, es endet remis, { $own }–{ $other }.
hint-last-loss = Das ist der letzte Zug, und keine Karte holt deinen Gegner ein.
ends-win = Das beendet die Partie: Du gewinnst { $own }–{ $other }.
ends-draw = Das beendet die Partie mit einem Remis, { $own }–{ $other }.
ends-loss = Das beendet die Partie: Du verlierst { $own }–{ $other }.
result-win = Sieg { $own }–{ $other }
result-draw = Remis { $own }–{ $other }
result-loss = Niederlage { $own }–{ $other }

## A move to confirm, and the reason for a hint

preview-score = Du holst { $card } und kommst auf { $total }.
preview-attack = Du blockierst { $rival } mit { $card }.
preview-parry = Du fährst dank { $card } weiter.
preview-discard = Du wirfst { $card } offen ab.
reason-score = Danach fehlen dir noch { $left } Punkte bis zum Ziel.
reason-parry = Du kannst erst punkten, wenn du den Angriff aufhebst.
reason-attack = Dein Gegner kann erst nach { $parry } wieder punkten.
reason-attack-for-good = Alle Karten { $parry } sind verbraucht, dein Gegner punktet also nie wieder.
reason-useless = Für diese Parade ist kein Angriff mehr übrig.
reason-spare = Du hast diese Karte noch einmal.
reason-wait = So behältst du deine anderen Karten für später.
reason-stuck = Keine Karte ist spielbar, also muss eine weg.

## The position in words

deck =
    { $cards ->
        [one] noch { $cards } Karte im Stapel
       *[other] noch { $cards } Karten im Stapel
    }
standing =
    { $name }: { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    }.
standing-blocked =
    { $name }: { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    }, blockiert durch { $attack }, braucht { $parry }.
to-move = { $name } ist am Zug.
over = Die Partie ist vorbei.
seen = Bisher gespielt oder abgeworfen: { $counts }.
history = Züge:
playable = Jetzt spielbar: { $cards }.

## Moves on offer

offer-score = { $points } holen: Du kommst auf { $total }
offer-play = { $card } spielen
offer-attack = { $card }: Gegner blockieren
offer-parry = { $card }: weiterfahren
offer-discard = Abwerfen: { $card }
button-discard = Eine Karte abwerfen:
button-or-discard = Oder eine Karte abwerfen:

## Why a move is refused

refusal-over = Diese Partie ist vorbei. Beginne eine neue mit `/points challenge`.
refusal-not-your-turn = Du bist noch nicht dran. `/hand` zeigt dir solange deine Karten.
refusal-unreadable = Diese Karte kenne ich nicht. Gib `50`, `100`, `A1` bis `A3`, `P1` bis `P3` oder einen Namen wie `Ersatzrad` ein.
refusal-not-held = Du hast keine Karte { $card }. Du hast { $hand }.
refusal-wrong-action = Mit { $card } geht das nicht.
refusal-nothing-to-parry = Du bist nicht blockiert, also hat { $card } nichts aufzuheben.
refusal-blocked = Du kannst nicht punkten, solange dich { $attack } blockiert. Dagegen hilft nur { $parry }.
refusal-already-blocked = Dein Gegner ist schon durch { $attack } blockiert, und Angriffe lassen sich nicht stapeln.
refusal-all-blocked = Alle Gegner sind schon blockiert, und Angriffe lassen sich nicht stapeln.
refusal-needs-target = Du kannst mehrere Gegner angreifen: Wähle einen mit `target`.
refusal-unknown-target = Ich weiß nicht, wen du meinst. Wähle ein `target` aus der Liste oder gib den Buchstaben auf dem Auto ein.
refusal-own-target = Du kannst dich nicht selbst angreifen.
refusal-target-left = Dieser Gegner hat das Rennen verlassen.
refusal-target-blocked = Dieser Gegner ist schon durch { $attack } blockiert, und Angriffe lassen sich nicht stapeln.
refusal-takes-no-target = { $card } braucht hier kein `target`.
refusal-wrong-parry = { $card } hilft nicht gegen { $attack }: Du brauchst { $parry }.
advice-play = Du kannst { LIST($commands, type: "disjunction") } nutzen, sonst `/points discard`.
advice-discard = Keine deiner Karten ist spielbar: Nutze `/points discard`.

## With three to six players

rank = Platz { $rank }
table-result-win = du gewinnst
table-result-draw = du teilst Platz 1
table-result-loss = du belegst { $rank }
table-ends = Das beendet die Partie, und { $result }.
table-hint-score = Mit { $card } endet die Partie, und { $result }.
table-hint-last = Das ist der letzte Zug: Was du auch spielst, { $result }.
played-left = { $name } verlässt das Rennen.
standing-left = { $name }: ausgestiegen.
standing-needs = { $name }: { $total }, blockiert, braucht { $parry }.
standing-ranked = { $name }: { $rank }, mit { $total }.
offer-attack-any = { $card }: einen Gegner blockieren
offer-attack-car = { $card }: Auto { $letter } blockieren
offer-target = { $name }, bei { $total }
button-target = { $card } spielen gegen:
button-back = Zurück zu deinen Karten
advice-targets = Das Ziel kann { LIST($targets, type: "disjunction") } sein.
picture-you = Du
picture-left = Ausgestiegen
picture-target = Angriff
picture-shared = Geteilter Sieg

## In the picture

picture-points = Pkt.
picture-to-play = Am Zug
picture-to-go = noch { $points }
picture-arrived = Im Ziel!
picture-blocked = Blockiert
picture-needs = braucht { $parry }
picture-deck =
    { $cards ->
        [one] Karte
       *[other] Karten
    }
picture-last-turn = Letzter Zug!
picture-start = Wer zuerst 1000 hat, siegt
picture-did-score = punktet
picture-did-attack = attackiert
picture-did-parry = pariert
picture-did-discard = wirft ab
picture-draw = Remis
picture-no-result = Kein Ergebnis
picture-legend = Angriffe und ihre Paraden
picture-seen = schon gesehen
picture-your-cards = Deine Karten
picture-drawn = Neu
picture-unplayable = nur abwerfen
picture-play = Spielen
picture-discard = Abwerfen
picture-share = { $seen } von { $copies }

## In the help picture

picture-help-turn = Spiel eine Karte oder wirf eine ab
picture-help-block = Ein Angriff hindert am Punkten
picture-help-lift = Die Parade gleicher Nummer hebt ihn auf
picture-help-end = Stapel leer? Wer mehr Punkte hat, gewinnt.
help-alt-text = Zwei Autos fahren mit Karten zu 50 und 100 Punkten um die Wette bis 1000. Eines wird von einem Angriff gestoppt. Gegen A1 Rote Ampel hilft P1 Grüne Ampel, gegen A2 Platter Reifen P2 Ersatzrad und gegen A3 Leerer Tank P3 Benzin. Ist der Stapel leer, gewinnt der höhere Punktestand.

## Lessons

lesson-score-task = Das erste Auto bei 1000 gewinnt: Geh mit deiner höchsten Karte in Führung.
lesson-score-done = Du führst mit 200 zu 150. In jedem Zug ziehst du eine Karte und verwendest eine.
lesson-score-retry = Nicht ganz: Nur die 100 bringt dich nach vorn. Ihr Button steht in der obersten Reihe.
lesson-parry-task = Ein platter Reifen hindert dich am Punkten: Spiel die Parade mit derselben Nummer.
lesson-parry-done = Weiter geht die Fahrt! P1 hebt A1 auf, P2 hebt A2 auf und P3 hebt A3 auf.
lesson-parry-retry = Du säßest weiter fest. Der Angriff ist A2, also spiel P2 und heb dir die 🗑️-Buttons für später auf.
lesson-discard-task = Du bist blockiert und kannst nichts spielen: Wirf die Parade ab, deren drei Angriffe alle schon zu sehen waren.
lesson-discard-done = Gut erkannt: Alle A3 sind weg, also brauchst du P3 nie mehr. Die weißen Punkte zählen die gesehenen Karten.
lesson-discard-retry = Diese Karte kann noch nützen. Such den Angriff mit drei weißen Punkten und wirf seine Parade ab.
lesson-attack-task = Deinem Gegner fehlen nur noch 100 Punkte bis zum Ziel: Stopp ihn mit einem Angriff.
lesson-attack-done = An der roten Ampel gestoppt! Er kann erst nach P1 wieder punkten.
lesson-attack-retry = Dann würde er mit einer 100 gewinnen. Probier deine rote Karte, A1.
lesson-win-task = Ihr steht beide bei 900: Fahr zuerst über die Ziellinie.
lesson-win-done = 1000 Punkte: Du gewinnst! Ist der Stapel vorher leer, gewinnt der höhere Punktestand.
lesson-win-retry = So knapp! Du brauchst 100 Punkte, und der Button mit 🏁 bringt sie.

## The review

review-target = Dieser Gegner war die größere Gefahr für dich.
review-keep = Es wäre nützlicher gewesen, { $card } zu behalten.
review-keep-parry = { $card } zu behalten hätte sich gelohnt: { $attack } konnte dich noch stoppen.
