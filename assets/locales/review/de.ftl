about-review = Sieh privat, wo du eine beendete Partie gewonnen oder verloren hast
button-review = Analyse
as-text = Als Text
as-picture = Als Bild
heading = 🔍 Analyse von { $match }
starting = Gleich geht es los…
working = Ich gehe deine Züge durch: { $percent } %

## Why there is no review

gone = Diese Partie habe ich nicht mehr und kann sie nicht analysieren. `/history` zeigt die vorhandenen.
not-a-player = Eine Analyse gilt deinen eigenen Zügen, und du hast in dieser Partie nicht mitgespielt. `/history` zeigt deine Partien.
not-finished = Diese Partie läuft noch. Analysieren lässt sie sich nach ihrem Ende.
no-review = Für { $game } gibt es keine Analyse. `/game replay` zeigt die Partie noch einmal.
earlier-rules = Diese Partie wurde nach früheren Regeln von { $game } gespielt, für die es keine Analyse gibt. `/game replay` zeigt sie noch einmal.
no-moves = Diese Partie endete ohne einen Zug von dir, also gibt es nichts zu analysieren.
no-replay = Ich kann die Züge dieser Partie nicht nachspielen und sie deshalb nicht analysieren. Den Grund findet der Betreiber im Log des Bots.
under-way = Ich arbeite noch an deiner letzten Analyse. Frag nach der nächsten, sobald sie fertig ist.
busy = Ich erstelle gerade zu viele Analysen. Bitte versuch es in einer Minute wieder.
failed = Ich konnte diese Analyse nicht abschließen. Bitte versuch es später wieder. Scheitert sie erneut, findet der Betreiber den Grund im Log des Bots.
