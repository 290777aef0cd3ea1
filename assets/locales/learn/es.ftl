about-learn = Aprende un juego jugándolo, en lecciones cortas y privadas

button-learn = Aprender
button-start = Empezar
button-rules = Reglas
button-all-games = Juegos
button-next = Siguiente
button-wrong = Casi
button-show = Muéstrame
button-practise = Jugar una de práctica

list-heading = ### 🎲 ¿A qué jugamos?
list-line = **{ $game }** · { $summary }
list-how = Pulsa un nombre para ver sus reglas. **Empezar** abre una partida privada.
list-with-friends = Para jugar con alguien, usa un comando como { $command }. `/lobby` muestra quién busca partida, y `/profile`, tu Elo y tus trofeos.
list-more = Más juegos
start-with = Empieza con { $command }.

choose-course = ### 🎓 ¿Qué juego quieres aprender?
no-courses = Ningún juego de aquí tiene lecciones. Las reglas están en `/help`.
no-lessons = **{ $game }** no tiene lecciones. Sus reglas están en `/help game:{ $id }`.
lesson-heading = 🎓 **{ $game }** · Lección { $number } de { $count }
lesson-retry = No es eso, pero no pasa nada. Mira otra vez.
lesson-tried = Probaste: { $move }
lesson-answer = Prueba esto: { $move }
course-over = 🎉 **Esa fue la última lección.** ¿Vamos con una partida de verdad?
tutor = Guía
tutor-numbered = Guía { $number }
