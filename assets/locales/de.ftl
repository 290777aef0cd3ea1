language-name = Deutsch
discord-locales = de

## Buttons

button-play = Spielen
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-resume = Fortsetzen
button-remove = Ohne Säumige weiterspielen
button-claim = Sieg beanspruchen
button-rematch = Revanche
button-play-again = Noch einmal
button-confirm = Bestätigen
button-back = Zurück
button-hint = Tipp
button-play-hint = So spielen
button-take-back = Zurücknehmen
button-refresh = Aktualisieren

## Challenges

challenge-to-one = ⚔️ { $from } fordert { $to } zu **{ $game }** heraus!
challenge-to-anyone = ⚔️ { $from } möchte **{ $game }** spielen. Wer nimmt an?
challenge-posted = Deine Herausforderung ist gepostet.
challenge-accepted = 🤝 { $to } hat die Herausforderung von { $from } zu **{ $game }** angenommen.
challenge-declined = { $to } hat die Herausforderung von { $from } zu **{ $game }** abgelehnt.
challenge-withdrawn = { $from } hat die Herausforderung zu **{ $game }** zurückgezogen.
challenge-expired = Die Herausforderung von { $from } zu **{ $game }** wurde nicht rechtzeitig beantwortet.
challenge-closed = Ein Moderator hat die Herausforderung von { $from } zu **{ $game }** geschlossen.
challenge-swapped = Eine Revanche, mit getauschten Seiten.
challenge-over = Die Herausforderung von { $from } zu **{ $game }** ist nicht mehr offen.
challenge-expires = Die Herausforderung verfällt { $when }.

## Threads

thread-name = { $game }: { $names }
thread-name-round = Runde { $round }: { $names }
thread-opened = 🧵 Dieser Kanal ist belegt, deshalb läuft **{ $game }** mit { $who } in { $thread }.
thread-opened-as-asked = 🧵 **{ $game }** mit { $who } läuft in { $thread }.
thread-first-post = 🧵 Diese Partie hat einen eigenen Post. Ihr Brett folgt gleich.
thread-starting = Deine Partie beginnt.
thread-soon = Deine Partie bekommt einen Thread, aber Discord braucht dafür noch etwas: Ich rufe dich hier.
thread-at = Deine Partie bekommt einen Thread, aber Discord öffnet noch keinen. Ich versuche es { $when } wieder und rufe dich hier: Du musst nicht noch einmal fragen.
thread-not-started = **{ $game }** mit { $who } konnte nicht beginnen, weil dieser Kanal belegt ist.
no-thread-permission = Ich kann keinen Thread öffnen: Ein Moderator kann mir „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ erlauben.
no-thread-forum-permission = Ich kann in diesem Forum keinen weiteren Post öffnen: Ein Moderator kann mir „Posts erstellen“ und „Nachrichten in Posts senden“ erlauben. Oder öffne selbst einen und frag dort.
no-thread-no-bot = Ich kann keinen Thread öffnen: Dieser Server hat meine Befehle, aber nicht meinen Bot-Nutzer. Frag in einem anderen Kanal.
no-thread-private = Dieser Thread ist privat, und einer von mir wäre es nicht. Erstelle einen weiteren privaten Thread und frag dort, oder warte.
no-thread-too-many = Ich kann keinen Thread öffnen: Auf diesem Server sind zu viele aktiv. Ein Moderator kann einige schließen.
no-thread-not-here = Discord erlaubt mir hier keinen Thread. Frag in einem Textkanal, oder öffne einen Thread oder Post und frag dort.
no-thread-later = Discord lässt mich seit Stunden keinen Thread öffnen. Frag in einem anderen Kanal noch einmal.

## Around the board

versus = gegen
game-title = **{ $game }**: { $names }
game-your-turn = Am Zug: { $who }.
game-to-play = { $who } am Zug.
game-waiting-for = Warten auf { $who }.
game-paused-by = ⏸️ { $who } hat die Partie pausiert.
game-paused = Die Partie ist pausiert. Wer mitspielt, kann sie mit `/game resume` fortsetzen.
game-resumed-by = ▶️ { $who } hat die Partie fortgesetzt.
game-over = Die Partie ist vorbei.
game-earlier = Zuvor:
game-thinking = { $who } denkt nach…
game-daily-over = Das war dein Versuch für heute. Um Mitternacht UTC beginnt eine neue Runde.
game-relocated-by = 📦 { $who } hat die Partie in diesen Kanal geholt.
game-exported = Hier ist die Partie, wie du sie siehst.
done = Erledigt.
game-posted-late = 🕓 Verspätet gepostet: Das geschah { $when }.
game-same-board = Das wurde hier vor weniger als einer Minute unverändert gezeigt, deshalb siehst nur du es.
game-taken-back = ↩️ { $who } hat den letzten Zug zurückgenommen.
game-old-copy = Ein früherer Stand des Bretts.
game-round = 🏆 Turnier, Runde { $round }
game-round-replay = 🏆 Turnier, Runde { $round }: neue Partie nach einem Remis, mit getauschten Seiten
game-tournament-call = { $who }: Eure Partie ist hier.
game-new-thread = 📦 Der Thread dieser Partie wurde gesperrt oder gelöscht, deshalb geht sie hier weiter.
game-since = 🕓 Seit deinem letzten Zug, { $when }: { $move }

## The computer

computer-name = { $level }-Bot
preview-confirm = 🔎 **So spielen?** { $move }
preview-hint = 💡 **Tipp:** { $move }
preview-no-reason = So würde der Computer auf seiner höchsten Stufe spielen, wenn er nur wüsste, was du weißt.
hint-under-way = Ich rechne noch an deinem letzten Tipp.
hint-busy = Ich denke gerade über zu viele Partien nach. Bitte frag in einer Minute wieder.
practice-begun = Übungspartie: Nur du siehst sie. Verschwindet diese Nachricht, öffnet `/games` sie wieder.
practice-reopened = Das ist deine angefangene Übungspartie. Für eine neue gib sie erst mit `/game resign` auf.
practice-idle = Du hast in diesem Kanal keine solche Partie, also wurde nichts gespielt. Hier ist deine angefangene Übungspartie.

## Offers

offer-made-draw = 🤝 { $from } bietet { $to } ein Remis an. Das Angebot verfällt mit dem nächsten Zug.
offer-agree-draw = Remis annehmen
offer-made-pause = ⏸️ { $from } bittet { $to } um eine Pause. Bis zur Zustimmung läuft die Uhr.
offer-agree-pause = Pause annehmen
offer-agreeing = Bisher einverstanden: { $who }
offer-open-draw = 🤝 { $who } bietet ein Remis an.
offer-declined-draw = { $who } hat das Remis abgelehnt.
offer-decline-draw = Remis ablehnen
offer-open-pause = ⏸️ { $who } bittet um eine Pause.
offer-declined-pause = { $who } hat die Pause abgelehnt.
offer-decline-pause = Pause ablehnen
offer-made-takeback = ↩️ { $from } bittet { $to }, den letzten Zug zurücknehmen zu dürfen. Die Partie wäre dann ungewertet.
offer-open-takeback = ↩️ { $who } möchte den letzten Zug zurücknehmen. Die Partie wäre dann ungewertet.
offer-agree-takeback = Rücknahme erlauben
offer-decline-takeback = Rücknahme ablehnen
offer-declined-takeback = { $who } hat die Rücknahme abgelehnt.
offer-made-hint = 💡 { $from } bittet { $to }, Tipps vom Computer zu erlauben, für alle und bis zum Ende der Partie. Sie wäre dann ungewertet.
offer-open-hint = 💡 { $who } möchte Tipps erlauben. Die Partie wäre dann ungewertet.
offer-agree-hint = Tipps erlauben
offer-decline-hint = Tipps ablehnen
offer-declined-hint = { $who } hat Tipps abgelehnt.
offer-hints-allowed = 💡 { $who }, ab jetzt sind Tipps für alle erlaubt. Die Partie ist ungewertet.
offer-answer-under-board = `/board` zeigt die Buttons zum Antworten.
offer-answer-there = Von hier aus kann ich deine Antwort nicht verkünden. Gib sie mit `/games` in { $where }
offer-continue-first = Der Kanal dieser Partie ist gesperrt oder gelöscht. Verlege sie mit ihrem Button in `/games` und antworte dann.
offer-answered = Deine Antwort steht in { $where }

## Clocks and reminders

pace-10m = 10 Minuten pro Zug
pace-1d = 1 Tag pro Zug
pace-3d = 3 Tage pro Zug
pace-none = Ohne Uhr
clock-deadline = ⏳ Frist: { $when }
clock-reminder = ⏰ Immer noch am Zug: { $who }.
clock-runs-out = Die Zeit läuft { $when } ab.
clock-direct-reminder =
    ⏰ Deine Partie { $game } wartet auf deinen Zug: { $where }
    -# `/settings` schaltet diese Nachrichten ab.
clock-dms-closed = Ich konnte dir das nicht per DM schicken und versuche es nicht mehr. Erlaube DMs und nutze dann `/settings`.
clock-left = { $who }, { $gone } hat den Server verlassen. Kommt kein Zug mehr, kannst du { $when } mit `/game claim` den Sieg beanspruchen.
clock-overdue = ⌛ { $late } hat die Zeit überschritten. { $who }, du kannst mit `/game claim` den Sieg beanspruchen oder warten: Bis dahin ist der Zug noch möglich.
clock-both-late = ⌛ { $who }, ihr habt beide die Zeit überschritten. Spielt weiter oder beendet die Partie mit `/game close`.
clock-overdue-in-group = ⌛ Zeit überschritten: { $late }. { $who }, ihr könnt mit `/game claim` ohne die Säumigen weiterspielen oder warten.
clock-all-late = ⌛ { $who }, ihr habt alle die Zeit überschritten. Spielt weiter oder beendet die Partie mit `/game close`.
clock-forfeit = ⌛ { $who }, deine Zeit ist abgelaufen. Ziehst du nicht, verlierst du diese Turnierpartie { $when } kampflos, oder früher, wenn dein Gegner den Sieg beansprucht.
clock-stranded = Ihr Kanal ist geschlossen. Mit `/games` auf dem Server setzt du sie in einem anderen fort.

## The end of a game

ended-resigned = 🏳️ { $who } hat aufgegeben.
ended-agreed = Beide haben sich geeinigt, hier aufzuhören.
ended-claimed = ⌛ Die Zeit ist abgelaufen, und { $who } hat den Sieg beansprucht.
ended-closed = 🔒 { $who } hat die Partie geschlossen.
ended-closed-by-moderator = 🔒 Ein Moderator hat die Partie geschlossen.
ended-abandoned = 🔒 Seit 30 Tagen hat niemand gezogen, deshalb ist die Partie geschlossen.
ended-all-agreed = Alle haben sich geeinigt, hier aufzuhören.
ended-forfeit =
    { $count ->
        [one] ⌛ { $who } hat nicht rechtzeitig gezogen und verliert kampflos.
       *[other] ⌛ Niemand hat rechtzeitig gezogen, also verlieren { $who } beide kampflos.
    }
ended-withdrew =
    { $count ->
        [one] 🏳️ { $who } ist aus dem Turnier ausgeschieden und verliert kampflos.
       *[other] 🏳️ { $who } sind beide aus dem Turnier ausgeschieden.
    }
result-removed = ⌛ Die Zeit ist abgelaufen, und { $who } hat { $late } aus der Partie genommen.
result-wins = 🏆 { $who } gewinnt!
result-share-win = 🏆 { $who } teilen sich den ersten Platz.
result-drawn = 🤝 Remis.
result-good-game = Gut gespielt, { $who }!

## Why a game is unrated

unrated-imported = Ungewertet: Die Partie begann mit einer importierten Stellung.
unrated-short = Ungewertet: Alle müssen zweimal gezogen haben.
unrated-closed = Ungewertet: Es gibt kein Ergebnis.
unrated-computer = Ungewertet: Der Computer hat mitgespielt.
unrated-takeback = Ungewertet: Ein Zug wurde zurückgenommen.
unrated-hint = Ungewertet: Tipps waren erlaubt.
unrated-erased = Ungewertet: Jemand hat die eigenen Daten gelöscht.
unrated-limit = Ungewertet: Diese Spieler hatten heute (UTC) schon ihre 3 gewerteten Partien miteinander in diesem Spiel.
unrated-damaged = Ungewertet: Eine gespeicherte Wertung ist unlesbar. Der Betreiber des Bots findet sie mit `tourelle doctor`.
passed-over-short = Wer nicht zweimal gezogen hat, wird nicht gewertet.
passed-over-erased = Wer die eigenen Daten gelöscht hat, wird nicht gewertet.
passed-over-limit = Spieler, die heute (UTC) schon 3 gewertete Partien miteinander hatten, werden gegeneinander nicht gewertet.

## /leaderboard

ranking-daily = ### 🏆 { $game }: Rangliste des Tages
ranking-no-daily-winner = Noch hat es niemand geschafft.
ranking-heading = ### 🏆 { $game }: Rangliste
ranking-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
ranking-no-ratings = Auf diesem Server wurde noch keine gewertete Partie { $game } beendet. `/help game:{ $id }` zeigt, wie du eine beginnst.

## /game replay

replay-heading = 🎞️ Wiederholung von { $heading }
replay-alt = Eine Animation der ganzen Partie { $game }. Sie endet so:
replay-ready = Hier kommt die Wiederholung.
replay-busy = Ich zeichne gerade zu viele Wiederholungen. Bitte versuch es in einer Minute wieder.
replay-too-large = Diese Wiederholung übersteigt das Upload-Limit des Servers. `/board` zeigt, wie die Partie endete.
replay-under-way = Ich zeichne noch deine letzte Wiederholung. Frag nach der nächsten, sobald sie gepostet ist.

## /games

games-heading = ### Deine Partien auf diesem Server
games-none = Du hast keine Partie auf diesem Server. `/help` zeigt, wie du eine beginnst.
games-more = …und { $count } mehr.
games-practice = 🎯 Laufende Übung: { LIST($games) }.
games-against = **{ $game }** gegen { $who }
games-state-mine = du bist dran
games-state-theirs = Gegner am Zug
games-state-paused = pausiert
games-state-invited = fordert dich heraus
games-state-inviting = Herausforderung gesendet
games-state-seated = du wartest am Tisch
games-state-starting = wartet auf den Thread
games-continue-here = Partie { $number } hier fortsetzen

## Questions

ask-against = **{ $game }** gegen { $who }
ask-daily = deine Tagesrunde **{ $game }**
ask-practice = deine Übungspartie **{ $game }**
ask-resign = 🏳️ Willst du { $match } aufgeben?
ask-which = Welche meinst du?
ask-rated = Die Partie ist gewertet und zählt als Niederlage.
ask-unrated = Die Partie ist ungewertet.
ask-others-play-on = Die anderen spielen ohne dich weiter.
ask-only-attempt = In dieser Runde gibt es keinen zweiten Versuch.
ask-resign-button = Aufgeben
ask-resign-daily-button = Tagesrunde aufgeben
ask-withdraw = Herausforderung zu { $game } zurückziehen
ask-leave-table = Tisch für { $game } verlassen
ask-decline = Herausforderung zu { $game } ablehnen
ask-keep-playing = Weiterspielen
ask-here-button = { $game }, in diesem Kanal
ask-daily-button = Deine Tagesrunde { $game }
ask-practice-button = Übung: { $game }
ask-resign-practice-button = Übung aufgeben: { $game }
ask-buttons-only = Die Tagesrunde wird nur mit ihren Buttons gespielt. Hier ist sie.
ask-reopen-daily = Die Tagesrunde wird mit Buttons gespielt: Wähle dies, um sie wieder zu öffnen
ask-daily-under-way = 🧩 Deine Tagesrunde **{ $game }** läuft: `/{ $id } daily` öffnet sie wieder.
ask-close = 🔒 Das schließt die Partie des Kanals für alle: { $match }. Deine Tagesrunde oder Übungspartie gibst du mit `/game resign` auf.
ask-close-button = Partie des Kanals schließen
ask-channel-game = Die Partie des Kanals: { $match }
ask-challenge = Herausforderung { $number }: **{ $game }**, { LIST($who) }
ask-close-challenge-button = Herausforderung { $number } schließen
ask-challenge-closed = Die Herausforderung ist geschlossen.
ask-cancel = Abbrechen
ask-closed = Die Partie ist geschlossen.
ask-resigned = Du hast aufgegeben.
ask-unchanged = Nichts wurde geändert.

## Why the bot said no

refusal-thread-awaited = Diese Partie ist schon unterwegs. Ich rufe dich hier, sobald Discord mich ihren Thread öffnen lässt.
refusal-same-challenge = Diese Herausforderung hast du schon gestellt, und sie wartet auf Antwort: { $link }
refusal-same-game = Diese Partie hat schon begonnen: { $link }
refusal-too-many-challenges =
    { $limit ->
        [one] Du hast { $limit } offene Herausforderung auf diesem Server, mehr geht nicht. `/games` zeigt sie: Zieh sie erst zurück.
       *[other] Du hast { $limit } offene Herausforderungen auf diesem Server, mehr geht nicht. `/games` zeigt sie: Zieh erst eine zurück.
    }
refusal-too-many-games =
    { $limit ->
        [one] Du hast { $limit } laufende Partie auf diesem Server, mehr geht nicht. `/games` zeigt sie: Beende sie erst.
       *[other] Du hast { $limit } laufende Partien auf diesem Server, mehr geht nicht. `/games` zeigt sie: Beende erst eine.
    }
refusal-challenger-full =
    { $limit ->
        [one] Der Herausforderer hat { $limit } laufende Partie auf diesem Server, mehr geht nicht. Nimm an, sobald sie vorbei ist.
       *[other] Der Herausforderer hat { $limit } laufende Partien auf diesem Server, mehr geht nicht. Nimm an, sobald eine vorbei ist.
    }
refusal-unknown-viewers = Ohne meinen Bot-Nutzer auf diesem Server weiß ich nicht, wer den Kanal dieser Partie sieht, und kann sie nicht hierher verlegen. Spiel dort weiter oder in einem privaten Thread.
refusal-wider-place = Diese Partie begann an einem privaten Ort, und hier sehen mehr Leute zu. Setze sie in einem privaten Thread fort oder in einem Kanal für dieselben Leute.
refusal-no-game = In diesem Kanal gibt es keine Partie. `/help` zeigt, wie du eine beginnst.
refusal-game-over = Die Partie in diesem Kanal ist vorbei. `/board` zeigt ihr Ende, und eine neue Herausforderung startet die nächste.
refusal-daily-over = Dieser Versuch in der Tagesrunde ist vorbei. Du hast einen pro Runde.
refusal-practice-over = Diese Übungspartie ist vorbei. Eine Herausforderung mit `private` startet die nächste.
refusal-private-opponent = `private` ist für Partien gegen den Computer. Lass entweder das oder `opponent` weg.
refusal-private-thread = Eine private Partie postet nichts und braucht keinen Thread. Lass entweder `private` oder `thread` weg.
refusal-answer-awaited = Du hast schon gefragt, und die Antwort steht noch aus.
refusal-nothing-to-take-back = Du hast keinen Zug, den du zurücknehmen könntest.
refusal-no-takeback = Bei { $game } lässt sich kein Zug zurücknehmen.
refusal-no-takeback-between-people = Bei { $game } verrät ein Zug etwas, das sich nicht wieder verbergen lässt. Zurücknehmen geht deshalb nur gegen den Computer.
refusal-no-hint = Der Computer spielt { $game } nicht und kann deshalb keinen Tipp geben.
refusal-hint-out-of-turn = Tipps gibt es nur für deinen eigenen Zug. Frag wieder, wenn du dran bist.
refusal-match-gone = Diese Partie ist vorbei oder in einen anderen Kanal umgezogen. `/games` zeigt deine Partien.
refusal-too-many-posts = Du hast mich in der letzten Minute viel posten lassen. Versuch es { $when } wieder; ziehen kannst du weiterhin.
refusal-not-your-game = Du spielst in dieser Partie nicht mit. Mit `/board` kannst du zuschauen.
refusal-paused = Die Partie ist pausiert. Setze sie mit `/game resume` fort.
refusal-not-paused = Die Partie ist nicht pausiert. Tippe unter dem Brett auf **Spielen** oder nutze `/hand`.
refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen, oder lass den Gegner weg, damit alle annehmen können.
refusal-challenge-gone = Diese Herausforderung ist nicht mehr offen.
refusal-own-challenge = Das ist deine eigene Herausforderung: Jemand anderes muss sie annehmen.
refusal-answer-there = Von hier aus geht das nicht. Nutze die Buttons der Einladung selbst, in { $link }
refusal-table-gone = Dieser Tisch spielt schon oder ist geschlossen. `/lobby` zeigt, was offen ist.
refusal-already-seated = Du hast schon einen Platz an diesem Tisch. Ich rufe dich, wenn es losgeht.
refusal-not-seated = Du hast keinen Platz an diesem Tisch.
refusal-seats-kept = Die übrigen Plätze sind für Eingeladene reserviert. `/lobby` zeigt, was offen ist.
refusal-not-your-table = Nur { $who } kann diesen Tisch früher starten oder einen Computer dazusetzen.
refusal-too-few-seated = Dieses Spiel braucht mindestens { $limit } Spieler. Warte, bis jemand dazukommt, oder setze einen Computer dazu, falls der Tisch das anbietet.
refusal-not-your-challenge = Zurückziehen kann nur, wer herausgefordert hat, und ablehnen nur, wer herausgefordert wurde.
refusal-stale-menu = Diese Auswahl gehört zu einem Zug, den du schon gespielt hast. Nutze die Buttons unter dem neuesten Bild.
refusal-stale-offer = Dieses Angebot ist verfallen oder schon beantwortet. `/board` zeigt den Stand der Partie.
refusal-offer-declined = Dieses Angebot wurde abgelehnt. Nach dem nächsten Zug kannst du es wiederholen.
refusal-own-offer = Das ist dein eigenes Angebot: Dein Gegner muss es annehmen.
refusal-already-offered = Du hast in diesem Zug schon ein Remis angeboten.
refusal-already-done = Das ist schon geschehen. `/board` zeigt die Partie.
refusal-not-your-turn = Du bist nicht dran. Am Zug: { $who }.
refusal-meant-for = Diese Herausforderung gilt { $who }. Du kannst in einem anderen Kanal deine eigene stellen.
refusal-challenge-waiting = Hier läuft noch keine Partie: Eine Herausforderung von { $who } wartet auf Antwort. `/board` zeigt sie, zum Annehmen oder Zurückziehen.
refusal-busy = In diesem Kanal läuft eine Partie { $game }. Nimm einen anderen Kanal oder warte, bis sie vorbei ist.
refusal-other-game = In diesem Kanal wird { $game } gespielt: Nutze `/{ $id }` oder `/hand`.
refusal-challenge-bot = Andere Bots können keine Herausforderung annehmen. Wähle einen Menschen oder mich, oder lass den Gegner weg, damit alle annehmen können.
refusal-file-too-large = Diese Datei übersteigt das Limit von { $kib } KiB. Schick eine kleinere.
refusal-file-unreadable = Ich konnte diese Datei nicht lesen. Speichere sie als reinen Text und häng sie noch einmal an.
refusal-already-asked = Du hast in diesem Zug schon um eine Pause gebeten. `/game export` gibt dir die Partie als Datei.
refusal-no-opponent = Das geht nur gegen einen Menschen. `/game resign` beendet diese Partie.
refusal-level-and-opponent = `level` ist für Partien gegen den Computer. Lass entweder das oder `opponent` weg.
refusal-attempt-used = Du hattest deinen heutigen Versuch schon. Um Mitternacht UTC beginnt eine neue Runde.
refusal-own-turn = Die Partie wartet auf dich, also gibt es nichts zu beanspruchen. Tippe unter dem Brett auf **Spielen**.
refusal-both-late = Ihr habt beide die Zeit überschritten, also kann niemand den Sieg beanspruchen. Spielt weiter oder nutzt `/game close`.
refusal-all-late = Ihr habt alle die Zeit überschritten, also kann niemand den Sieg beanspruchen. Spielt weiter oder nutzt `/game close`.
refusal-not-late = Dein Gegner hat noch Zeit. Kommt kein Zug, kannst du { $when } den Sieg beanspruchen.
refusal-cannot-close = Nur ein Moderator kann eine Partie schließen, außer beide Spieler sind zu spät dran. Wer mitspielt, kann mit `/game resign` aufgeben oder mit `/game draw` ein Remis anbieten.
refusal-own-match = Du spielst hier mit und kannst die Partie deshalb auch als Moderator nicht schließen. Gib mit `/game resign` auf oder frag einen anderen Moderator.
refusal-own-match-left = Du hast hier mitgespielt und kannst die Partie deshalb auch als Moderator nicht schließen. Lass die anderen zu Ende spielen oder frag einen anderen Moderator.
refusal-nothing-finished = Für diesen Kanal ist keine beendete Partie gespeichert, also gibt es keine Wiederholung.
refusal-not-your-rematch = Eine Revanche kann nur verlangen, wer mitgespielt hat. `/help` zeigt, wie du eine eigene Partie beginnst.
refusal-opponent-gone = Die Daten deines Gegners wurden gelöscht, also kann ich niemanden fragen. Stell stattdessen eine neue Herausforderung.
refusal-not-stranded = Diese Partie muss nicht mehr verlegt werden. `/games` zeigt, wo sie ist.
refusal-no-tournament = Dieser Kanal hat kein Turnier. `/lobby` zeigt die des Servers, und `/tournament create` erstellt eines.
refusal-tournament-here = Dieser Kanal hat schon ein Turnier. Nimm einen anderen Kanal oder sag es mit `/tournament cancel` ab.
refusal-tournament-over = Dieses Turnier ist vorbei. `/tournament standings` zeigt, wie es ausging.
refusal-tournament-started = Dieses Turnier hat schon begonnen. `/tournament standings` zeigt es, und mit `/tournament withdraw` steigst du aus.
refusal-tournament-place = Ein Turnier öffnet für jede Partie einen Thread. Erstelle es deshalb in einem Text- oder Ankündigungskanal, nicht in einem Thread.
refusal-tournament-threads = Ein Turnier postet hier und öffnet von selbst Threads. Dafür brauche ich meinen Bot-Nutzer auf dem Server, mit „Nachrichten senden“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ in diesem Kanal.
refusal-already-entered = Du bist bei diesem Turnier schon dabei.
refusal-not-entered = Hier ist niemand herauszunehmen: Dieses Mitglied spielt im Turnier nicht mit.
refusal-too-few-entrants = Ein Turnier braucht mindestens zwei Spieler. Warte auf weitere oder sag es mit `/tournament cancel` ab.
refusal-too-few-programs = Weniger als zwei der Angemeldeten haben noch ein Programm. Warte, bis sie wieder eines einreichen, oder sag den Wettbewerb mit `/tournament cancel` ab.
refusal-tournament-full = Dieses Turnier ist voll: Das Limit liegt bei { $limit }.
refusal-not-in-tournament = In einer Turnierpartie geht das nicht. Du kannst weiterspielen, mit `/game draw` ein Remis anbieten oder mit `/game resign` aufgeben.
refusal-servers-only = Gespielt wird in den Kanälen eines Servers. Versuch es dort noch einmal.
refusal-unknown = Dieser Befehl oder Button ist veraltet. Gib `/` ein, um die aktuellen Befehle zu sehen.
refusal-store-failed = Ich konnte meine gespeicherten Partien nicht erreichen. Der Zug wurde nicht gespielt, und nichts hat sich geändert. Bitte versuch es gleich noch einmal.
refusal-damaged = Die gespeicherte Partie dieses Kanals ist beschädigt. Sie bleibt für den Betreiber des Bots erhalten; spiel solange in einem anderen Kanal.
refusal-newer = Die Partie dieses Kanals wurde von einer neueren Version des Bots gespeichert. Sie ist sicher: Bitte den Betreiber um ein Update.
refusal-failed = Bei mir ist etwas schiefgegangen. `/board` zeigt den Stand der Partie.

## The server’s setup

access-text = Ich darf hier keine Dateien anhängen, deshalb poste ich Bretter von mir aus nur als Text. Ein Moderator kann mir „Dateien anhängen“ erlauben.
access-muted = Ich darf hier nicht von mir aus posten, deshalb gibt es keine Erinnerungen. Ein Moderator kann mir erlauben, diesen Kanal zu sehen und Nachrichten zu senden.
access-outside = Ich bin nicht in diesem privaten Thread, deshalb gibt es keine Erinnerungen. Erwähne mich hier, dann bin ich dabei.
access-locked = Dieser Thread ist gesperrt. Ein Moderator kann ihn entsperren, oder `/games` verlegt die Partie in einen anderen Kanal.
access-gone = Dieser Kanal wurde gelöscht. Die Partie ist sicher und kann in einem anderen weitergehen.
server-no-bot-user =
    ℹ️ Dieser Server hat meine Befehle, aber nicht meinen Bot-Nutzer. Ihr könnt spielen, doch Erinnerungen, Threads und alles, was ich von mir aus poste, brauchen den Bot-Nutzer, und die Partien hier werden nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ohne Befehl oder Klick gelöscht. Wer „Server verwalten“ hat, kann [den Bot-Nutzer hinzufügen](<{ $link }>).
server-filtered = AutoMod hat den Text dieser Nachricht blockiert, vielleicht wegen eines Namens darin.

## /settings

settings-saved = ✅ Gespeichert.
settings-yours = ### Deine Einstellungen
settings-servers = ### Einstellungen dieses Servers
settings-line = - `{ $name }`: { $value }
settings-on = an
settings-off = aus
settings-refused = aus, weil deine DMs gesperrt waren: Erlaube sie und schalte dies wieder ein
settings-language-auto = Wie der Server
settings-threads-busy = Wenn der Kanal belegt ist
settings-threads-always = Immer
settings-results-in = { $where } (zum Abschalten erneut wählen)
settings-cannot-post = Ich darf in { $where } nicht posten. Erlaube mir, den Kanal zu sehen und dort zu schreiben, oder wähle einen anderen. Nichts wurde geändert.
settings-how-to-change = Zum Ändern nutze `/settings` mit einer Option. Für die Einstellungen des Servers brauchst du „Server verwalten“.
settings-needs-manage-server = Nur wer „Server verwalten“ hat, kann die Einstellungen des Servers ändern. Nichts wurde geändert.

## /privacy

privacy-exported = Hier ist alles, was ich über dich gespeichert habe, von allen Servern. Von Partien enthält es nur deine eigene Sicht.
privacy-confirm =
    Das löscht auf **allen Servern**:
    - deine Einstellungen, deine Wertungen, dein Profil mit seinen Trophäen und deine Plätze in Ranglisten
    - deine Partien allein oder gegen den Computer sowie deine Versuche und Ergebnisse in Tagesrunden
    - deine Beans-Programme mit ihren Logs und Filmen sowie die Beans-Partien, für die sie vorgemerkt sind
    - deinen Namen aus den Partien, die deine Gegner behalten, und aus den Titeln meiner Threads
    Deine Herausforderungen verfallen, und deine laufenden Partien gibst du auf, als Niederlagen. Der heutige Versuch in der Tagesrunde und die heutigen gewerteten Partien gelten weiter als verbraucht. Bereits gepostete Nachrichten bleiben in Discord.
    { "**" }Das lässt sich nicht rückgängig machen.** `/privacy export` gibt dir vorher eine Kopie.
privacy-confirm-button = Meine Daten löschen
privacy-cancel-button = Behalten
privacy-deleting = Deine Daten werden gelöscht. Du musst nichts weiter tun: Ich bringe es auch nach einem Neustart zu Ende.
privacy-deleted = Deine Daten sind gelöscht. Bereits gepostete Nachrichten bleiben in Discord.
privacy-partly-deleted = Deine Daten sind gelöscht, außer denen in beschädigten Einträgen. Diese stehen in meinem Log, damit mein Betreiber sie entfernen kann.
privacy-policy = -# Datenschutzerklärung: <{ $url }>
privacy-kept = Nichts wurde gelöscht.

## Descriptions of commands and options

about-opponent = Gegen wen du spielst; ohne Angabe können alle annehmen
about-hand = Sieh deine Hand und wähle einen Zug; niemand sonst sieht sie
about-board = Zeig die Partie dieses Kanals noch einmal
about-help = Sieh dir die Spiele an und lies ihre Regeln
about-which-game = Welches Spiel
about-game = Befehle für die Partie dieses Kanals
about-resign = Gib die Partie auf oder zieh deine Herausforderung zurück
about-draw = Biete ein Remis an oder nimm das Angebot deines Gegners an
about-resume = Setze eine pausierte Partie fort
about-export = Hol dir die Partie und ihre Züge aus deiner Sicht als Textdateien
about-pace = Die Zeit pro Zug; 3 Tage, sofern der Server nichts anderes festlegt
about-level = Spiel sofort gegen den Computer, auf dieser Stufe
about-thread = Spiel in einem eigenen Thread
about-private = Übe gegen den Computer, in einer Nachricht, die nur du siehst
about-takeback = Nimm deinen letzten Zug zurück, wenn alle zustimmen; die Partie ist dann ungewertet
about-hint = Frag, was der Computer spielen würde, wenn alle zustimmen; die Partie ist dann ungewertet
about-claim = Beanspruche den Sieg, wenn die Zeit deines Gegners abgelaufen ist
about-close = Beende die Partie ohne Ergebnis: für Moderatoren, oder wenn beide zu spät dran sind
about-replay = Poste eine beendete Partie als Animation; ohne Angabe die letzte dieses Kanals
about-games = Zeig deine Partien auf diesem Server, zuerst die, die auf dich warten
about-leaderboard = Zeig die Besten dieses Servers
about-settings = Sieh oder ändere deine Einstellungen und die des Servers
about-pings = Lass dich benachrichtigen, wenn du dran bist
about-dm-reminders = Erinnerungen auch per Direktnachricht erhalten
about-language = Server: die Sprache öffentlicher Nachrichten
about-default-pace = Server: die Zeit pro Zug, wenn eine Herausforderung keine nennt
about-tidy = Server: das vorige Brett nach jedem Zug entfernen
about-confirm = Jeden Zug erst ansehen und dann bestätigen
about-threads = Server: wann eine Partie einen eigenen Thread bekommt
about-keep-boards = Server: die Bilder früherer Züge behalten
about-results = Server: ein Kanal, der alle Ergebnisse erhält; derselbe noch einmal schaltet das ab
about-privacy = Sieh oder lösche, was der Bot über dich speichert
about-privacy-export = Hol dir alles, was der Bot über dich speichert, als Datei
about-privacy-delete = Lösche nach einer Rückfrage alles, was der Bot über dich speichert

## A game that the host has taken out

suspension-match-suspended = { $who } Das Spiel `{ $game }` gibt es auf diesem Bot gerade nicht. Die Partie bleibt erhalten, und ihre Uhr steht: Sie geht weiter, wenn das Spiel zurück ist.
suspension-lobby-suspended = { $who } Das Spiel `{ $game }` gibt es auf diesem Bot gerade nicht. Die Herausforderung bleibt erhalten, bis es zurück ist.
suspension-match-restored = **{ $game }** ist zurück, und diese Partie geht weiter.
suspension-lobby-restored = { $who } **{ $game }** ist zurück, und die Herausforderung gilt weiter.
suspension-match-over = Die Partie `{ $game }` in diesem Kanal ist vorbei.
suspension-lobby-over = Die Herausforderung zu `{ $game }` ist beendet.
suspension-listed = aufbewahrt, bis das Spiel auf diesem Bot zurück ist
suspension-refusal = Das Spiel `{ $game }` gibt es auf diesem Bot gerade nicht. Seine Partien und Herausforderungen bleiben erhalten und gehen weiter, wenn es zurück ist. Frag den Betreiber des Bots; ein Moderator kann den Kanal mit `/game close` freigeben.
