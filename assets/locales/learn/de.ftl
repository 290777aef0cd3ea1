about-learn = Lerne ein Spiel beim Spielen, in kurzen privaten Lektionen

## Buttons

button-learn = Lernen
button-start = Starten
button-rules = Regeln
button-all-games = Alle Spiele
button-next = Weiter
button-wrong = Nicht ganz
button-show = Zeig es mir
button-practise = Übungspartie spielen

## The list of games

list-heading = ### 🎲 Was spielen wir?
list-line = **{ $game }** · { $summary }
list-how = Tippe auf einen Namen für die Regeln. **Starten** beginnt eine private Partie.
list-with-friends = Gegen Freunde spielst du mit einem Befehl wie { $command }. `/lobby` zeigt, wer eine Partie sucht, und `/profile` deine Wertungen und Trophäen.
list-more = Weitere Spiele
start-with = Beginne mit { $command }.

## Lessons

choose-course = ### 🎓 Welches Spiel möchtest du lernen?
no-courses = Kein Spiel hier hat Lektionen. Die Regeln stehen in `/help`.
no-lessons = **{ $game }** hat keine Lektionen. Die Regeln stehen in `/help game:{ $id }`.
lesson-heading = 🎓 **{ $game }** · Lektion { $number } von { $count }
lesson-retry = Nicht ganz, aber das macht nichts. Schau noch einmal hin.
lesson-tried = Dein Versuch: { $move }
lesson-answer = Probier das: { $move }
course-over = 🎉 **Das war die letzte Lektion.** Bereit für eine echte Partie?
tutor = Coach
tutor-numbered = Coach { $number }
