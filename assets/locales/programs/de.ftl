frame = in { $name }, Zeile { $line }
frame-file = außerhalb jeder Funktion, Zeile { $line }
console-not-shown = (ein Wert, der sich nicht anzeigen lässt)
console-time = { $label }: In Beans steht die Uhr still, Arbeit wird in Schritten gezählt

## Habits from other contests

habit-input = Es gibt keine Eingabe, die { $name } lesen könnte: Frag die Welt in playTurn() ab, mit Aufrufen wie getPos() und getCubeAtPos(x, y, z).
habit-print = { $name } gibt es hier nicht: Gib Befehle mit Aufrufen wie move(x, y, z, n) und schreib mit console.log() in dein Log.
habit-process = { $name } gibt es hier nicht, denn dies ist nicht Node: Lies die Welt mit Aufrufen wie getPos(), schreib mit console.log() und beende eine Runde, indem du aus playTurn() zurückkehrst.
habit-import = Ein Programm kann { $name } nicht verwenden: Schick eine einzige Datei mit deinem ganzen Code. Die Funktionen des Spiels sind schon da.
habit-node-modules = Ein Programm kann require nicht verwenden und hat weder Dateien noch Eingaben: Schick eine einzige Datei und frag die Welt mit Aufrufen wie getPos() ab.
habit-files = { $name } gibt es hier nicht, denn ein Programm hat keine Dateien: Schreib deine Daten ins Programm. Variablen außerhalb von Funktionen halten die ganze Partie.
habit-timers = { $name } gibt es hier nicht, denn ein Programm kann nicht warten: Kehre aus playTurn() zurück, das in der nächsten Runde wieder läuft, und zähle Runden mit getTurn().
habit-clock = { $name } gibt es hier nicht, und die Uhr steht still: Begrenze eine Suche, indem du ihre Durchläufe zählst.
habit-network = { $name } gibt es hier nicht, denn ein Programm hat kein Netzwerk: Schreib deine Daten ins Programm. Kugeln verständigen sich mit send() und listenPrivate().
habit-exports = module.exports gibt es hier nicht: Entferne es und deklariere function playTurn() auf oberster Ebene, oder schreib export function playTurn().
habit-browser = { $name } gibt es hier nicht, denn dies ist weder ein Browser noch Node: Nimm globalThis oder eine Variable außerhalb von Funktionen.
habit-shared = { $name } gibt es hier nicht: Jede Kugel führt ihre eigene Kopie des Programms aus, behält ihre Variablen zwischen den Runden und verständigt sich mit send() und listenPrivate().
habit-clone = { $name } gibt es hier nicht: Kopiere einfache Daten mit JSON.parse(JSON.stringify(value)).
habit-python = { $name } ist Python: JavaScript hat true, false, null, list.length und for (let i = 0; i < n; i++).
habit-generic = Diese Datei ist auch gültiges JavaScript, und dort ist <{ $name }> ein Vergleich: Gib irgendeiner Variablen einen Typ, damit sie als TypeScript gelesen wird.
habit-namespace = Ein TypeScript-namespace wird aus dem Programm weggelassen: Verschiebe seinen Inhalt auf die oberste Ebene oder in ein Objekt.
habit-language = Das sieht nach { $name } aus, und Beans führt nur JavaScript und TypeScript aus: Fang mit dem Startprogramm an.
habit-await = await geht nur in einer async-Funktion, und es gibt nichts zu warten: Jeder Aufruf des Spiels antwortet sofort, also entferne es.
habit-waiting = Eine async-Funktion stand am Ende ihrer Runde noch an einem await. Warten bringt nichts: Gib einen Befehl und kehre zurück, playTurn() läuft in der nächsten Runde wieder.
habit-quotes = Diese Zeile hat typografische Anführungszeichen wie aus einer Textverarbeitung: Nimm gerade.
habit-fence = Die Datei enthält noch die Backticks eines Codeblocks aus einem Chat: Entferne diese Zeilen.
habit-loop = Falls das eine endlose Spielschleife ist, entferne sie: Das Spiel ruft playTurn() in jeder Runde auf, also gib einen Befehl und kehre zurück.
habit-nested = Das Spiel kommt an { $wanted } nicht heran: Deklariere es auf oberster Ebene der Datei, außerhalb von Klassen, Objekten und Funktionen.
habit-misnamed = Das Programm hat { $name }(): Falls das gemeint ist, benenne es in { $wanted } um, mit genau dieser Groß- und Kleinschreibung.
