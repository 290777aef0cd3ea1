format-knockout = Eliminatoria
format-round-robin = Todos contra todos
format-swiss = Suizo
format-contest = Concurso
summary = { $format } · { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
  } · { $stage }
stage-open = sin empezar
stage-running = ronda { $round } de { $rounds }
stage-over = terminado
stage-cancelled = cancelado
winners = { $count ->
    [one] Gana { LIST($names) }
   *[other] Ganan { LIST($names) }
  }
many-winners = { $count } jugadores comparten el primer lugar

column-player = Nombre
column-points = Pts
column-record = V-E-D
tie-break-buchholz = Buchholz
    .short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-head-to-head = Encuentro directo
    .short = ED
tie-break-wins = Victorias
    .short = V
tie-break-score = Puntuación total
    .short = PT
tie-break-key = { $short }: { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } { $count ->
    [one] pt
   *[other] pts
  } ({ $wins } V, { $draws } E, { $losses } D)
withdrawn = { $name } (se retiró)
players-left-out = { $count ->
    [one] No se muestra { $count } jugador más
   *[other] No se muestran { $count } jugadores más
  }
struck-key = Tachado: se retiró

round = Ronda { $round }
quarter-finals = Cuartos
semi-finals = Semifinales
final = Final
bye = descansa
part = Parte { $part } de { $parts }, rondas { $from } a { $to } de { $rounds }
latest-rounds = No se muestran las rondas anteriores a la { $from }
pairing-open = { $first } juega contra { $second }
pairing-bye = { $first } descansa
pairing-won = { $winner } venció a { $loser }
pairing-forfeit = { $winner } venció a { $loser } por incomparecencia
pairing-neither = { $first } y { $second } quedan fuera
pairings-left-out = { $count ->
    [one] No se muestra { $count } cruce más
   *[other] No se muestran { $count } cruces más
  }

csv-place = Puesto
csv-name = Nombre
csv-username = Usuario
csv-seed = Orden inicial
csv-entry = Programa
csv-points = Puntos
csv-draws = Empates
csv-losses = Derrotas
csv-withdrawn = Se retiró
csv-round = Ronda
csv-pairing = Cruce
csv-first = Juega primero
csv-second = Juega después
csv-result = Resultado
csv-winner = Gana
csv-forfeit = Incomparecencia
csv-replays = Partidas empatadas
csv-yes = sí
result-open = sin terminar
result-bye = descanso
result-won = victoria
result-draw = empate
result-neither = ambos pierden
