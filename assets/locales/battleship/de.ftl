title = Schiffe versenken
summary = Verstecke fünf Schiffe und versenke zuerst die andere Flotte.
variant-classic = Klassisch
help =
    {"**"}Versenke die fünf versteckten Schiffe, bevor deine gefunden werden.**

    {"**"}Stell deine Flotte auf**
    Das tut ihr gleichzeitig und geheim. Du hast einen Flugzeugträger (5 Felder), ein Schlachtschiff (4), zwei Kreuzer (3) und einen Zerstörer (2). Schiffe liegen waagerecht oder senkrecht. Sie dürfen sich berühren, aber nicht überlappen.
    Tippe auf **Spielen** und dann auf 🎲 für eine zufällige Flotte, oder nenne beide Enden jedes Schiffs: `/battleship place from:C3 to:C7`. Du kannst neu anfangen, bis du auf **Bereit** tippst.

    {"**"}Schießt abwechselnd**
    Wer herausfordert, beginnt; eine Revanche tauscht die Seiten. Tippe auf **Spielen**, einen Bereich und dann ein Feld, oder gib `/battleship fire at:B7` ein. Nach einem Treffer schießen die 🎯-Buttons daneben, und 🏁 markiert einen Schuss, der gewinnen kann.
    🌊 **Wasser**: Dort ist nichts.
    💥 **Treffer**: Dort liegt ein Schiff. Einen Extraschuss gibt es nicht.
    ☠️ **Versenkt**: Das war das letzte Feld eines Schiffs. Welches es war, erfährst du nur, wenn die Herausforderung `name-sunk` eingeschaltet hat.

    Am Ende werden beide Flotten gezeigt. Beginne mit `/battleship challenge`; mit einem `level` spielst du gegen den Computer.
terms-named = Versenkte Schiffe werden genannt
terms-unnamed = Versenkte Schiffe werden nicht genannt

## Commands

description = Spiel Schiffe versenken: Verstecke deine Flotte und versenke die andere
command-challenge = Fordere jemanden zu Schiffe versenken heraus
command-place = Setze heimlich ein Schiff, indem du seine beiden Enden nennst
command-random = Setze die übrigen Schiffe zufällig, oder lose eine neue Flotte aus, wenn alle stehen
command-clear = Nimm deine Schiffe vom Raster und fang neu an
command-ready = Bestätige deine Flotte; die Schlacht beginnt, wenn beide bestätigt sind
command-fire = Schieß auf ein Feld
option-name-sunk = Nennt das versenkte Schiff; standardmäßig aus
option-from = Ein Ende des Schiffs, etwa C3
option-to = Das andere Ende, in derselben Reihe oder Spalte, etwa C7
option-at = Das Feld, auf das du schießt, etwa B7

## Ships

ship-name =
    { $length ->
        [5] Flugzeugträger
        [4] Schlachtschiff
        [3] Kreuzer
       *[2] Zerstörer
    }
ship-with-length = { $ship } ({ $length })

## Buttons and menus

move-place = { $ship } ({ $length }) von { $from } bis { $to }
move-random = Zufällig setzen
move-random-rest = Den Rest zufällig
move-reshuffle = Neue Zufallsflotte
move-clear = Neu anfangen
move-ready = Bereit
move-fire = Feuer
move-fire-beside = Neben einen Treffer schießen
move-fire-to-win = Feuer: Ein Treffer hier gewinnt die Partie
menu-first-end = Erstes Ende eines Schiffs
menu-other-end = Von { $from } bis…
button-back = Zurück

## Placing the ships

placing = Die Flotten werden heimlich aufgestellt.
to-place = **Noch zu setzen:** { $ships }
how-to-place = Tippe auf 🎲, um es dem Zufall zu überlassen, oder wähle unten ein Ende eines Schiffs.
choose-other-end = Ein Ende liegt auf **{ $from }**. Wähle jetzt das andere.
confirm = **Deine Flotte ist vollständig.** Bestätige sie mit **Bereit**: Danach lässt sie sich nicht mehr bewegen.
confirmed = ⚓ **Deine Flotte ist bereit.**

## The battle

answer-miss = Wasser.
answer-hit = Treffer!
answer-sunk = Versenkt!
answer-named = { $ship } versenkt!
battle-begins = Beide Flotten stehen. Feuer frei!
no-shot = Es fiel kein Schuss.
over = Die Partie ist vorbei.
to-fire = { $name } ist am Zug.
fired = { $name } schießt auf { $square }: { $answer }
ships-left =
    { $count ->
        [0] Das war das letzte Schiff.
        [one] Noch { $count } Schiff.
       *[other] Noch { $count } Schiffe.
    }
afloat = Schiffe übrig
your-shot = Dein letzter Schuss: { $emoji } **{ $square }**, { $answer }
their-shot = Letzter Schuss des Gegners: { $emoji } **{ $square }**, { $answer }
choose-area = Tippe auf einen Bereich des Rasters und dann auf ein Feld.
choose-square = Tippe auf ein Feld in **{ $area }**, um darauf zu schießen.
one-hit-wins = Noch ein Treffer, und du gewinnst: Das letzte Feld des letzten Schiffs ist { LIST($squares, type: "disjunction") }.
could-win =
    { $count ->
        [one] Dieser Schuss versenkt das letzte Schiff: Du gewinnst.
       *[other] Trifft dieser Schuss, versenkt er das letzte Schiff, und du gewinnst.
    }

## A move to confirm, and the reason for a hint

preview-fire = Du schießt auf **{ $square }**.
preview-ready = Du bestätigst deine Flotte: Danach lässt sie sich nicht mehr bewegen.
preview-clear = Du nimmst alle deine Schiffe vom Raster.
reason-place = Dieses Schiff fehlt noch, und dort passt es hin.
reason-random = Zufällig gesetzte Schiffe folgen keiner Gewohnheit, die sich erraten ließe.
reason-clear = Auf einem leeren Raster kannst du jedes Schiff neu setzen.
reason-ready = Alle fünf Schiffe sind gesetzt.
reason-line = Das verlängert eine Linie von Treffern, und Schiffe sind gerade.
reason-beside = Das Feld liegt neben einem Treffer, dort könnte das Schiff weitergehen.
reason-search =
    { $count ->
        [one] Auf dieses Feld wurde noch nicht geschossen.
       *[other] Das prüft eine Linie von { $count } unbeschossenen Feldern.
    }

## The position in plain words

last-shot = Letzter Schuss: { $square }, { $answer }
fleet = Flotte von { $name }.
fleet-afloat = Flotte von { $name }: { $count } übrig.
fleet-lost = Flotte von { $name }: { $count } übrig; verloren: { $ships }.
ships-at = Schiffe: { $squares }.
marks-miss = Wasser: { $squares }.
marks-hit = Treffer: { $squares }.
marks-sunk = Versenkt auf: { $squares }.
diagram-key = { $miss } Wasser  { $hit } Treffer  { $sunk } versenkt  { $ship } Schiff

## Why a move is refused

refusal-over = Diese Partie ist vorbei. Beginne eine neue mit `/battleship challenge`.
refusal-not-your-turn = Dein Gegner ist mit Schießen dran.
refusal-still-placing = Geschossen wird erst, wenn beide Flotten bereit sind.
refusal-fleet-fixed = Deine Flotte ist bestätigt und lässt sich nicht mehr bewegen.
refusal-fleet-full = Alle 5 Schiffe sind gesetzt.
refusal-nothing-placed = Dein Raster ist schon leer.
refusal-too-many-restarts = Du hast { $count }-mal neu angefangen, öfter geht es nicht.
refusal-bad-square = `{ $option }` muss ein Feld sein: eine Reihe von A bis J und eine Spalte von 1 bis 10, etwa `C7`.
refusal-not-straight = { $from } und { $to } liegen nicht auf einer Linie. Die Enden eines Schiffs müssen in derselben Reihe oder Spalte liegen.
refusal-no-such-ship =
    Kein Schiff ist { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    } lang, beide Enden mitgezählt. Noch zu setzen: { $ships }.
refusal-already-placed = Du hast kein Schiff mit { $length } Feldern mehr. Noch zu setzen: { $ships }.
refusal-overlap = Dein { $ship } liegt schon auf { $square }. Schiffe dürfen sich berühren, aber nicht überlappen.
refusal-fleet-incomplete = Noch zu setzen: { $ships }.
refusal-already-fired = Auf { $square } hast du schon geschossen: { $answer } Du bist weiter dran: Wähle ein anderes Feld.
advice-place = Setze deine Schiffe mit `/battleship place` oder überlass sie `/battleship random`.
advice-confirm-or-clear = Bestätige deine Flotte mit `/battleship ready` oder fang mit `/battleship clear` neu an.
advice-confirm = Bestätige deine Flotte mit `/battleship ready`.
advice-wait-for-fleet = Dein Gegner setzt noch Schiffe. Das Brett meldet, wenn die Schlacht beginnt.
advice-wait-for-shot = Dein Gegner ist mit Schießen dran.
advice-fire = Du bist dran: Nutze `/battleship fire`.

## In the pictures

picture-afloat = übrig
picture-to-fire = Am Zug
picture-draw = Remis
picture-closed = Ohne Ergebnis beendet
picture-placing = Die Flotten werden aufgestellt
picture-open-fire = Feuer frei!
picture-place = Stell deine Flotte auf
picture-other-end = Von { $from } bis wohin?
picture-confirm = Alles gesetzt. Bereit?
picture-ready = Deine Flotte ist bereit
picture-your-fleet = Deine Flotte
picture-your-shots = Deine Schüsse
picture-shots-at = Schüsse auf { $name }
picture-key-miss = Wasser
picture-key-hit = Treffer
picture-key-sunk = Versenkt
picture-key-last = Zuletzt
picture-help-title = Versenke alle fünf Schiffe
picture-help-place = Verstecke deine Flotte
picture-help-fire = Schießt abwechselnd einmal
picture-help-miss = Dort ist nichts.
picture-help-hit = Ein Schiff! Ziele daneben.
picture-help-sunk = Alle seine Felder sind getroffen.
picture-help-alt = Schiffe versenken in zwei Schritten. Verstecke fünf Schiffe mit 5, 4, 3, 3 und 2 Feldern waagerecht oder senkrecht auf deinem Raster. Dann schießt ihr abwechselnd: Ein Punkt ist Wasser, eine Explosion ein Treffer und ein Kreuz der Schuss, der ein Schiff versenkt hat.

## Lessons

lesson-place-task = Verstecke zuerst deine fünf Schiffe: Tippe auf 🎲, um alle auf einmal zu setzen.
lesson-place-done = Deine Flotte ist versteckt. In einer Partie kannst du eine neue auslosen oder jedes Schiff selbst setzen und dann auf **Bereit** tippen.
lesson-place-retry = So geht es auch, Schiff für Schiff. Probier jetzt aber **Zufällig setzen**.
lesson-fire-task = Schieß im großen Raster auf **E7**: Tippe auf den passenden Bereich und dann auf das Feld.
lesson-fire-done = Treffer! Eine Explosion markiert ein Schiff, ein Punkt leeres Wasser.
lesson-fire-retry = Nicht dieses. Reihe E, Spalte 7 liegt im Bereich ➡️ **D6 – G10**.
lesson-beside-task = Du hast auf E7 ein Schiff getroffen: Such den Rest auf einem Nachbarfeld.
lesson-beside-done = Gut überlegt: Ob Treffer oder Wasser, so findest du heraus, wie das Schiff liegt. Die 🎯-Buttons sparen dir einen Schritt.
lesson-beside-retry = Schiffe liegen waagerecht oder senkrecht. Ziele also direkt über, unter oder neben E7: Jeder 🎯-Button passt.
lesson-line-task = E7 und E8 sind Treffer, E6 ist Wasser: Folge der Linie weiter.
lesson-line-done = Versenkt! Ein Kreuz markiert den Schuss, der ein Schiff versenkt.
lesson-line-retry = Schiffe sind gerade, und dieses scheint in Reihe E zu liegen. Was kommt nach E8?
lesson-win-task = Das letzte Schiff ist auf H9 getroffen, mit Wasser an drei Seiten: Versenke es.
lesson-win-done = Alle fünf versenkt: Du gewinnst! 🏁 markiert immer einen Schuss, der die Partie beenden kann.
lesson-win-retry = Fast geschafft. Nur das Feld unter H9 bleibt übrig: Achte auf 🏁.

## The review

review-summary = Überblick
review-label = Schuss { $turn }
review-verdict-won = Du hast gewonnen.
review-verdict-won-choices = Du hast mehr durch gutes Zielen als durch Glück gewonnen.
review-verdict-won-luck = Du hast mehr durch Glück als durch gutes Zielen gewonnen.
review-verdict-lost = Du hast verloren, doch es lag weder klar am Zielen noch am Pech.
review-verdict-lost-choices = Deine Niederlage lag mehr am Zielen als am Pech.
review-verdict-lost-luck = Deine Niederlage lag mehr am Pech als am Zielen.
review-verdict-early = Die Partie endete, bevor eine Flotte versenkt war.
review-verdict-unfired = Du hast nicht geschossen, also gibt es nichts zu bewerten.
review-clean = Du hast keinen echten Fehler gemacht.
review-costly = Schuss { $turn } ({ $at })
review-mistakes =
    { $count ->
        [one] Dein einziger echter Fehler war { LIST($shots) }.
       *[other] { $count } deiner Schüsse hatten höchstens die halbe Chance eines anderen. Am teuersten waren { LIST($shots) }.
    }
review-method = Jeder Schuss wird nur nach den Antworten bewertet, die du bis dahin hattest, als lägen die Schiffe zufällig. Die Suche nach einem neuen Schiff wird mit anderen Suchschüssen verglichen, denn ein getroffenes Schiff kann warten.
review-percent = { $chance } %
review-part = { $label }: { $value }
review-rates =
    Trefferquote von { $name } bei { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüssen
    }. { $parts }.
review-shot = Dein Schuss { $turn } auf { $at } hatte eine Trefferchance von { $low } %. { $better } hatte { $high } %.
review-why-no-room = Deine früheren Schüsse ließen auf { $at } kaum noch Platz für ein Schiff.
review-why-finish = Du hattest ein Schiff getroffen, das wohl noch schwamm, und { $better } war sein wahrscheinlichstes Feld.
review-why-search = Die fehlenden Schiffe konnten auf viel mehr Arten über { $better } liegen.
review-lucky = Getroffen hast du trotzdem: Das war Glück.
review-map-alt = Eine Karte mit der Trefferchance auf jedem Feld.
review-map-key = ! dein Schuss  + besser  { $miss } Wasser  { $hit } Treffer  { $sunk } versenkt
review-chart = Deine Trefferchance, Schuss für Schuss
review-fired = Dein Schuss
review-better = Besser
review-key-best = Bestes Feld
review-rate-title = Trefferquote
review-rate-best = Auf den besten Feldern
review-rate-choices = Zielwahl
review-rate-luck = Glück
review-rate-hits = In der Partie
review-map-title = Vor deinem Schuss { $turn }
review-map-caption = Die Trefferchance auf jedem Feld, in %
