title = Labyrinth
summary = Finde allein den Ausgang, vorbei an Monstern und Fallen.
daily-title = Tageslabyrinth
size-small = Kleines Labyrinth
size-medium = Mittleres Labyrinth
size-large = Großes Labyrinth
help =
    Führe deinen Helden in höchstens { $steps } Schritten lebend zum Ausgang. Beginne mit `/maze start` und tippe dann auf die Pfeile oder nutze `/maze go`. Die Karte füllt sich beim Gehen.

    🧭 **Der Kompass** zeigt in Luftlinie zum Ausgang. Die Gänge können anders verlaufen.
    👹 **Monster** kosten je { $cost } Lebenspunkte und bleiben dann tot. Du beginnst mit { $hp }, das dritte ist also tödlich. Steht eines hinter einer offenen Tür, hörst du ein Knurren, aber nicht, hinter welcher.
    🚪 **Türen** sind offen, verschlossen oder mit einem Pfeil markiert: Diese fallen hinter dir ins Schloss. Manche sind Abkürzungen. Die anderen führen in eine **Falle**, und die Partie ist aus.

    {"**"}Vorsicht schlägt Glück**
    - Es gibt immer einen ruhigen Weg hinaus, ohne Knurren und ohne zufallende Tür. Der kürzeste ist er selten.
    - In einem ruhigen Raum steht hinter keiner offenen Tür ein Monster. Hörst du ein Knurren, geh außen herum oder riskiere einen Kampf, um Schritte zu sparen.
    - Eine Abkürzung führt immer in Richtung des Kompasses. Ein Pfeil, der das nicht tut, ist eine Falle.

    Am Ende siehst du das ganze Labyrinth, mit deinem Weg und einem besten.
    `/maze daily` ist für den ganzen Server dasselbe Labyrinth: ein privater Versuch am Tag, und die wenigsten Schritte gewinnen. Seine Karte bleibt geheim.

## Commands

description = Finde aus einem Labyrinth hinaus, vorbei an Monstern und Fallen
command-start = Betritt allein ein neues Labyrinth
command-go = Geh durch eine Tür des Raums, in dem du stehst
command-daily = Das Labyrinth des Tages, für alle gleich: ein privater Versuch, Rangliste nach Schritten
option-name = Der Name deines Helden, bis zu { $max } Zeichen; standardmäßig deiner
option-hp = Lebenspunkte, von { $min } bis { $max } (Standard: { $usual }); jedes Monster kostet { $cost }
option-size = Wie groß das Labyrinth ist; standardmäßig mittel
option-direction = Norden, Süden, Osten oder Westen; auch n, oben und Ähnliches

## Directions

bearing-north = Norden
bearing-south = Süden
bearing-east = Osten
bearing-west = Westen
bearing-north-east = Nordosten
bearing-north-west = Nordwesten
bearing-south-east = Südosten
bearing-south-west = Südwesten
at-north = im Norden
at-south = im Süden
at-east = im Osten
at-west = im Westen
at-north-east = im Nordosten
at-north-west = im Nordwesten
at-south-east = im Südosten
at-south-west = im Südwesten
towards-north = nach Norden
towards-south = nach Süden
towards-east = nach Osten
towards-west = nach Westen
initial-north = N
initial-south = S
initial-east = O
initial-west = W
typed-fillers = geh gehe gehen nach gen richtung
typed-diagonal-start = n nord s süd sued
typed-diagonal-end = o ost osten w west westen

## The story of a step

hero = Der Held
enters = { $name } betritt das Labyrinth.
goes = { $name } geht { $towards }.
locked-behind = Die Tür fällt ins Schloss.
fought = Ein Monster! Es fällt, doch das kostet { $cost } Lebenspunkte.
ending-escaped = Tageslicht: Das ist der Ausgang. Glückwunsch!
ending-slain = Ein Monster, und eines zu viel: Die Lebenspunkte sind aufgebraucht. Tapfer gekämpft, und mehr Glück beim nächsten Mal!
ending-trapped = Eine Falle: Von hier führt kein Weg zum Ausgang. Pech gehabt! Nächstes Mal klappt es besser.
ending-exhausted = Das waren { $steps } Schritte, und weiter kommt kein Held. Mehr Glück beim nächsten Mal!
perfect = Kein Weg hinaus war kürzer.
best =
    { $count ->
        [one] Der beste Weg hinaus braucht { $count } Schritt.
       *[other] Der beste Weg hinaus braucht { $count } Schritte.
    }

## How things stand

steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
hit-points =
    { $count ->
        [one] { $count } Lebenspunkt
       *[other] { $count } Lebenspunkte
    }
hint = Der Ausgang liegt { $at }.
growl = Hinter einer offenen Tür knurrt ein Monster.
quiet = Alles ist ruhig.
doors-open = Offen: { $directions }.
doors-oneway = Fällt ins Schloss: { $directions }.
doors-locked = Verschlossen: { $directions }.
leads-back = in einen bekannten Raum
leads-on = in einen neuen Raum
leads-one-way = Tür fällt ins Schloss
leads-to-monster = vielleicht ein Monster
preview = Du gehst nach **{ $direction }**: { $leads }.
preview-fatal = Einen Kampf würdest du nicht überleben.
preview-last-step = Das ist dein letzter Schritt: Führt er nicht zum Ausgang, verlierst du.

## The map in plain words

position-entrance = Der Held steht am Eingang.
position = Vom Eingang aus steht der Held { LIST($legs) }.
leg =
    { $count ->
        [one] { $count } Raum weiter { $at }
       *[other] { $count } Räume weiter { $at }
    }
visited = Besuchte Räume: { $count }.
whole-maze = Die Karte zeigt alle { $count } Räume, mit dem Weg des Helden und einem besten.
path = Weg: { $initials }
best-path = Bester Weg: { $initials }
diagram-key = @ Held, E Eingang, ? unerforscht, ! Knurren gehört, x besiegtes Monster, < > ^ v fällt zu
diagram-final-key = @ Held, E Eingang, * Ausgang, M Monster, x besiegt, # Falle, . Weg, (bester Weg), < > ^ v fällt zu

## Why a move is refused

refusal-over = Dieses Labyrinth ist vorbei. `/maze start` erzeugt ein neues.
refusal-locked = Die Tür nach { $direction } ist verschlossen; der Versuch hat dich nichts gekostet. Du kannst { LIST($ways, type: "disjunction") } gehen.
refusal-diagonal = In den Ecken gibt es keine Türen. Geh immer nur in eine Richtung: `nord`, `süd`, `ost` oder `west`.
refusal-no-such-direction = Das ist keine Richtung. Gib `nord`, `süd`, `ost` oder `west` ein; auch `oben`, `rechts` und Ähnliches geht.

## In the pictures

picture-steps = Schr.
picture-exit = Ausgang
picture-found = Erreicht!
picture-growl = Ein Monster knurrt
picture-quiet = Alles ist ruhig
picture-ending-escaped = Entkommen!
picture-ending-slain = Vom Monster besiegt
picture-ending-trapped = In die Falle getappt
picture-ending-exhausted = Am Ende der Kräfte
picture-abandoned = Aufgegeben
picture-key-open = Offen
picture-key-oneway = Fällt zu
picture-key-locked = Versperrt
picture-key-entrance = Eingang
picture-key-growl = Knurren
picture-key-slain = Besiegt
picture-key-monster = Monster
picture-key-trap = Falle
picture-key-path = Dein Weg
picture-key-best = Ideal: { $count } Schr.
picture-help-title = Erreiche lebend den Ausgang
picture-help-compass = Der Kompass zeigt zum Ausgang
picture-help-monster = Ein Monster kostet { $cost } Lebenspunkte
picture-help-growl = Du hörst es vom Nebenraum aus
picture-help-oneway = Diese Tür fällt zu: Abkürzung oder Falle?
picture-help-trap = Eine Falle beendet die Partie
picture-help-alt = Ein kleines Labyrinth mit einem Helden, einem Ausgang, einem Monster und einer Falle. Der Kompass zeigt zum Ausgang. Ein Monster kostet { $cost } Lebenspunkte und ist vom Nebenraum aus zu hören. Eine Tür mit Pfeil fällt hinter dir ins Schloss und ist eine Abkürzung oder führt in eine Falle, die die Partie beendet.

## Lessons

lesson-compass-task = Laut Kompass liegt der Ausgang im Nordosten: Nimm die offene Tür, die dich näher heranbringt.
lesson-compass-done = Gut gemacht. Die Karte füllt sich beim Gehen, und jedes ? ist ein Raum, den du noch nicht gesehen hast.
lesson-compass-retry = Das führt vom Ausgang weg. Nach Norden ist verschlossen, also versuch es nach Osten.
lesson-growl-task = Hinter einer der neuen Türen knurrt ein Monster, und du bist zu schwach zum Kämpfen: Geh zurück, woher du gekommen bist.
lesson-growl-done = Klug! Jeder Kampf kostet { $cost } Lebenspunkte, und es gibt immer einen ruhigen Umweg.
lesson-growl-retry = Mutig, aber du weißt nicht, hinter welcher neuen Tür das Monster steckt. Der Raum im Norden ist sicher.
lesson-trap-task = Der Pfeil ist eine Tür, die hinter dir ins Schloss fällt, und er zeigt vom Ausgang weg: Nimm einen anderen Weg in einen neuen Raum.
lesson-trap-done = Falle umgangen! Ein Pfeil kann nur dann eine Abkürzung sein, wenn er in Richtung des Kompasses zeigt.
lesson-trap-retry = Nicht dort entlang: Im Süden ist eine Falle, und nach Westen geht es nur zurück. Nimm die einfache Tür nach Osten.
lesson-exit-task = Der Kompass zeigt jetzt genau nach Norden, der Ausgang liegt also in deiner Spalte: Geh direkt darauf zu.
lesson-exit-done = Tageslicht! Du bist bereit für ein eigenes Labyrinth.
lesson-exit-retry = Du bist ganz nah dran. Folge dem Kompass: Er zeigt gerade nach oben.

## The review

review-summary = Überblick
review-label = Schritt { $step }
review-ending-escaped = Du hast { steps } bis zum Ausgang gebraucht.
review-ending-slain = Du kamst { steps } weit, dann wurdest du besiegt.
review-ending-trapped = Du kamst { steps } weit, dann saßt du in der Falle.
review-ending-exhausted = Du bist { steps } gegangen und warst noch nicht draußen.
review-ending-abandoned = Du kamst { steps } weit, dann endete die Partie.
review-best-known = Der kürzeste Weg durch die Räume, die du besucht hast, braucht { steps }.
review-clean = Du hast keinen echten Fehler gemacht.
review-heeded = Du bist kein unnötiges Risiko eingegangen.
review-mistakes =
    { $count ->
        [one] Du hast einen echten Fehler gemacht: Du hast eine Warnung vor Lebensgefahr missachtet.
       *[other] Du hast { $count } echte Fehler gemacht: Jedes Mal hast du eine Warnung vor Lebensgefahr missachtet.
    }
review-bets =
    { $count ->
        [one] Einmal bist du trotz Warnung ein vertretbares Risiko eingegangen, und es ging { $lost ->
            [0] gut.
           *[other] schief.
        }
       *[other] { $count }-mal bist du trotz Warnung ein vertretbares Risiko eingegangen, und es ging { $lost ->
            [0] immer gut.
           *[other] { $lost }-mal schief.
        }
    }
review-wasted = In Räumen, die du schon kanntest, hättest du { steps } sparen können.
review-method = Jeder Schritt wird nur nach dem bewertet, was du damals wusstest. Für den besten Weg muss man die ganze Karte kennen, ein längerer ist also kein Fehler.
review-method-daily = Jeder Schritt wird nur nach dem bewertet, was du damals wusstest. Dies ist ein Tageslabyrinth: Räume, die du nicht besucht hast, bleiben geheim.
review-map-alt = Die Karte mit deinem Weg und den Warnungen, die du missachtet hast.
review-then-alt = Die Karte, wie du sie damals kanntest.
review-step-mistake = Schritt { $step }, { $towards }, war ein Fehler.
review-step-bet = Schritt { $step }, { $towards }, war ein vertretbares Risiko.
review-heard =
    { $doors ->
        [one] Du hast ein Knurren gehört, und nur diese Tür konnte das Monster verbergen.
       *[other] Du hast ein Knurren gehört, und { $doors } Türen konnten das Monster verbergen.
    }
review-warning-growl = Mit { $hp } Lebenspunkten konntest du dir einen Kampf leisten.
review-warning-deadly = Ein Kampf kostet { $cost } Lebenspunkte, und du hattest nur { $hp }.
review-warning-arrow = Diese Tür fällt ins Schloss. Sie folgte dem Kompass, konnte also Abkürzung oder Falle sein.
review-warning-trap = Diese Tür fällt ins Schloss, und der Ausgang lag { $at }. Ein Pfeil, der dem Kompass nicht folgt, ist immer eine Falle.
review-safe =
    { $count ->
        [0] Die Tür { $at } war sicher und führte in einen neuen Raum.
       *[other] Eine sichere Tür zu einem neuen Raum war { steps } entfernt.
    }
review-result-fought = Das Monster war dort.
review-result-empty = Glück gehabt: Das Monster war woanders.
review-result-trapped = Sie führte in eine Falle.
review-result-shortcut = Glück gehabt: Es war eine Abkürzung.
review-key-best = Bester Weg
review-key-known = Bester bekannter
review-secret = Bleibt geheim
review-key-mistake = Fehler
review-key-bet = Vertretbar
review-key-taken = Gewählte Tür
review-key-safe = Sichere Tür
review-exit = Ausgang { $at }
review-title-trap = Ein Pfeil gegen den Kompass
review-title-arrow = Ein Pfeil: Abkürzung oder Falle?
review-title-deadly = Es knurrt, und du bist zu schwach
review-title-growl = Ein Knurren hinter einer Tür
