about-profile = Mira el Elo, los resultados y los trofeos de un miembro
about-player = De quién es el perfil; omítelo para ver el tuyo
about-text = Mostrarlo como texto en vez de imagen
about-share = Publicarlo para todos en este canal
bot = Los bots no tienen perfil. Elige un miembro, u omite `player` para ver el tuyo.
empty-own = Tu perfil empieza con tu primera partida terminada en este servidor; la práctica privada no cuenta. Reta a alguien con { $command }, o mira todos los juegos con `/help`.
empty-other = { $name } aún no ha terminado ninguna partida en este servidor. Lánzale un reto con { $command }.

heading = Perfil de { $name }
matches = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
  }
column-wins = { $count ->
    [one] victoria
   *[other] victorias
  }
column-draws = { $count ->
    [one] empate
   *[other] empates
  }
column-losses = { $count ->
    [one] derrota
   *[other] derrotas
  }
record = ganó { $wins }, empató { $draws }, perdió { $losses }
    .short = { $wins } V · { $draws } E · { $losses } D
head-to-head = { $name } contra { $asker }: { $record }
face-to-face = Cara a cara{ $draws ->
    [0] { "" }
    [one] , con { $draws } empate
   *[other] , con { $draws } empates
  }
rating = Elo { $points }, máximo { $best } ({ $curve })
best = máx. { $best }
against-people = contra personas: { $record }
    .short = Personas
against-computer = contra la máquina: { $record }
    .short = Máquina
against-solo = en solitario: { $record }
    .short = Solitario
against-asker = contra { $asker }: { $record }
    .short = vs { $asker }
more-games = { $count ->
    [one] y { $count } juego más
   *[other] y { $count } juegos más
  }

trophies = Trofeos
firsts = { $count } × 1.er lugar
seconds = { $count } × 2.º lugar
winner = 1.er lugar
runner-up = 2.º lugar
unnamed = Torneo
trophy-details = { $game } · { $count } jugadores · { $date }

export-part = Parte { $part } de tus datos. Vienen más en camino.
export-last-part = Parte { $part } de { $part }. Cada parte se descomprime en su propio archivo JSON.
export-under-way = Tu exportación sigue en curso. Espera su último archivo antes de pedir otra.
