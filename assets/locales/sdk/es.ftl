about-game = Juega a { $game }
about-challenge = Reta a alguien a { $game }
about-start = Empieza una partida de { $game }
about-daily = Juega en privado la ronda de hoy de { $game }
about-play = Haz una jugada
about-move = Tu jugada; elígela de la lista
played-openly = **{ $name }** juega { $move }.
played-secretly = **{ $name }** ya jugó.
playing = { $game } con { LIST($names) }
choose-move = Elige una jugada
more-moves = Más jugadas
not-allowed = Esa jugada no está permitida ahora. `/hand` muestra las que sí.
not-a-move = { $count ->
    [one] No puedes hacer esa jugada. La única posible es { LIST($moves) }.
   *[other] No puedes hacer esa jugada. Prueba con una como { LIST($moves, type: "disjunction") }.
  }

level-easy = Fácil
level-normal = Normal
level-hard = Difícil

picture-your-turn = Te toca
picture-winner = Gana
picture-wins = ¡Gana { $name }!

typed-north = n norte arriba
typed-south = s sur abajo
typed-east = e este derecha
typed-west = o oeste izquierda

review-percent = { $chance }%
review-summary = Resumen
review-move = Jugada { $turn }
review-verdict-won = Ganaste, y concediste poco.
review-verdict-won-anyway = Ganaste, aunque concediste algunas oportunidades.
review-verdict-won-early = Ganaste al interrumpirse la partida.
review-verdict-lost-choices = Perdiste más por tus decisiones que por el azar.
review-verdict-lost-luck = Perdiste más por el azar y el juego de los demás que por tus decisiones.
review-verdict-lost-early = Aún tenías opciones cuando se interrumpió tu partida.
review-verdict-drawn = La partida terminó en empate.
review-verdict-none = La partida terminó sin resultado.
review-clean = No cometiste ningún error serio.
review-slips = No cometiste ningún error serio, solo pequeños descuidos que se acumulan.
review-costly = la jugada { $turn } (−{ $cost })
review-costliest = { $count ->
    [one] Tu único error serio fue { LIST($moves) }.
   *[other] Lo que más te costó: { LIST($moves) }.
  }
review-method = Las cifras son estimaciones, en victorias por cada 100 partidas. Cada jugada se juzga solo por lo que podías ver entonces. Los rivales cuentan junto con el azar, porque juzgar sus jugadas revelaría lo que tenían.
review-course = Tu probabilidad de ganar, hasta tu jugada { $moves }: { $start }% al principio, { $high }% en el mejor momento, { $low }% en el peor y { $end }% al final.
review-part = { $label }: { $value }
review-mistake =
    { "" }**Tu jugada { $turn } bajó tu probabilidad de ganar de cerca del { $high }% al { $low }%.**
    Jugaste: { $played }
    Mejor: **{ $better }**
    { $why }
review-mistake-alt = Antes de tu jugada { $turn }. Jugaste: { $played } ({ $low }%). Mejor: { $better } ({ $high }%).

review-chart = Tu probabilidad de ganar
review-axis = Tus jugadas
review-part-start = Al empezar
review-part-choices = Tus decisiones
review-part-luck = Azar y rivales
review-part-early = Fin anticipado
review-result-won = Victoria
review-result-lost = Derrota
review-result-drawn = Empate
review-result-none = Al interrumpirse
review-mistake-title = Jugada { $turn }: −{ $cost } victorias de 100
review-played = Jugaste
review-better = Mejor
