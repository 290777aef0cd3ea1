title = Blox
summary = Zieh Figuren mit Karten übers Brett, reiß Türme ab und bau höhere.
help =
    { "**" }Reiß Türme ab, bau höhere und hol die meisten Punkte.**
    Du hast 4 Figuren und 5 geheime Karten. Eine Karte zieht eine Figur genau so weit: ⬇️ S3 sind 3 Felder nach Süden, E steht für Osten. Figuren springen nie. Aus der Reserve kommen sie durch jede Spalte: A von oben mit einer ⬇️-Karte, B von unten mit einer ⬆️-Karte.

    { "**" }Pro Zug eine Aktion**
    💥 **Abreißen**: Lande auf einem Turm, der so hoch ist wie die Phasenzahl, und zahle eine zweite Karte mit dieser Zahl. Pro Etage gibt es einen Punkt und einen Stein. Nicht mit 7 oder mehr Steinen.
    🏗️ **Bauen**: Mach aus einer Figur einen Turm, eine Etage höher als die Phasenzahl. Das kostet so viele Steine und eine Karte mit dieser Zahl und bringt einen Punkt pro Etage. Die Figur kehrt in die Reserve zurück.
    🥊 **Schlagen**: Lande auf einer gegnerischen Figur und schick sie heim, für 1 Punkt.
    📥 **Einsetzen** oder 👣 **Ziehen**, auf ein leeres Feld.
    🔄 **Tauschen**: alle 5 Karten.
    Danach füllst du auf 5 Karten auf.

    { "**" }Drei Phasen**
    In Phase 1 fallen 1er-Türme, in Phase 2 die 2er, in Phase 3 die 3er. Eine Phase endet, wenn höchstens einer ihrer Türme steht. Die Partie endet mit der letzten Phase oder nach 100 Zügen in Folge ohne Bau oder Abriss.

    Beginne mit `/blox challenge`, tippe auf **Spielen** und dann auf den Button deines Zielfelds. Ein rotes **!** markiert deine Figuren, die geschlagen werden können, 🏁 einen Zug, der die Partie beendet. `/learn` zeigt das alles in fünf Minuten, `/blox pause` hebt die Partie auf.

## Commands

description = Spiel Blox: Reiß Türme ab und bau dann höhere
command-challenge = Fordere jemanden zu einer Partie Blox heraus
option-phases = Wie viele Phasen: 1 ist eine kurze Partie, 3 (Standard) eine ganze
option-position = Eine Diagrammdatei als Startstellung, wie von /blox pause; die Partie ist ungewertet
command-add = Setze eine Figur aus deiner Reserve auf ein leeres Feld
command-move = Zieh eine deiner Figuren auf ein leeres Feld
command-knockoff = Lande auf einer gegnerischen Figur und schick sie in die Reserve, für 1 Punkt
command-demolish = Lande auf einem Turm mit der Höhe dieser Phase und nimm seine Steine
command-build = Mach mit deinen Steinen aus einer deiner Figuren einen Turm
command-exchange = Tausche deine 5 Karten gegen neue; das kostet deinen Zug
command-pause = Leg die Partie beiseite und hol dir ihr Diagramm als Datei
option-card = Die Karte, die die Figur zieht, etwa S3 (3 Felder nach Süden); E ist Osten
option-column = Die Spalte, durch die die Figur aufs Brett kommt, von 1 bis 9
option-from = Das Feld deiner Figur, etwa c3, oder x7, um aus der Reserve durch Spalte 7 zu kommen
option-pay = Eine zweite Karte mit der Höhe des Turms; lass sie weg, wenn nur eine passt
option-at = Das Feld der Figur, die zum Turm wird, etwa c3
option-build-card = Eine Karte mit der Höhe des neuen Turms; lass sie weg, wenn nur eine passt

## What players may type

typed-north = nord, norden, oben, hoch
typed-south = süd, süden, sued, sueden, unten, runter
typed-east = o, ost, osten, rechts
typed-west = west, westen, links

## The terms of a challenge

terms-length =
    { $phases ->
        [1] Nur Phase 1
        [2] Phasen 1 und 2
       *[3] Ganze Partie: 3 Phasen
    }
variant =
    { $phases ->
        [1] Kurze Partie (1 Phase)
        [2] Mittlere Partie (2 Phasen)
       *[3] Ganze Partie (3 Phasen)
    }
terms-imported = Beginnt mit einer importierten Stellung in Phase { $phase }: ungewertet
terms-challenger-is-b = Der Herausforderer spielt B, dessen Hand die Datei zeigt
terms-hand-known = ⚠️ Die Datei enthielt die Hand des Gegners (B), der Herausforderer könnte sie also kennen

## News and hints

opening = Los geht’s! Zuerst fallen die { $phase }er-Türme.
new-phase = 🔔 **Phase { $phase }!** Jetzt werden { $phase }er-Türme abgerissen und { $height }er-Türme gebaut.
last-phase-over = 🏁 Die letzte Phase ist vorbei.
quiet-over = 🏁 { $turns } Züge ohne Bau oder Abriss: Die Punkte entscheiden.
countdown =
    ⏳ Die Partie endet in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }, wenn kein Turm gebaut oder abgerissen wird.
your-cards = Deine Karten:
hint-stock-full =
    Mit { $blocks } { $blocks ->
        [one] Stein
       *[other] Steinen
    } kannst du nicht abreißen: Bau erst einen Turm.
hint-only-exchange = Keine dieser Karten ist spielbar: Tausche sie.
hint-best =
    Du kannst in diesem Zug { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } holen.
hint-no-pay = Zum Abreißen brauchst du eine zusätzliche Karte mit der Zahl { $phase }.
hint-unpaid =
    { $towers ->
        [one] Der Turm auf { LIST($squares) } ist in Reichweite, aber dir fehlt zum Zahlen eine zusätzliche Karte mit der Zahl { $phase }.
       *[other] Die Türme auf { LIST($squares) } sind in Reichweite, aber dir fehlt zum Zahlen eine zusätzliche Karte mit der Zahl { $phase }.
    }
hint-threats =
    { $count ->
        [one] Deine Figur auf { LIST($pieces) } kann geschlagen werden.
       *[other] Deine Figuren auf { LIST($pieces) } können geschlagen werden.
    }
ending =
    beendet die Partie: { $result ->
        [win] Sieg
        [lose] Niederlage
       *[draw] Remis
    }, { $own }–{ $other }
hint-ending =
    { $action ->
        [demolish] Jetzt abzureißen
        [knockoff] Jetzt zu schlagen
       *[other] Ein Zug ohne Punkte
    } { $ending }.

## The position in words

phase = Phase { $phase } von { $phases }
to-move = { $name } ist am Zug.
over = Die Partie ist vorbei.
stock =
    { $name }: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }, { $blocks } { $blocks ->
        [one] Stein
       *[other] Steine
    }, { $reserve } { $reserve ->
        [one] Figur
       *[other] Figuren
    } in Reserve
stock-and-pieces = { $stock }, auf dem Brett auf { $squares }
towers = { $height }er-Türme: { $squares }.
demolitions-left =
    { $count ->
        [one] Noch { $count } Abriss
       *[other] Noch { $count } Abrisse
    } bis zum Ende der { $ends ->
        [game] Partie
       *[phase] Phase
    }.
spent = Seit dem Mischen gespielt: { $cards }.
previewed = Gezeigt, noch nicht gespielt: { $move }.

## Moves on offer

menu-more =
    { $moves } { $moves ->
        [one] weiterer Zug
       *[other] weitere Züge
    }
button-exchange = Karten tauschen
button-ending =
    { $move } · { $result ->
        [win] Sieg
        [lose] Niederlage
       *[draw] Remis
    } { $own }–{ $other }
with-ending = { $move } – { $ending }
offer-exchange = Alle 5 Karten tauschen
offer-pause = Partie pausieren
offer-add = Figur auf { $to } einsetzen
offer-move = Nach { $to } ziehen
offer-knockoff = Figur auf { $to } schlagen
offer-demolish = Turm auf { $to } abreißen
offer-build = Turm auf { $to } bauen
with-points =
    { $offer } (+{ $points } { $points ->
        [one] Punkt
       *[other] Punkte
    })
toward-north = nach Norden
toward-south = nach Süden
toward-east = nach Osten
toward-west = nach Westen
cost-journey =
    { $from ->
        [reserve] Aus der Reserve
       *[square] Von { $from }
    } { $squares } { $squares ->
        [one] Feld
       *[other] Felder
    } { $toward } mit { $card }
cost-build =
    Kostet { $blocks } { $blocks ->
        [one] Stein
       *[other] Steine
    } und { $card }; die Figur kehrt in deine Reserve zurück
cost-exchange = Eine neue Hand, aber das kostet deinen Zug
means-card = mit { $card }
means-journey =
    { $from ->
        [reserve] aus der Reserve
       *[square] von { $from }
    } mit { $card }
with-payment = { $journey }, bezahlt mit { $pay }

## A move to confirm

preview-ending = Dieser Zug { $ending }.
preview-blocks =
    Du bekommst sein Feld und { $blocks } { $blocks ->
        [one] Stein
       *[other] Steine
    }.
preview-sent-home = Du bekommst ihr Feld, und sie kehrt in ihre Reserve zurück.
preview-phase = Danach beginnt Phase { $phase }.
preview-exposed =
    { $count ->
        [one] Deine Figur auf { LIST($squares) } könnte danach geschlagen werden.
       *[other] Deine Figuren auf { LIST($squares) } könnten danach geschlagen werden.
    }

## Why a hint’s move is worth playing

reason-build = Das macht aus { $points } Steinen { $points } Punkte.
reason-demolish =
    { $points ->
        [one] Das bringt { $points } Punkt und einen Stein zum Bauen.
       *[other] Das bringt { $points } Punkte und ebenso viele Steine zum Bauen.
    }
reason-knockoff = Das bringt 1 Punkt, und dein Gegner muss die Figur neu einsetzen.
reason-prepares =
    Mit den Karten, die du behältst, könnte diese Figur im nächsten Zug { $action ->
        [build] auf { $at } zum Turm werden
        [knockoff] die Figur auf { $at } schlagen
       *[demolish] den Turm auf { $at } abreißen
    }.
reason-escapes = Wo die Figur steht, kann sie geschlagen werden, auf dem neuen Feld nicht.
reason-lines-up = Von dort würde { $card } den Turm auf { $at } erreichen.
reason-add = Das bringt eine weitere Figur ins Spiel.
reason-new-card = Das ersetzt { $card } durch eine neue Karte, und die anderen vier bleiben.
reason-only-exchange = Keine deiner Karten ist spielbar.
reason-nothing-scores = Diese Karten bringen gerade nichts, fünf neue vielleicht schon.
reason-fresh-hand = Das Brett bleibt, wie es ist, und du bekommst fünf neue Karten.

## Moves just played

played-add = **{ $name }** setzt eine Figur auf **{ $to }** ein, { $means }
played-move = **{ $name }** zieht nach **{ $to }**, { $means }
played-knockoff = **{ $name }** schlägt die Figur auf **{ $to }**, { $means }
played-demolish = **{ $name }** reißt den Turm auf **{ $to }** ab, { $means }
played-build = **{ $name }** baut einen Turm auf **{ $to }**, { $means }
played-exchange = **{ $name }** tauscht alle 5 Karten
last-move = { $played }.
last-move-scored =
    { $played }: **+{ $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }**.

## Why a move is refused

refusal-game-over = Diese Partie ist vorbei. Beginne eine neue mit `/blox challenge`.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-card-not-held = Du hast keine Karte { $card }. `/hand` zeigt deine Karten.
refusal-reserve-empty = Deine Reserve ist leer: Alle deine Figuren stehen auf dem Brett.
refusal-no-piece-there =
    Du hast keine Figur auf { $at }. { $pieces ->
        [0] Alle sind in der Reserve.
       *[other] Du stehst auf { $squares }.
    }
refusal-wrong-entry = Deine Figuren kommen { $toward } aufs Brett, mit einer Karte von { $letter }1 bis { $letter }4.
refusal-off-board = { $card } würde von { $from } aus vom Brett führen.
refusal-tower-in-the-way = Der Turm auf { $at } steht im Weg: Figuren können nicht springen.
refusal-piece-in-the-way = Die Figur auf { $at } steht im Weg: Figuren können nicht springen.
refusal-own-piece = Das endet auf deiner eigenen Figur auf { $at }.
refusal-wrong-height = Der Turm auf { $at } hat Höhe { $height }, und in Phase { $phase } fallen nur { $phase }er-Türme.
refusal-tower-unpaid = Das endet auf einem Turm ({ $at }). Der Abriss kostet eine zweite Karte mit der Zahl { $number }, und du hast keine übrig.
refusal-wrong-action =
    { $fits ->
        [add] Das setzt eine Figur auf ein leeres Feld ({ $at }).
        [knockoff] Das endet auf einer gegnerischen Figur ({ $at }).
        [demolish] Das endet auf einem Turm ({ $at }).
       *[move] Das endet auf einem leeren Feld ({ $at }).
    }
refusal-stock-full = Das endet auf einem Turm, aber du hast { $blocks } Steine und kannst nur mit weniger als { $limit } abreißen.
refusal-too-few-blocks = Ein { $height }er-Turm braucht { $height } Steine, und du hast { $blocks }. Steine gibt es fürs Abreißen.
refusal-wrong-number = { $card } kann keinen { $number }er-Turm bezahlen: `{ $option }` muss eine Karte mit der Zahl { $number } sein.
refusal-card-used-twice = Du hast { $card } nur einmal, und eine Karte kann nicht zugleich ziehen und zahlen.
refusal-no-card-fits =
    { $option ->
        [pay] Der Abriss kostet eine zweite Karte mit der Zahl { $number }, und du hast keine übrig.
       *[card] Der Bau kostet eine Karte mit der Zahl { $number }, und du hast keine.
    }
refusal-several-cards-fit = Welche Karte gibst du ab? Setze `{ $option }` auf { $cards }.
either = { $first } oder { $second }
refusal-bad-option =
    { $option ->
        [pay] `pay` braucht eine Richtung (N, S, E für Osten oder W) und eine Zahl von 1 bis 4, etwa `N1`.
        [column] `column` braucht eine Zahl von 1 bis 9.
        [from] `from` braucht ein Feld von `a1` bis `i9` oder, für eine Figur in der Reserve, `x` und ihre Spalte, etwa `x7`.
        [at] `at` braucht das Feld einer deiner Figuren auf dem Brett, von `a1` bis `i9`.
       *[card] `card` braucht eine Richtung (N, S, E für Osten oder W) und eine Zahl von 1 bis 4, etwa `S3`.
    }
advice-play = Du kannst { $command } spielen.
advice-exchange = Keine deiner Karten ist spielbar: Nutze `/blox exchange`.
advice-others = `/hand` zeigt deine möglichen Züge.

## Why a challenge or its diagram file is refused

refusal-bad-phases = `phases` muss 1, 2 oder 3 sein.
refusal-no-diagram = Diese Datei enthält kein Blox-Diagramm. Schick reinen Text, der mit einer Zeile wie `Phase: 1` beginnt, so wie `/game export` ihn liefert.
refusal-diagram-too-long = Diese Datei ist größer als 64 KiB. Schick nur das Diagramm.
refusal-repeated-line = Zeile { $line } der Datei wiederholt eine Angabe. Behalte nur eine.
refusal-second-diagram = In Zeile { $line } beginnt ein zweites Diagramm. Behalte nur das, das du spielen willst.
refusal-too-many-copies = Zeile { $line } der Datei zeigt { $card } zum fünften Mal, aber der Stapel hat nur 4 davon.
refusal-past-last-phase = Diese Stellung liegt schon nach Phase { $phases }, die Partie wäre also vorbei. Setze `phases` auf mindestens { $phase }.
refusal-already-over = Die Partie in diesem Diagramm ist schon vorbei. Schick eine Stellung, die noch spielbar ist.
refusal-row-length =
    Zeile { $line } der Datei hat { $squares } { $squares ->
        [one] Feld
       *[other] Felder
    }, aber eine Reihe hat 9.
refusal-piece-count =
    { $player } hat auf dem Brett und in der Reserve in Zeile { $line } zusammen { $pieces } { $pieces ->
        [one] Figur
       *[other] Figuren
    }, es müssen aber 4 sein.
refusal-bad-line = In Zeile { $line } der Datei wird erwartet: { $expected }.
refusal-diagram-cut-short = Das Diagramm endet in Zeile { $line }. Als Nächstes wird erwartet: { $expected }.
expected-phase = die Phase, von 1 bis 3, etwa `Phase: 1`
expected-player-a = die Punkte von A, von 0 bis 999, etwa `Player A: 4 pts`
expected-player-b = die Punkte von B, von 0 bis 999, etwa `Player B: 4 pts`
expected-pieces-a = die Reserve von A, etwa `Pieces: A A`
expected-pieces-b = die Reserve von B, etwa `Pieces: B B`
expected-blocks = ein Vorrat von 0 bis 9 Steinen, etwa `Blocks: 3`
expected-hand = eine Hand aus 5 Karten, etwa `N1 W2 S1 W3 E4`, oder `?? ?? ?? ?? ??`
expected-north = das Wort `North`
expected-row = eine der 9 Reihen des Bretts, jedes Feld als `.`, `1` bis `4`, `A` oder `B`
expected-south = das Wort `South`, nach den 9 Reihen des Bretts
expected-turn = `Turn: A` oder `Turn: B`
expected-phases = die Zahl der Phasen, von 1 bis 3, etwa `Phases: 2`
expected-quiet = die Zahl der Züge ohne Bau oder Abriss, von 0 bis 100, etwa `Quiet: 12`

## In the picture

picture-points = Pkt.
picture-blocks =
    { $blocks } { $blocks ->
        [one] Stein
       *[other] Steine
    }
picture-to-play = Am Zug
picture-exchanged = Neue Karten
picture-phase = Phase { $phase }/{ $phases }
picture-demolish = Noch { $count } abreißen
picture-to-end =
    bis { $ends ->
        [game] Spielende
       *[phase] Phasenende
    }
picture-would-end = Das { $ending }
picture-build = Bauen
picture-cost = für { $blocks } Steine
picture-quiet =
    Ohne Bau oder Abriss: Ende in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
picture-draw = Remis
picture-no-result = Ohne Ergebnis beendet
picture-enters = startet hier
picture-your-cards = Deine Karten
picture-its-button = mit Button
picture-threatened = ist bedroht
picture-only-exchange = Keine Karte passt
picture-result =
    { $result ->
        [win] Sieg
        [lose] Verliert
       *[draw] Remis
    }
picture-spent = Seit dem Mischen gespielt, von je 4
picture-role-moves = zieht
picture-role-pays = zahlt
picture-role-goes = weg

## In the help picture

picture-help-title = Blox: Hol die meisten Punkte
picture-lesson-title-move = Einsetzen, ziehen
picture-lesson-text-move = Zieh genau so weit, wie die Karte sagt, ohne Sprung. Starte an deinem Rand.
picture-lesson-title-demolish = Abreißen
picture-lesson-text-demolish = Lande auf einem Goldturm, zahle eine Karte seiner Höhe, nimm die Steine.
picture-lesson-title-build = Bauen
picture-lesson-text-build = Figur, Steine und Karte ergeben einen Turm, um eins höher als Gold.
picture-lesson-title-knock-off = Schlagen
picture-lesson-text-knock-off = Lande auf einer fremden Figur: Sie muss zurück in die Reserve.
picture-help-phases = Goldtürme fallen. Bleibt nur einer, beginnt die nächste Phase.
help-alt-text = Vier Beispiele aus Phase 1 von Blox. Einsetzen oder ziehen: Die Karte E3 zieht eine Figur genau drei Felder nach Osten. Abreißen: E3 bringt eine Figur auf einen Turm der Höhe 1, und eine zweite Karte mit der Zahl 1 bezahlt: 1 Punkt und 1 Stein. Bauen: Eine Karte mit der Zahl 2 und zwei Steine machen aus einer Figur einen Turm der Höhe 2: 2 Punkte. Schlagen: E3 bringt eine Figur auf eine gegnerische, die in ihre Reserve zurückkehrt: 1 Punkt. Türme der Höhe 1 fallen in Phase 1, der Höhe 2 in Phase 2 und der Höhe 3 in Phase 3; eine Phase endet, wenn nur noch einer steht.

## Lessons

lesson-task-enter = Deine Karte ⬇️ S2 setzt eine Figur von oben ein, 2 Felder tief: Wähle ein markiertes Feld und tippe auf den Button mit seinem Namen.
lesson-done-enter = Du stehst auf dem Brett! Nach jedem Zug füllst du auf 5 Karten auf.
lesson-retry-enter = Damit tauschst du deine Karten, dazu kommen wir noch. Probier **b5**.
lesson-task-move = Eine Karte zieht eine Figur genau so weit, wie sie angibt: Zieh deine mit ➡️ E3 um 3 Felder nach Osten.
lesson-done-move = Genau so. Figuren springen nie, deshalb konntest du ⬅️ W2 wegen des Turms auf b2 nicht spielen.
lesson-retry-move = Nicht diesen. Zähle von deiner Figur 3 Felder nach rechts: Die Markierung dort zeigt E3.
lesson-task-demolish = Goldtürme können fallen: Lande auf dem auf c6 und zahle dafür mit einer zweiten Karte mit der Zahl 1.
lesson-done-demolish = Da fällt er: 1 Punkt und 1 Stein zum Bauen. Graue Türme bleiben in dieser Phase stehen.
lesson-retry-demolish = Das ist erlaubt, bringt aber nichts. Züge mit Punkten stehen vorn: Achte auf 💥.
lesson-task-keep = Jede Karte mit der Zahl 1 kann zahlen: Reiß den Turm auf d6 ab, aber behalte ⬆️ N1 für den Weg zum Turm auf c6.
lesson-done-keep = Gut geplant! Ziehst du noch eine 1 zum Zahlen, kann c6 als Nächstes fallen.
lesson-retry-keep = Fast. Ein Button zeigt erst die Karte, die zieht, dann die, die zahlt: Such das 💥 ohne N1.
lesson-task-build = Du hast 2 Steine und eine Karte mit der Zahl 2: Mach aus deiner Figur einen Turm, für 2 Punkte.
lesson-done-build = 2 Punkte, und die Figur ist wieder in deiner Reserve. Bau weiter: Mit 7 Steinen kannst du nicht abreißen.
lesson-retry-build = Zum Bauen bleibt die Figur, wo sie ist. Tippe auf den 🏗️-Button mit ihrem Feld, **d5**.
lesson-task-knockoff = Lande genau auf der gegnerischen Figur, um sie zu schlagen, für 1 Punkt.
lesson-done-knockoff = Ab in die Reserve mit ihr, und eine zweite Karte hat es nicht gekostet.
lesson-retry-knockoff = B steht noch da, 4 Felder östlich von dir: Achte auf 🥊.
lesson-task-escape = Das rote **!** warnt, dass B deine Figur schlagen kann: Zieh sie aus der Reihe von B.
lesson-done-escape = In Sicherheit! Eine Figur kommt höchstens 4 Felder weit, und nur in ihrer Reihe oder Spalte.
lesson-retry-escape = Deine Figur stünde weiter in Reihe d, in Reichweite von B. Versuch es nach Norden.
lesson-task-exchange = Du erreichst den Turm auf c6, hast aber keine 1 zum Zahlen: Tausche deine Karten.
lesson-done-exchange = Fünf neue Karten. Das kostet deinen Zug, also heb es dir für eine schlechte Hand auf.
lesson-retry-exchange = So bekommst du nur eine neue Karte. Fünf gibt es mit dem 🔄-Button in der letzten Reihe.
lesson-task-wait = Die Partie endet, wenn nur noch ein Goldturm steht, und du liegst 5–7 zurück: Punkte, ohne sie zu beenden.
lesson-done-wait = 7–7, und die Partie geht weiter. Ein Zug, der sie beenden würde, zeigt immer 🏁 und das Ergebnis.
lesson-retry-wait = Mit einem Abriss verlierst du 6–7, und Ziehen bringt nichts. Deine 2 Steine sind 2 Punkte wert: Achte auf 🏗️.
lesson-task-win = Es steht 7–7, und zwei Goldtürme sind übrig: Beende die Partie und gewinne sie.
lesson-done-win = Du gewinnst 8–7! Eine längere Partie geht in Phase 2 weiter, wo 2er-Türme golden werden, eine 2 kosten und 2 Punkte bringen, und danach in Phase 3.
lesson-retry-win = Damit käme B noch einmal zum Zug. Achte auf 🏁: Diesmal steht dort „Sieg“.

## The review

review-lost = Dein Zug hat die Partie beendet, als du zurücklagst.
review-passed-up =
    { $points ->
        [one] Dein Zug brachte 1 Punkt weniger.
       *[other] Dein Zug brachte { $points } Punkte weniger.
    }
review-exposed =
    { $count ->
        [one] Nach deinem Zug konnte die Figur auf { LIST($squares) } geschlagen werden.
       *[other] Nach deinem Zug konnten die Figuren auf { LIST($squares) } geschlagen werden.
    }
picture-played = Gespielt
picture-better = Besser
