title = Torneo de { $game }
title-of-contest = Concurso de { $game }
format-knockout = Eliminatoria
format-round-robin = Todos contra todos
format-swiss = Suizo
starts-at = Empieza { $when }.
starts-by-hand = Empieza cuando alguien de la organización escriba `/tournament start` o, si no, { $when }.
nobody-yet = Aún no se ha unido nadie. ¡Anímate!
entrants = Participantes ({ $count } de { $most }): { $names }
small-print = Cada partida tiene su hilo, y te aviso allí. Si se te pasa un plazo, pronto pierdes por incomparecencia, incluso con `/settings away` activado.
count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
  }
under-way = en curso
round = { $count ->
    [one] Ronda { $round } de { $rounds }: se está jugando { $count } partida.
   *[other] Ronda { $round } de { $rounds }: se están jugando { $count } partidas.
  }
won = { $count ->
    [one] 🥇 { $who } gana el torneo. ¡Bien jugado, todos!
   *[other] 🥇 { $who } comparten la victoria. ¡Bien jugado, todos!
  }
won-by-many = 🥇 { $who } y { $more } más comparten la victoria. ¡Bien jugado, todos!
game-missing = Está en espera hasta que quien aloja el bot reinstale su juego. Mientras tanto no corre ningún reloj.
no-winner = El torneo terminó, y no quedaba nadie para ganarlo.
see-below = 🏆 **{ $title }**: lo más reciente está más abajo.
cancelled = 🏆 **{ $title }** se canceló.
cancelled-midway = Se canceló, sin ganador. Las partidas empezadas siguen como partidas normales.
too-few = 🏆 **{ $title }** se canceló: se unieron menos de dos miembros.
no-threads = 🏆 **{ $title }**: Discord no me deja abrir un hilo, así que las partidas se juegan en este canal, de una en una. Un moderador puede darme el permiso Crear hilos públicos o cerrar algunos hilos. Lo vuelvo a intentar cada hora.

button-join = Unirme
button-leave = Salir
button-learn = Aprender
button-mine = ¿Cómo voy?
button-text = Como texto
button-withdraw = Retirar
button-cancel = Cancelar el torneo
button-keep = No cambiar nada

joined = ✅ Ya estás dentro. Te avisaré cuando empiece tu primera partida.
joined-without-pings = ✅ Ya estás dentro. Tienes los avisos desactivados, así que podrías perder una partida por no enterarte. Actívalos con `/settings pings:True`.
your-match = Tu partida: { $where }
left = Saliste del torneo.
withdrawn = Listo: fuera del torneo.
ask-withdraw = ¿Retirar a { $who } del torneo? Si tiene una partida en curso, la pierde, y no podrá volver.
ask-cancel = ¿Cancelar este torneo? No tendrá ganador. Las partidas empezadas siguen como partidas normales.
ask-withdraw-program = ¿Retirar a { $who } del concurso? Su programa pierde todas sus partidas, incluso las ya jugadas, y no podrá volver.
ask-cancel-contest = ¿Cancelar este concurso? No tendrá ganador, no se jugarán más partidas y nadie recibirá los programas.
you-started = El torneo empezó.
you-cancelled = El torneo está cancelado.
never-started = Este torneo se canceló antes de empezar, así que no tiene clasificación.
exported = Aquí tienes el torneo, para una hoja de cálculo.
managers-only = Eso requiere el permiso Gestionar servidor o Gestionar eventos. No se cambió nada.
bad-delay = `starts` admite un plazo de 1 minuto a { $days } días, como `45m`, `1h30` o `2d`. Omítelo para empezar con un comando.
long-name = Ese nombre es demasiado largo: el límite es de { $limit } caracteres.
bad-variant = Esa no es una variante de este juego. Elige { LIST($names, type: "disjunction") }.
nothing-to-collect = `collect` es para un concurso de programas. A este juego juegan personas, así que omítelo.
no-variants = Este juego no tiene variantes, así que omite `variant`.

delay-minutes = m min minuto minutos
delay-hours = h hora horas
delay-days = d día días dia dias
delay-weeks = sem semana semanas

about-tournament = Organiza un torneo en este canal
about-create = Abre la inscripción a un torneo; requiere Gestionar servidor o Gestionar eventos
about-format = Quién juega contra quién; eliminatoria por defecto
about-name = Cómo se llama
about-pace = El tiempo por turno; 1 día por defecto
about-starts = Un plazo, como 2h o 3d; sin él, se empieza con un comando
about-variant = Las condiciones de sus partidas; partida corta por defecto
about-collect = En un concurso de programas: los recibes al final, y la inscripción lo avisa
about-start = Cierra la inscripción y empieza ya
about-standings = Mira la clasificación y cómo vas
about-withdraw = Deja el torneo o, si lo gestionas, retira a alguien
about-player = A quién retirar; por defecto, a ti
about-cancel = Cancela el torneo
about-export = Obtén la clasificación y los resultados en archivos CSV
