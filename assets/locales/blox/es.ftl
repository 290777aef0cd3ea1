title = Blox
summary = Mueve fichas con cartas para demoler torres y construir otras más altas.
help =
    { "**" }Demuele torres, construye otras más altas y suma más puntos.**
    Tienes 4 fichas y 5 cartas secretas. Una carta mueve una ficha justo esa distancia: ⬇️ S3 son 3 casillas al sur (W es el oeste). Las fichas nunca saltan. Desde tu reserva entran por cualquier columna: A por arriba con una carta ⬇️, B por abajo con una ⬆️.

    { "**" }En tu turno, haz una cosa**
    💥 **Demoler**: cae en una torre tan alta como el número de la fase y paga otra carta con ese número. Ganas un punto y un bloque por nivel. No puedes si tienes 7 bloques o más.
    🏗️ **Construir**: convierte una ficha tuya en una torre de un nivel más que la fase. Cuesta esa cantidad de bloques y una carta con ese número, y da un punto por nivel. La ficha vuelve a tu reserva.
    🥊 **Capturar**: cae en una ficha rival y mándala a su reserva, por 1 punto.
    📥 **Meter** una ficha, o 👣 **moverla**, a una casilla vacía.
    🔄 **Cambiar** las 5 cartas.
    Luego robas hasta tener 5.

    { "**" }Tres fases**
    Las torres de 1 caen en la fase 1, las de 2 en la fase 2 y las de 3 en la fase 3. Una fase acaba cuando queda como mucho una de sus torres. La partida acaba con la última fase, o tras 100 turnos seguidos sin construir ni demoler.

    Empieza con `/blox challenge`, pulsa **Jugar** y luego el botón de la casilla que quieras. Un **!** rojo marca una ficha tuya que pueden capturar, y 🏁 una jugada que termina la partida. `/learn` lo enseña todo en cinco minutos, y `/blox pause` guarda la partida para después.

description = Juega a Blox: demuele torres y construye otras más altas
command-challenge = Reta a alguien a una partida de Blox
option-phases = Cuántas fases jugar: 1 es una partida corta; 3 (por defecto), una completa
option-position = Un diagrama del que partir, como el de /blox pause; la partida no es puntuable
command-add = Mete una ficha de tu reserva en una casilla vacía
command-move = Mueve una de tus fichas a una casilla vacía
command-knockoff = Cae en una ficha rival y mándala a su reserva, por 1 punto
command-demolish = Cae en una torre de la altura de esta fase y llévate sus bloques
command-build = Convierte una de tus fichas en una torre, con tus bloques
command-exchange = Cambia tus 5 cartas por otras; gasta tu turno
command-pause = Deja la partida en pausa y obtén su diagrama en un archivo
option-card = La carta que mueve la ficha, como S3 (3 casillas al sur)
option-column = La columna por la que entra la ficha, del 1 al 9
option-from = La casilla de tu ficha, como c3, o x7 para entrar desde tu reserva por la columna 7
option-pay = Otra carta, cuyo número sea la altura de la torre; omítela si solo sirve una
option-at = La casilla de la ficha que se convierte en torre, como c3
option-build-card = Una carta cuyo número sea la altura de la nueva torre; omítela si solo sirve una

typed-north = norte, arriba
typed-south = sur, abajo
typed-east = este, derecha
typed-west = o, oeste, izquierda

terms-length = { $phases ->
    [1] Solo la fase 1
    [2] Fases 1 y 2
   *[3] Partida completa: 3 fases
  }
variant = { $phases ->
    [1] Partida corta (1 fase)
    [2] Partida media (2 fases)
   *[3] Partida completa (3 fases)
  }
terms-imported = Empieza en una posición importada, en la fase { $phase }: no puntuable
terms-challenger-is-b = Quien reta juega con B, cuya mano aparece en el archivo
terms-hand-known = ⚠️ El archivo incluía la mano del rival (B), así que quien reta puede conocerla

opening = ¡Empieza la partida! Primero caen las torres de { $phase }.
new-phase = 🔔 **¡Fase { $phase }!** Ahora se demuelen torres de { $phase } y se construyen de { $height }.
last-phase-over = 🏁 Terminó la última fase.
quiet-over = 🏁 { $turns } turnos sin construir ni demoler: la partida se decide por puntos.
countdown = ⏳ La partida termina en { $turns } { $turns ->
    [one] turno
   *[other] turnos
  } si nadie construye ni demuele una torre.
your-cards = Tus cartas:
hint-stock-full = Con { $blocks } { $blocks ->
    [one] bloque
   *[other] bloques
  } no puedes demoler: construye antes una torre.
hint-only-exchange = No puedes jugar ninguna de estas cartas: cámbialas.
hint-best = Puedes sumar { $points } { $points ->
    [one] punto
   *[other] puntos
  } en este turno.
hint-no-pay = Para demoler, necesitas otra carta con el número { $phase }.
hint-unpaid = { $towers ->
    [one] La torre de { LIST($squares) } está a tu alcance, pero no te sobra ningún { $phase } para pagarla.
   *[other] Las torres de { LIST($squares) } están a tu alcance, pero no te sobra ningún { $phase } para pagar una.
  }
hint-threats = { $count ->
    [one] Pueden capturar tu ficha de { LIST($pieces) }.
   *[other] Pueden capturar tus fichas de { LIST($pieces) }.
  }
ending = acaba la partida: { $result ->
    [win] ganas
    [lose] pierdes
   *[draw] empate,
  } { $own }–{ $other }
hint-ending = { $action ->
    [demolish] Demoler ahora
    [knockoff] Capturar ahora
   *[other] Una jugada sin puntos
  } { $ending }.

phase = Fase { $phase } de { $phases }
to-move = Turno de { $name }.
over = La partida terminó.
stock = { $name }: { $points } { $points ->
    [one] punto
   *[other] puntos
  }, { $blocks } { $blocks ->
    [one] bloque
   *[other] bloques
  }, { $reserve } { $reserve ->
    [one] ficha
   *[other] fichas
  } en reserva
stock-and-pieces = { $stock }, y en el tablero: { $squares }
towers = Torres de { $height }: { $squares }.
demolitions-left = Con { $count } { $count ->
    [one] demolición
   *[other] demoliciones
  } más acaba la { $ends ->
    [game] partida
   *[phase] fase
  }.
spent = Usadas desde que se barajó: { $cards }.
previewed = A la vista, aún sin jugar: { $move }.

menu-more = { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
  } más
button-exchange = Cambiar cartas
button-ending = { $move } · { $result ->
    [win] ganas
    [lose] pierdes
   *[draw] empate,
  } { $own }–{ $other }
with-ending = { $move } — { $ending }
offer-exchange = Cambiar las 5 cartas
offer-pause = Pausar la partida
offer-add = Meter una ficha en { $to }
offer-move = Mover a { $to }
offer-knockoff = Capturar la ficha de { $to }
offer-demolish = Demoler la torre de { $to }
offer-build = Construir una torre en { $to }
with-points = { $offer } (+{ $points } { $points ->
    [one] punto
   *[other] puntos
  })
toward-north = al norte
toward-south = al sur
toward-east = al este
toward-west = al oeste
cost-journey = { $from ->
    [reserve] Desde tu reserva
   *[square] Desde { $from }
  }, { $squares } { $squares ->
    [one] casilla
   *[other] casillas
  } { $toward } con { $card }
cost-build = Cuesta { $blocks } { $blocks ->
    [one] bloque
   *[other] bloques
  } y { $card }; la ficha vuelve a tu reserva
cost-exchange = Una mano nueva, pero gasta tu turno
means-card = con { $card }
means-journey = { $from ->
    [reserve] desde la reserva
   *[square] desde { $from }
  } con { $card }
with-payment = { $journey }, pagando { $pay }

preview-ending = Esta jugada { $ending }.
preview-blocks = Ocupas su casilla y te llevas { $blocks } { $blocks ->
    [one] bloque
   *[other] bloques
  }.
preview-sent-home = Ocupas su casilla, y la ficha vuelve a su reserva.
preview-phase = Después empieza la fase { $phase }.
preview-exposed = { $count ->
    [one] Después podrían capturar tu ficha de { LIST($squares) }.
   *[other] Después podrían capturar tus fichas de { LIST($squares) }.
  }

reason-build = Convierte { $points } bloques en { $points } puntos.
reason-demolish = { $points ->
    [one] Suma { $points } punto y te da un bloque para construir.
   *[other] Suma { $points } puntos y te da otros tantos bloques para construir.
  }
reason-knockoff = Suma 1 punto, y tu rival tendrá que volver a meter esa ficha.
reason-prepares = Con las cartas que conservas, esta ficha podría { $action ->
    [build] convertirse en torre en { $at }
    [knockoff] capturar la ficha de { $at }
   *[demolish] demoler la torre de { $at }
  } en el próximo turno.
reason-escapes = Pueden capturar esa ficha donde está, pero no adonde va.
reason-lines-up = Desde ahí, { $card } llegaría a la torre de { $at }.
reason-add = Pone una ficha más en juego.
reason-new-card = Cambia { $card } por una carta nueva y conserva las otras cuatro.
reason-only-exchange = No puedes jugar ninguna de tus cartas.
reason-nothing-scores = Estas cartas no suman nada ahora, y cinco nuevas quizá sí.
reason-fresh-hand = Deja el tablero como está y te da cinco cartas nuevas.

played-add = **{ $name }** metió una ficha en **{ $to }** { $means }
played-move = **{ $name }** movió a **{ $to }** { $means }
played-knockoff = **{ $name }** capturó la ficha de **{ $to }** { $means }
played-demolish = **{ $name }** demolió la torre de **{ $to }** { $means }
played-build = **{ $name }** construyó una torre en **{ $to }** { $means }
played-exchange = **{ $name }** cambió las 5 cartas
last-move = { $played }.
last-move-scored = { $played }: **+{ $points } { $points ->
    [one] punto
   *[other] puntos
  }**.

refusal-game-over = Esta partida terminó. Empieza otra con `/blox challenge`.
refusal-not-your-turn = Todavía no te toca.
refusal-card-not-held = No tienes la carta { $card }. `/hand` muestra tus cartas.
refusal-reserve-empty = Tu reserva está vacía: todas tus fichas están en el tablero.
refusal-no-piece-there = No tienes ninguna ficha en { $at }. { $pieces ->
    [0] Están todas en la reserva.
   *[other] Las tuyas están en { $squares }.
  }
refusal-wrong-entry = Tus fichas entran yendo { $toward }, con una carta de { $letter }1 a { $letter }4.
refusal-off-board = Con { $card } desde { $from } te saldrías del tablero.
refusal-tower-in-the-way = La torre de { $at } corta el paso: las fichas no saltan.
refusal-piece-in-the-way = La ficha de { $at } corta el paso: las fichas no saltan.
refusal-own-piece = Así caes en tu propia ficha de { $at }.
refusal-wrong-height = La torre de { $at } tiene altura { $height }, y en la fase { $phase } solo caen las de { $phase }.
refusal-tower-unpaid = Así caes en una torre ({ $at }). Demolerla cuesta otra carta con el número { $number }, y no te sobra ninguna.
refusal-wrong-action = { $fits ->
    [add] Así metes una ficha en una casilla vacía ({ $at }).
    [knockoff] Así caes en una ficha rival ({ $at }).
    [demolish] Así caes en una torre ({ $at }).
   *[move] Así caes en una casilla vacía ({ $at }).
  }
refusal-stock-full = Así caes en una torre, pero tienes { $blocks } bloques y solo puedes demoler con menos de { $limit }.
refusal-too-few-blocks = Una torre de { $height } requiere { $height } bloques, y tienes { $blocks }. Los bloques se consiguen demoliendo.
refusal-wrong-number = { $card } no paga una torre de { $number }: `{ $option }` debe ser una carta con el número { $number }.
refusal-card-used-twice = Solo tienes una { $card }, y no sirve para mover y pagar a la vez.
refusal-no-card-fits = { $option ->
    [pay] Demoler cuesta otra carta con el número { $number }, y no te sobra ninguna.
   *[card] Construir cuesta una carta con el número { $number }, y no tienes ninguna.
  }
refusal-several-cards-fit = ¿Qué carta gastas? En `{ $option }`, pon { $cards }.
either = { $first } o { $second }
refusal-bad-option = { $option ->
    [pay] `pay` debe ser una dirección (N, S, E o W) y un número del 1 al 4, como `N1`.
    [column] `column` debe ser un número del 1 al 9.
    [from] `from` debe ser una casilla de `a1` a `i9` o, para una ficha en reserva, `x` y su columna de entrada, como `x7`.
    [at] `at` debe ser la casilla de una de tus fichas en el tablero, de `a1` a `i9`.
   *[card] `card` debe ser una dirección (N, S, E o W) y un número del 1 al 4, como `S3`.
  }

advice-play = Puedes jugar { $command }.
advice-exchange = No puedes jugar ninguna de tus cartas: usa `/blox exchange`.
advice-others = `/hand` muestra las jugadas que puedes hacer.

refusal-bad-phases = `phases` debe ser 1, 2 o 3.
refusal-no-diagram = Ese archivo no tiene un diagrama de Blox. Envía texto sin formato que empiece con una línea como `Phase: 1`, igual que el de `/game export`.
refusal-diagram-too-long = Ese archivo supera los 64 KiB. Envía solo el diagrama.
refusal-repeated-line = La línea { $line } del archivo repite un ajuste. Deja solo uno.
refusal-second-diagram = En la línea { $line } empieza otro diagrama. Deja solo el que quieras jugar.
refusal-too-many-copies = La línea { $line } del archivo muestra una quinta { $card }, pero el mazo solo tiene 4.
refusal-past-last-phase = Esa posición ya pasó la fase { $phases }, así que la partida habría terminado. En `phases`, pon al menos { $phase }.
refusal-already-over = La partida de ese diagrama ya terminó. Envía una posición que aún se pueda jugar.
refusal-row-length = La línea { $line } del archivo tiene { $squares } { $squares ->
    [one] casilla
   *[other] casillas
  }, pero una fila tiene 9.
refusal-piece-count = { $player } tiene { $pieces } { $pieces ->
    [one] ficha
   *[other] fichas
  } entre el tablero y la reserva de la línea { $line }, pero debe tener 4.
refusal-bad-line = En la línea { $line } del archivo falta { $expected }.
refusal-diagram-cut-short = El diagrama se corta en la línea { $line }. Después debería venir { $expected }.
expected-phase = la fase, del 1 al 3, como `Phase: 1`
expected-player-a = la puntuación de A, de 0 a 999, como `Player A: 4 pts`
expected-player-b = la puntuación de B, de 0 a 999, como `Player B: 4 pts`
expected-pieces-a = la reserva de A, como `Pieces: A A`
expected-pieces-b = la reserva de B, como `Pieces: B B`
expected-blocks = una cantidad de 0 a 9 bloques, como `Blocks: 3`
expected-hand = una mano de 5 cartas, como `N1 W2 S1 W3 E4`, o `?? ?? ?? ?? ??`
expected-north = la palabra `North`
expected-row = una de las 9 filas del tablero, donde cada casilla es `.`, de `1` a `4`, `A` o `B`
expected-south = la palabra `South`, tras las 9 filas del tablero
expected-turn = `Turn: A` o `Turn: B`
expected-phases = el número de fases, del 1 al 3, como `Phases: 2`
expected-quiet = el número de turnos sin cambios en las torres, de 0 a 100, como `Quiet: 12`

picture-points = { $points ->
    [one] pt
   *[other] pts
  }
picture-blocks = { $blocks } { $blocks ->
    [one] bloque
   *[other] bloques
  }
picture-to-play = Juega
picture-exchanged = Mano nueva
picture-phase = Fase { $phase }/{ $phases }
picture-demolish = Demuele { $count } más
picture-to-end = y acaba { $ends ->
    [game] el juego
   *[phase] la fase
  }
picture-would-end = Esto { $ending }
picture-build = Construir
picture-cost = { $blocks } bloques
picture-quiet = Acaba en { $turns } { $turns ->
    [one] turno
   *[other] turnos
  } si no cambia una torre
picture-draw = Empate
picture-no-result = Terminó sin resultado
picture-enters = entra aquí
picture-your-cards = Tus cartas
picture-its-button = tiene botón
picture-threatened = pueden capturarla
picture-only-exchange = Ninguna sirve
picture-result = { $result ->
    [win] Gana
    [lose] Pierde
   *[draw] Empata
  }
picture-spent = Usadas desde que se barajó, de 4 por tipo
picture-role-moves = mueve
picture-role-pays = paga
picture-role-goes = se va

picture-help-title = Blox: gana quien más suma
picture-lesson-title-move = Entrar o mover
picture-lesson-text-move = Avanza justo lo que dice la carta, sin saltar nada. Entra por tu borde.
picture-lesson-title-demolish = Demoler
picture-lesson-text-demolish = Cae en una torre dorada, paga una carta de su altura y gana sus bloques.
picture-lesson-title-build = Construir
picture-lesson-text-build = Da ficha, bloques y carta por una torre un nivel sobre la dorada.
picture-lesson-title-knock-off = Capturar
picture-lesson-text-knock-off = Cae en una ficha rival para mandarla a su reserva.
picture-help-phases = Las torres doradas pueden caer. Si solo queda una, cambia la fase.
help-alt-text = Cuatro ejemplos de la fase 1 de Blox. Entrar o mover: la carta E3 lleva una ficha justo tres casillas al este. Demoler: con E3 una ficha cae en una torre de altura 1, y otra carta con el número 1 la paga: 1 punto y 1 bloque. Construir: una carta con el número 2 y dos bloques convierten una ficha en una torre de altura 2: 2 puntos. Capturar: con E3 una ficha cae en una ficha rival, que vuelve a su reserva: 1 punto. Las torres de altura 1 caen en la fase 1, las de 2 en la fase 2 y las de 3 en la fase 3; una fase acaba cuando solo queda una.

lesson-task-enter = Tu carta ⬇️ S2 mete una ficha por arriba, 2 casillas hacia abajo: elige una casilla marcada y pulsa el botón con su nombre.
lesson-done-enter = ¡Ya estás en el tablero! Tras cada jugada, robas hasta tener 5 cartas.
lesson-retry-enter = Ese botón cambia tus cartas; ya lo veremos. Prueba con **b5**.
lesson-task-move = Una carta mueve una ficha justo lo que indica: lleva la tuya 3 casillas al este, con ➡️ E3.
lesson-done-move = Eso es. Las fichas nunca saltan; por eso la torre de b2 te impedía jugar ⬅️ W2.
lesson-retry-move = Esa no. Cuenta 3 casillas a la derecha de tu ficha: la marca de ahí dice E3.
lesson-task-demolish = Las torres doradas pueden caer: llega a la de c6 y págala con otra carta con el número 1.
lesson-done-demolish = ¡Abajo! 1 punto y 1 bloque para construir. Las torres grises siguen en pie en esta fase.
lesson-retry-demolish = Se puede, pero no suma nada. Las jugadas que suman van primero: busca 💥.
lesson-task-keep = Cualquier carta con un 1 sirve para pagar: demuele la torre de d6, pero conserva ⬆️ N1, que lleva luego a la de c6.
lesson-done-keep = ¡Bien planeado! Si robas otro 1 para pagar, la siguiente puede ser c6.
lesson-retry-keep = Casi. Un botón muestra la carta que mueve y luego la que paga: busca el 💥 sin N1.
lesson-task-build = Tienes 2 bloques y una carta con el número 2: convierte tu ficha en una torre, por 2 puntos.
lesson-done-build = 2 puntos, y la ficha vuelve a tu reserva. Sigue construyendo: con 7 bloques no puedes demoler.
lesson-retry-build = Para construir, la ficha se queda donde está. Pulsa el botón 🏗️ con su casilla, **d5**.
lesson-task-knockoff = Cae justo en la ficha de tu rival para capturarla, por 1 punto.
lesson-done-knockoff = De vuelta a su reserva, y sin pagar otra carta.
lesson-retry-knockoff = B sigue ahí. Está 4 casillas al este de ti: busca 🥊.
lesson-task-escape = El **!** rojo avisa de que B puede capturar tu ficha: sácala de la fila de B.
lesson-done-escape = ¡A salvo! Una ficha alcanza 4 casillas como mucho, y solo en su fila o su columna.
lesson-retry-escape = Tu ficha seguiría en la fila d, al alcance de B. Prueba a ir al norte.
lesson-task-exchange = Llegas a la torre de c6, pero no tienes un 1 para pagarla: cambia tus cartas.
lesson-done-exchange = Cinco cartas nuevas. Gasta tu turno, así que déjalo para una mala mano.
lesson-retry-exchange = Así robas una sola carta. Para robar cinco, usa el botón 🔄 de la última fila.
lesson-task-wait = La partida acaba cuando solo queda una torre dorada, y pierdes 5–7: suma sin acabarla.
lesson-done-wait = 7–7, y la partida sigue. Una jugada que la acabaría siempre muestra 🏁 y el resultado.
lesson-retry-wait = Demoliendo perderías 6–7, y mover no suma nada. Tus 2 bloques valen 2 puntos: busca 🏗️.
lesson-task-win = Van 7–7 y quedan dos torres doradas: acaba la partida y gánala.
lesson-done-win = ¡Ganas 8–7! Una partida más larga pasa a la fase 2, donde las torres de 2 se vuelven doradas, cuestan un 2 y dan 2 puntos, y luego a la fase 3.
lesson-retry-win = Eso le daría otro turno a B. Busca 🏁: esta vez dice que ganas.

review-lost = Tu jugada acabó la partida cuando ibas perdiendo.
review-passed-up = { $points ->
    [one] Tu jugada sumó 1 punto menos.
   *[other] Tu jugada sumó { $points } puntos menos.
  }
review-exposed = { $count ->
    [one] Tu jugada dejó la ficha de { LIST($squares) } expuesta a una captura.
   *[other] Tu jugada dejó las fichas de { LIST($squares) } expuestas a una captura.
  }
picture-played = Jugada
picture-better = Mejor
