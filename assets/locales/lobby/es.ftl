about-lobby = Mira los retos, mesas y torneos abiertos de este servidor
about-players = Abre una mesa con estos asientos, para personas y bots
button-join = Unirme
button-leave = Salir
button-computer = Añadir un bot
button-start = Empezar
button-standings = Clasificación
button-previous = Anterior
button-next = Siguiente

list-heading = ### 🚪 Sala de espera
list-empty = No hay nada abierto por ahora. Lanza un reto sin rival y aparecerá aquí durante una semana. `/help` muestra los juegos.
list-challenge = ⚔️ **{ $game }** contra { $from }
list-table = 🪑 **{ $game }** en la mesa de { $from }, { $count }/{ $size }
list-imported = desde una posición dada
list-page = Página { $page } de { $pages }
started-there = Tu partida empezó: { $link }
starting-there = Tu partida está por empezar, en un hilo de { $link }
seated-there = Tienes asiento, y te avisaré cuando empiece la partida: { $link }

invitation-new-to-it = ¿No sabes jugar? Pulsa **Aprender**.
paired = 🤝 { $from } y { $to } pidieron **{ $game }** con las mismas condiciones, así que juegan entre sí.
called = 🔔 { $who }, empieza la partida de **{ $game }**.
lapsed-challenge = ⌛ { $who }, nadie aceptó tu reto a **{ $game }**, así que venció. `/lobby` muestra lo que está abierto.
lapsed-table = ⌛ { $who }, la mesa de **{ $game }** no empezó a tiempo, así que venció. `/lobby` muestra lo que está abierto.

table-heading = ### { $game } · mesa { $count }/{ $size }
table-rematch = ### { $game } · revancha { $count }/{ $size }
table-kept-for = Reservado para { $who }
table-free = { $count ->
    [one] { $count } asiento libre
   *[other] { $count } asientos libres
  }
table-how = Empieza cuando se llene, o cuando { $from } pulse **Empezar**.
table-unrated = Con un bot en la mesa, la partida no es puntuable.
table-small-print = Los asientos se sortean. La mesa vence { $when }.
table-handed-over = { $who }, ahora tú decides cuándo empieza la mesa de **{ $game }**: quien la tenía se fue.
table-started = 🤝 **{ $game }** para { LIST($names) }, en ese orden por sorteo.
table-left = La mesa de **{ $game }** se cerró porque quedan muy pocas personas.
table-expired = La mesa de **{ $game }** de { $from } no empezó a tiempo.
table-closed = Un moderador cerró la mesa de **{ $game }** de { $from }.
table-over = La mesa de **{ $game }** de { $from } ya no está abierta.
