player = 🌴 { $who } ist bis { $date } abwesend.
cannot-claim = { $who } ist bis { $date } abwesend. Die Uhr steht, deshalb kannst du solange nichts beanspruchen.
cannot-claim-yourself = Du bist bis { $date } abwesend und kannst solange nichts beanspruchen. Mit `/settings away:0` kommst du sofort zurück.

## /settings

about = Halte deine Uhren so viele Tage an, bis zu { $most } im Jahr; 0, um zurückzukommen
gone = 🌴 Du bist bis { $date } abwesend. Deine Uhren und Erinnerungen ruhen auf allen Servern, ziehen kannst du trotzdem. Mit `/settings away:0` kommst du früher zurück.
already-late =
    ⌛ In { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    } war deine Frist schon abgelaufen: Dort kann der Sieg beansprucht werden, bis du ziehst. Siehe `/games`.
in-tournament = 🏆 Du spielst in einem Turnier, und dessen Uhren laufen weiter. Spiel dort weiter oder steig aus: Wer zu spät zieht, verliert kampflos.
back = 👋 Willkommen zurück. Deine Uhren laufen wieder, und die ungenutzte Zeit bleibt dir erhalten.
not-away = Du warst nicht abwesend.
days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
allowance = noch { LIST($parts) } von { $most } Tagen im Jahr
state-away = bis { $date } ({ $left })
state-here = nein ({ $left })
too-long = So viel Abwesenheit hast du nicht übrig: { $left }. Neue Zeit gibt es ab { $date }. Nichts wurde geändert.
