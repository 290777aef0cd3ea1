variant-standard = Mapa pequeño, { $turns } turnos
variant-short = Corto: mapa pequeño, { $turns } turnos
variant-medium = Mapa mediano, { $turns } turnos
variant-full = Mapa completo, { $turns } turnos
all-pairs = Todos contra todos, desde ambos lados

how-to-enter = Para participar, envía un programa con { $submit } y pulsa **Unirme**. { $starter } te da uno del que partir.
collected-long = 📦 { $who }, que organiza el concurso, recibirá una copia de tu programa al final. Nadie más puede leerlo.
collected-short = 📦 { $who } recibe una copia de cada programa
not-collected = 🔒 Nadie más puede leer tu programa, ni siquiera quien organiza.
small-print = Puedes cambiar tu programa hasta el inicio, cuando queda congelado. Después el bot juega todas las partidas por su cuenta.

progress = Partidas jugadas: { $played } de { $matches }
filming = Ya se jugaron todas las partidas. Preparando la animación de los dos mejores…
cancelled = Se canceló tras { $played } de { $matches } partidas, sin ganador.
left-out = { $count ->
    [one] { $count } miembro no tenía programa al inicio y quedó fuera.
   *[other] { $count } miembros no tenían programa al inicio y quedaron fuera.
  }
seeds-secret = Las semillas son secretas hasta el final.
seeds = { $rounds ->
    [one] Para repetir una partida, con sus dos programas:
   *[other] Para repetir una partida, con sus dos programas (para otra ronda, pon de `r2` a `r{ $rounds }` en lugar de `r1`):
  }
film-alt = Una animación de una partida entre los dos mejores: { $first } suma { $firstScore }, y { $second } suma { $secondScore }.

button-logs = Mis registros
button-entries = Programas (organización)

program-needed = Primero necesitas un programa. Envía uno con { $submit } y vuelve a pulsar **Unirme**. { $starter } te da uno del que partir.
joined = ✅ Ya estás dentro. Jugará el último programa que envíes con { $submit } antes del inicio.
no-format = En un concurso juegan todos contra todos desde ambos lados, así que omite `format`.
no-pace = Los programas juegan solos, así que omite `pace`. `variant` fija el mapa y el número de turnos, y `starts`, el plazo de inscripción.
no-thread = Un concurso pertenece a un canal, así que créalo allí y no en un hilo.
cannot-post = Un concurso publica aquí por su cuenta. Para eso necesito mi usuario de bot en el servidor, con el permiso Enviar mensajes en este canal.
exported = Aquí tienes el concurso, para una hoja de cálculo.
your-logs = Aquí tienes tus registros de todas las partidas, y tu programa tal como quedó congelado.
no-logs = No tenías programa en este concurso, así que no tienes registros.
expired = Los registros y programas de un concurso se conservan { $days } días, y estos ya no están.
entries = Aquí tienes los programas, tal como quedaron congelados. Sus nombres coinciden con los comandos de `matches.csv`.
no-entries = No queda ningún programa. Se conservan { $days } días, y quien se retira se lleva el suyo.
organiser-only = Solo quien creó este concurso recibe los programas.

log-heading = Ronda { $round }: { $first } contra { $second }
log-cut = […] Se omite la parte central de este registro.
note-unplayed = sin jugar
note-forfeit = incomparecencia
note-failed = no se pudo jugar
note-stopped = un programa se quedó sin tiempo, así que al repetirla puede variar
note-draw = empate
csv-round = Ronda
csv-first = Primero
csv-second = Segundo
csv-first-score = Puntos del primero
csv-second-score = Puntos del segundo
csv-winner = Gana
csv-note = Nota
csv-seed = Semilla
csv-command = Comando
