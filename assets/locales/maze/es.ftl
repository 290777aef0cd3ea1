title = Laberinto
summary = Encuentra la salida en solitario, entre monstruos y trampas.
daily-title = Laberinto diario
size-small = Laberinto pequeño
size-medium = Laberinto mediano
size-large = Laberinto grande
help =
    Lleva a tu héroe con vida hasta la salida, en { $steps } pasos como mucho. Empieza con `/maze start`, y luego pulsa las flechas o usa `/maze go`. El mapa se completa mientras caminas.

    🧭 **La brújula** apunta a la salida en línea recta. Los pasillos pueden ir por otro lado.
    👹 **Los monstruos** cuestan { $cost } puntos de vida cada uno, y no reviven. Empiezas con { $hp }, así que el tercero es mortal. Oyes un gruñido cuando hay uno tras una puerta abierta, pero no sabes tras cuál.
    🚪 **Las puertas** están abiertas, cerradas o marcadas con una flecha: estas se cierran al pasar. Algunas son atajos. Las demás llevan a una **trampa**, que acaba la partida.

    {"**"}Más vale prudencia que suerte**
    - Siempre hay un camino tranquilo, sin gruñidos ni puertas que se cierren al pasar. Rara vez es el más corto.
    - En una sala en silencio, ninguna puerta abierta esconde un monstruo. Si oyes un gruñido, da un rodeo o arriésgate a luchar para ahorrar pasos.
    - Un atajo siempre va hacia donde apunta la brújula. Una flecha que no lo hace es una trampa.

    Al final ves todo el laberinto, con tu camino y uno óptimo.
    `/maze daily` es el mismo laberinto para todo el servidor: un intento privado al día, y gana quien da menos pasos. Su mapa queda en secreto.

description = Encuentra la salida de un laberinto, entre monstruos y trampas
command-start = Entra en un nuevo laberinto, en solitario
command-go = Cruza una puerta de la sala en la que estás
command-daily = El laberinto de hoy, igual para todo el servidor: un intento privado, clasificado por pasos
option-name = El nombre de tu héroe, de hasta { $max } caracteres; por defecto, el tuyo
option-hp = Puntos de vida, de { $min } a { $max } ({ $usual } por defecto); cada monstruo cuesta { $cost }
option-size = El tamaño del laberinto; mediano por defecto
option-direction = norte, sur, este u oeste; también sirven n, arriba y similares

bearing-north = norte
bearing-south = sur
bearing-east = este
bearing-west = oeste
bearing-north-east = noreste
bearing-north-west = noroeste
bearing-south-east = sureste
bearing-south-west = suroeste

at-north = al norte
at-south = al sur
at-east = al este
at-west = al oeste
at-north-east = al noreste
at-north-west = al noroeste
at-south-east = al sureste
at-south-west = al suroeste

towards-north = al norte
towards-south = al sur
towards-east = al este
towards-west = al oeste

initial-north = N
initial-south = S
initial-east = E
initial-west = O

typed-fillers = ve ir hacia a al el la
typed-diagonal-start = n nor norte s sur sud
typed-diagonal-end = e este o oeste

hero = El héroe
enters = { $name } entra en el laberinto.
goes = { $name } va { $towards }.
locked-behind = La puerta se cierra al pasar.
fought = ¡Un monstruo! Cae, pero cuesta { $cost } puntos de vida.
ending-escaped = La luz del día: esta es la salida. ¡Felicidades!
ending-slain = Un monstruo de más: no quedan puntos de vida. Luchaste con valor, ¡más suerte la próxima vez!
ending-trapped = Es una trampa: desde aquí no hay camino a la salida. ¡Mala suerte! La próxima vez te irá mejor.
ending-exhausted = Ya van { $steps } pasos, y ningún héroe aguanta más. ¡Más suerte la próxima vez!
perfect = No había camino más corto.
best = { $count ->
    [one] El mejor camino es de { $count } paso.
   *[other] El mejor camino es de { $count } pasos.
  }

steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
  }
hit-points = { $count ->
    [one] { $count } punto de vida
   *[other] { $count } puntos de vida
  }
hint = La salida está { $at }.
growl = Un monstruo gruñe tras una puerta abierta.
quiet = Todo está en silencio.
doors-open = Abiertas: { $directions }.
doors-oneway = Se cierran al pasar: { $directions }.
doors-locked = Cerradas: { $directions }.

leads-back = a una sala ya visitada
leads-on = a una sala nueva
leads-one-way = se cierra al pasar
leads-to-monster = puede haber un monstruo

preview = Vas al **{ $direction }**: { $leads }.
preview-fatal = No sobrevivirías a un combate.
preview-last-step = Es tu último paso: si no llegas a la salida, pierdes.

position-entrance = El héroe está en la entrada.
position = El héroe está { LIST($legs) } de la entrada.
leg = { $count ->
    [one] { $count } sala { $at }
   *[other] { $count } salas { $at }
  }
visited = Salas visitadas: { $count }.
whole-maze = El mapa muestra las { $count } salas, con el camino del héroe y uno óptimo.
path = Camino: { $initials }
best-path = Mejor camino: { $initials }
diagram-key = @ héroe, E entrada, ? sin explorar, ! gruñido, x monstruo vencido, < > ^ v se cierra al pasar
diagram-final-key = @ héroe, E entrada, * salida, M monstruo, x vencido, # trampa, . camino, (mejor camino), < > ^ v se cierra al pasar

refusal-over = Este laberinto terminó. `/maze start` crea uno nuevo.
refusal-locked = La puerta { $direction } está cerrada; probarla no te costó nada. Puedes ir { LIST($ways, type: "disjunction") }.
refusal-diagonal = No hay puertas en las esquinas. Ve en una sola dirección: `norte`, `sur`, `este` u `oeste`.
refusal-no-such-direction = Eso no es una dirección. Escribe `norte`, `sur`, `este` u `oeste`; también sirven `n`, `arriba` y similares.

picture-steps = { $count ->
    [one] paso
   *[other] pasos
  }
picture-exit = Salida
picture-found = ¡Hallada!
picture-growl = Un monstruo gruñe cerca
picture-quiet = Todo en silencio
picture-ending-escaped = ¡Fuera del laberinto!
picture-ending-slain = Te venció un monstruo
picture-ending-trapped = Caíste en una trampa
picture-ending-exhausted = Sin fuerzas para seguir
picture-abandoned = Laberinto abandonado
picture-key-open = Abierta
picture-key-oneway = Sin retorno
picture-key-locked = Cerrada
picture-key-entrance = Entrada
picture-key-growl = Gruñido
picture-key-slain = Vencido
picture-key-monster = Monstruo
picture-key-trap = Trampa
picture-key-path = Tu camino
picture-key-best = Mejor: { $count } pasos
picture-help-title = Sal con vida
picture-help-compass = La brújula apunta a la salida
picture-help-monster = Un monstruo quita { $cost } de vida
picture-help-growl = Se oye desde la sala vecina
picture-help-oneway = Se cierra al pasar: ¿atajo o trampa?
picture-help-trap = Una trampa es el fin
picture-help-alt = Un laberinto pequeño con un héroe, una salida, un monstruo y una trampa. La brújula apunta a la salida. Un monstruo cuesta { $cost } puntos de vida y se oye desde la sala vecina. Una puerta con flecha se cierra al pasar, y es un atajo o lleva a una trampa, que acaba la partida.

lesson-compass-task = La brújula dice que la salida está al noreste: cruza la puerta abierta que te acerca.
lesson-compass-done = Muy bien. El mapa se completa mientras caminas, y cada ? es una sala que no has visto.
lesson-compass-retry = Así te alejas de la salida. La puerta norte está cerrada, así que prueba al este.
lesson-growl-task = Un monstruo gruñe tras una de las puertas nuevas, y estás demasiado débil para luchar: vuelve por donde viniste.
lesson-growl-done = ¡Bien hecho! Cada combate cuesta { $cost } puntos de vida, y siempre hay un rodeo tranquilo.
lesson-growl-retry = Qué valiente, pero no sabes qué puerta nueva esconde al monstruo. La sala del norte es segura.
lesson-trap-task = La flecha es una puerta que se cierra al pasar, y se aleja de la salida: ve a una sala nueva por otra puerta.
lesson-trap-done = ¡Trampa evitada! Una flecha solo puede ser un atajo si va hacia donde apunta la brújula.
lesson-trap-retry = Por ahí no: al sur hay una trampa, y al oeste solo retrocedes. Prueba la puerta normal del este.
lesson-exit-task = Ahora la brújula marca justo el norte, así que la salida está en tu columna: ve directo hacia ella.
lesson-exit-done = ¡La luz del día! Ya puedes con tu propio laberinto.
lesson-exit-retry = Estás muy cerca. Sigue la brújula: apunta justo hacia arriba.

review-summary = Resumen
review-label = Paso { $step }
review-ending-escaped = Saliste en { steps }.
review-ending-slain = Un monstruo te venció tras { steps }.
review-ending-trapped = Caíste en una trampa tras { steps }.
review-ending-exhausted = Seguías dentro tras { steps }.
review-ending-abandoned = El recorrido se detuvo tras { steps }.
review-best-known = El camino más corto por las salas que visitaste es de { steps }.
review-clean = No cometiste ningún error serio.
review-heeded = No corriste riesgos innecesarios.
review-mistakes = { $count ->
    [one] Cometiste un error serio: ignoraste un aviso de peligro mortal.
   *[other] Cometiste { $count } errores serios: en cada uno ignoraste un aviso de peligro mortal.
  }
review-bets = { $count ->
    [one] Hiciste una apuesta razonable pese a un aviso, y { $lost ->
        [0] la ganaste.
       *[other] la perdiste.
    }
   *[other] Hiciste { $count } apuestas razonables pese a un aviso, y { $lost ->
        [0] las ganaste todas.
       *[other] perdiste { $lost }.
    }
  }
review-wasted = Podrías haber ahorrado { steps } en salas que ya conocías.
review-method = Cada paso se juzga solo por lo que sabías entonces. El mejor camino exige conocer todo el mapa, así que uno más largo no es un error.
review-method-daily = Cada paso se juzga solo por lo que sabías entonces. Es un laberinto diario: las salas que no visitaste quedan en secreto.
review-map-alt = El mapa, con tu camino y los avisos que ignoraste.
review-then-alt = El mapa tal como lo conocías entonces.
review-step-mistake = El paso { $step }, { $towards }, fue un error.
review-step-bet = El paso { $step }, { $towards }, fue una apuesta razonable.
review-heard = { $doors ->
    [one] Oíste un gruñido, y solo esa puerta podía esconder al monstruo.
   *[other] Oíste un gruñido, y { $doors } puertas podían esconder al monstruo.
  }
review-warning-growl = Con { $hp } puntos de vida, podías permitirte un combate.
review-warning-deadly = Un combate cuesta { $cost } puntos de vida, y solo tenías { $hp }.
review-warning-arrow = Esa puerta se cierra al pasar. Seguía la brújula, así que podía ser un atajo o una trampa.
review-warning-trap = Esa puerta se cierra al pasar, y la salida estaba { $at }. Una flecha que no sigue la brújula siempre es una trampa.
review-safe = { $count ->
    [0] La puerta { $at } era segura y llevaba a un lugar nuevo.
   *[other] A { steps } había una puerta segura hacia un lugar nuevo.
  }
review-result-fought = El monstruo estaba ahí.
review-result-empty = Tuviste suerte: el monstruo estaba en otra parte.
review-result-trapped = Llevaba a una trampa.
review-result-shortcut = Tuviste suerte: era un atajo.

review-key-best = Mejor camino
review-key-known = Mejor visto
review-secret = En secreto
review-key-mistake = Un error
review-key-bet = Una apuesta
review-key-taken = Tu puerta
review-key-safe = Puerta segura
review-exit = salida { $at }
review-title-trap = Una flecha contra la brújula
review-title-arrow = Una flecha: ¿atajo o trampa?
review-title-deadly = Un gruñido, y muy poca vida
review-title-growl = Un gruñido tras una puerta
