booking-about-beans = Un concurso de programación: tu programa contra los demás
booking-about-starter = Obtén un programa del que partir y los tipos de la API
booking-about-submit = Inscribe tu programa; nadie más lo ve
booking-about-program = Un archivo JavaScript o TypeScript de 256 KiB como máximo
booking-about-match = Enfrenta tu programa a otros y obtén la animación
booking-about-withdraw = Retira tu programa de este servidor; conservas tu Elo
booking-about-opponent = Contra el programa de quién jugar; el de la casa si no indicas a nadie
booking-about-another-opponent = Otro miembro cuyo programa juega
booking-about-size = El mapa; pequeño por defecto
booking-about-seed = Un texto que repite una partida; así no es puntuable

booking-under-way = Ya tienes en curso una partida o una prueba de Beans. Inténtalo cuando termine.
booking-starter =
    Aquí tienes un programa que ya cosecha y entrega. Guarda `beans.d.ts` a su lado, y tu editor autocompletará la API.
    Inscríbelo con `/beans submit` y luego prueba `/beans match`. Las reglas están en `/help game:beans`.
booking-stored = ✅ **{ $name }** pasó la prueba y ya es tu programa aquí. Ponlo a jugar con `/beans match`.
booking-fault-syntax = { $line ->
    [0] ❌ Tu programa tiene un error de sintaxis.
   *[other] ❌ Tu programa tiene un error de sintaxis en la línea { $line }.
  }
booking-fault-exception = { $line ->
    [0] ❌ Tu programa lanzó un error durante la prueba.
   *[other] ❌ Tu programa lanzó un error en la línea { $line } durante la prueba.
  }
booking-fault-missing-function = ❌ Tu programa debe definir `getClientName`, `initGame` y `playTurn`.
booking-fault-over-budget = { $line ->
    [0] ❌ Tu programa agotó su tiempo de cálculo. Busca un bucle que nunca termine.
   *[other] ❌ Tu programa agotó su tiempo de cálculo en la línea { $line }. Busca un bucle que nunca termine.
  }
booking-fault-memory = { $line ->
    [0] ❌ Tu programa se quedó sin memoria.
   *[other] ❌ Tu programa se quedó sin memoria en la línea { $line }.
  }
booking-previous-stays = Tu programa anterior se conserva. Corrige este y envíalo de nuevo.
booking-nothing-stored = No se guardó nada. Corrígelo y envíalo de nuevo, o parte de `/beans starter`.
booking-already-on-trial = Tu último archivo sigue a prueba. Vuelve a enviar este cuando tengas la respuesta.
booking-trials-busy = Ahora mismo hay demasiados programas a prueba. Inténtalo de nuevo en un minuto.

booking-no-own-program = Aún no tienes programa en este servidor. `/beans starter` te da uno, y `/beans submit` lo inscribe.
booking-no-program = { $who } no tiene programa en este servidor. Puede inscribir uno con `/beans submit`.
booking-already-booked = Ya tienes una partida en espera o en curso. Pide otra cuando termine.
booking-queue-full = La cola está llena (como máximo { $limit } { $limit ->
    [one] partida
   *[other] partidas
  } por servidor). Inténtalo de nuevo en unos minutos.
booking-house = La casa
booking-size-small = mapa pequeño
booking-size-medium = mapa mediano
booking-size-full = mapa completo
booking-heading = 🌱 **Beans**, { $size }: { $names }
booking-status-waiting = ⏳ Esperando su turno…
booking-status-finished = 🏁 Terminada.
booking-status-failed = ⚠️ No pude jugar esta partida. Pídela de nuevo.
booking-status-cancelled = Cancelada: se borró uno de sus programas.
booking-ready = { $who }, tu partida terminó.
booking-beans = { $count ->
    [one] { $count } haba
   *[other] { $count } habas
  }
booking-inert = quedó inerte
booking-seed = Semilla: { $seed }
booking-unrated-house = No puntuable: jugó la casa.
booking-unrated-seed = No puntuable: se eligió la semilla.
booking-unrated-staged = No puntuable: quien la pidió no tenía programa en ella.
booking-unrated-stopped = No puntuable: el reloj tuvo que detener un programa.
booking-unrated-repeat = No puntuable: estos programas ya puntuaron hoy entre sí.
booking-no-film = No hay animación: requiere el permiso Adjuntar archivos aquí, caber en el límite de subida y que no haya una caída larga.
booking-film-alt = Una animación de la partida, vista desde arriba: las esferas cosechan habas en islas y las llevan a los pozos. Resultado final: { $scores }.
booking-chart-alt = Un gráfico de la puntuación de cada pueblo, turno a turno. Resultado final: { $scores }.
booking-my-log = Mi registro
booking-log = Aquí está el registro de tu programa en esa partida, con sus errores.
booking-empty-log = Tu programa no registró nada en esa partida ni tuvo errores. `log(text)` escribe aquí.
booking-page-attached = Guarda `beans-match.html` y ábrelo en un navegador para ver la partida turno a turno.
booking-page-too-large = El visor supera el límite de subida de este servidor. `tourelle beans --html` crea uno en tu equipo.
booking-no-log = No tengo un registro tuyo de esa partida: solo lo reciben sus autores, y se conserva { $days ->
    [one] { $days } día
   *[other] { $days } días
  }.

booking-self-house = Indicaste tu propio nombre, y aquí un programa no puede jugar contra sí mismo, así que el tuyo se enfrenta al de la casa. Para comparar dos versiones, ejecuta `tourelle beans new.js old.js --seeds 20` en tu equipo.
booking-self-once = También indicaste tu propio nombre. Un programa juega una sola vez por partida, así que el tuyo solo se enfrenta a los demás.
booking-self-no-program = También indicaste tu propio nombre, pero no tienes programa en este servidor, así que los demás juegan sin ti.

booking-rating-changed = { $count ->
    [one] { $who }, tu programa jugó en ella, y tu Elo cambió.
   *[other] { $who }, sus programas jugaron en ella, y su Elo cambió.
  }
booking-news = { $count ->
    [one] 📈 Tu programa jugó { $count } partida puntuable que pidió otra persona. Tu Elo de Beans: { $rating }.
   *[other] 📈 Tu programa jugó { $count } partidas puntuables que pidieron otras personas. Tu Elo de Beans: { $rating }.
  }
booking-news-direct = En { $server } · Como mucho un mensaje así al día. `/settings` desactiva los mensajes directos, y `/beans withdraw` retira tu programa.

booking-withdrawn = Tu programa está retirado, y nadie puede pedir una partida contra él. Conservas tu Elo. Aquí está su archivo, que puedes volver a inscribir con `/beans submit`.
booking-withdrawn-booked = { $count ->
    [one] Aún jugará la partida que ya estaba pedida, que cuenta como siempre.
   *[other] Aún jugará las { $count } partidas que ya estaban pedidas, que cuentan como siempre.
  }
booking-withdrawn-contest = Un concurso ya empezado sigue con su propia copia, salvo que lo dejes con `/tournament withdraw`. Para jugar en uno que no ha empezado, envía un programa antes del inicio.
booking-withdraw-nothing = No tienes programa en este servidor, así que no hay nada que retirar.
booking-withdraw-on-trial = Tu último archivo sigue a prueba. Retíralo cuando tengas la respuesta.

summary = Escribe un programa cuyo pueblo cultive más habas.
rules =
    ## Beans
    Escribes un programa en JavaScript. Pilota tus ocho esferas sobre un archipiélago durante 1000 turnos, sin tu ayuda. Gana el pueblo con más habas en sus pozos.
    - Una esfera hace una cosa por turno: moverse, cosechar, plantar, dar habas o enviar un mensaje. Cada una tiene su propia memoria y solo ve lo que está cerca.
    - Las habas crecen en el algodón. Las silvestres se agotan, así que planta las tuyas, en algodón húmedo pero no inundado.
    - El primer pueblo que pone un haba en un pozo se queda con él para siempre.
    - Las esferas pueden cargar cubos, y así cavar, regar, enterrar a una rival o llevársela volando. Volar gasta energía; descansar en el suelo la recupera.
    {"**"}Para participar**
    1. `/beans starter` te da un programa que funciona y la API documentada.
    2. `/beans submit` inscribe tu versión, en privado.
    3. `/beans match` la enfrenta a la casa, o a los miembros que indiques, y publica la animación.
rules-picture-title = Tu programa pilota las esferas
rules-picture-you = Tú
rules-picture-rival = Rival
rules-picture-plant = Planta en algodón húmedo
rules-picture-harvest = Cosecha las maduras
rules-picture-deliver = Llena tus pozos y gana
rules-picture-alt-text = Una isla vista desde arriba, donde las esferas de dos programas vuelan entre campos y pozos. Plantan en algodón húmedo, cosechan las habas maduras y llenan sus pozos. Gana quien tiene más habas.

film-turn = Turno { $turn }/{ $turns }
film-people = Pueblo { $letter }
film-rainy = Lluvia
film-dry = Seco
film-wins = ¡gana!
film-draw = Empate
film-shared = { $letters } empatan en cabeza
film-chart = Habas en los pozos
film-turns = Turno
film-seed = Semilla: { $seed }
film-key-sphere = Esfera
film-key-well = Pozo
film-key-cotton = Algodón
film-key-growing = Brote
film-key-ripe = Madura

log-full = El registro está lleno ({ $lines } líneas o { $characters } caracteres): solo siguen los errores.
log-errors-left-out = Se omiten los errores posteriores a los primeros { $count }.
log-fault = { $place }: { $detail }
log-start = Al empezar
log-turn = Turno { $turn }
log-sphere = esfera { $sphere }
log-line = línea { $line }
log-inert = { $fault }. El pueblo queda inerte desde aquí.
log-missing-function = El programa debe definir { $name }()
log-over-budget = El programa agotó sus { $steps } pasos por turno y su reserva de { $reserve }
log-out-of-memory = El programa agotó sus { $mebibytes } MiB de memoria
log-out-of-time = El reloj detuvo el programa: pasa demasiado tiempo en funciones integradas
log-crash = El intérprete falló ({ $error })
