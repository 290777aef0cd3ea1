title = 1000 puntos
summary = Corre hasta 1000 con cartas y frena a tu rival por el camino.
variant-classic = Carrera a 1000
help =
    { "**" }Llega antes que nadie a 1000 puntos y frena a tu rival por el camino.**
    Tienes 6 cartas secretas. En cada turno recibes una séptima y usas una de ellas.

    { "**" }En tu turno, haz una cosa**
    🚗 **Suma** un 50 o un 100, salvo que te hayan bloqueado.
    💥 **Ataca** para bloquear a tu rival, si no tiene ya un bloqueo. Puedes atacar aunque tú tengas uno.
    ✅ **Defiéndete** para volver a arrancar. Solo sirve la defensa con el número del ataque.
    🗑️ **Descarta** cualquier carta, boca arriba.

    { "**" }Los ataques y sus defensas**
    🚦 A1 Luz roja → P1 Luz verde
    🛞 A2 Pinchazo → P2 Repuesto
    ⛽ A3 Sin gasolina → P3 Gasolina

    Hay 73 cartas: treinta de 50, dieciséis de 100, 3 de cada ataque y 6 de cada defensa. Se reparten una sola vez: cuando no quedan más por robar, gana el total más alto.

    { "**" }Con 3 a 6 jugadores** hay un mazo por cada dos, redondeando hacia arriba. Tú eliges a quién atacar, y todos se clasifican por su total. La opción `players` abre una mesa.

    Empieza con `/points challenge`, y luego pulsa **Jugar** y el botón de una carta. Los botones 🗑️ descartan, y una jugada que acabaría la partida muestra el resultado.

description = Juega a 1000 puntos: una carrera de cartas donde puedes frenar a tu rival
command-challenge = Reta a alguien a una carrera a 1000 puntos
command-play = Juega una carta: suma puntos, ataca o defiéndete de un ataque
command-discard = Descarta una carta, boca arriba; gasta tu turno
option-card = Una carta de tu mano: 50, 100, un ataque (A1 a A3) o una defensa (P1 a P3)
option-target = A quién atacar, si puedes elegir: su nombre o la letra de su auto

level-racer = Veloz
level-spoiler = Villano
level-hard = Difícil

card-50 = 50 puntos
card-100 = 100 puntos
card-a1 = Luz roja
card-p1 = Luz verde
card-a2 = Pinchazo
card-p2 = Repuesto
card-a3 = Sin gasolina
card-p3 = Gasolina

nicknames-50 = cincuenta
nicknames-100 = cien
nicknames-a1 = rojo, roja, semáforo rojo
nicknames-p1 = verde, semáforo verde
nicknames-a2 = ponchadura, pinchadura, rueda pinchada, llanta ponchada
nicknames-p2 = rueda, rueda de repuesto, llanta de repuesto, refacción
nicknames-a3 = tanque vacío, depósito vacío, sin combustible, sin nafta
nicknames-p3 = combustible, nafta, bencina
typed-units = p, pt, pts, punto, puntos, km
typed-attack = ataque
typed-parry = defensa

opening = ¡Empieza la carrera! Gana quien llegue antes a 1000.
played-score = { $name } suma { $card } y llega a { $total }.
played-attack = { $name } bloquea a { $rival } con { $card }.
played-parry = { $name } vuelve a arrancar con { $card }.
played-discard = { $name } descarta { $card }.
finished = 🏁 ¡1000 puntos alcanzados!
deck-out = 🏁 No quedan cartas por robar: deciden los totales.
countdown = { $turns ->
    [1] ⏳ El mazo está vacío: este es el último turno.
   *[other] ⏳ El mazo se acaba: quedan { $turns } turnos en total.
  }
your-cards = Tus cartas:
drew = Robaste { $card }.
hint-parry = Te bloquearon, pero con { $parry } vuelves a arrancar.
hint-blocked = No puedes sumar hasta que robes y juegues { $parry }.
hint-stranded = Ya no queda ninguna { $parry }: no podrás volver a sumar.
hint-discard = No puedes jugar ninguna carta: descarta una.
hint-useless = { $count ->
    [one] No necesitarás { LIST($cards) }: no queda ningún ataque que pueda anular.
   *[other] No necesitarás { LIST($cards) }: no queda ningún ataque que puedan anular.
  }

hint-score-win = Con { $card } ganas la partida, { $own }–{ $other }.
hint-score-draw = Es el último turno: con { $card } empatas, { $own }–{ $other }.
hint-last-win = Es el último turno: juegues lo que juegues, ganas { $own }–{ $other }.
hint-last-draw = Es el último turno: juegues lo que juegues, empatas { $own }–{ $other }.
hint-last-loss = Es el último turno, y con ninguna carta alcanzas a tu rival.
ends-win = Esto acaba la partida: ganas { $own }–{ $other }.
ends-draw = Esto acaba la partida en empate, { $own }–{ $other }.
ends-loss = Esto acaba la partida: pierdes { $own }–{ $other }.
result-win = ganas { $own }–{ $other }
result-draw = empate, { $own }–{ $other }
result-loss = pierdes { $own }–{ $other }

preview-score = Sumas { $card } y llegas a { $total }.
preview-attack = Bloqueas a { $rival } con { $card }.
preview-parry = Vuelves a arrancar con { $card }.
preview-discard = Descartas { $card }, boca arriba.
reason-score = Te deja a { $left } puntos de la meta.
reason-parry = No puedes sumar hasta que anules el ataque.
reason-attack = Tu rival no podrá sumar hasta que juegue { $parry }.
reason-attack-for-good = Ya no queda ninguna { $parry }, así que tu rival no volverá a sumar.
reason-useless = No queda ningún ataque que esa defensa pueda anular.
reason-spare = Tienes otra igual.
reason-wait = Conserva tus otras cartas para después.
reason-stuck = No puedes jugar ninguna carta, así que hay que descartar una.

deck = { $cards ->
    [one] Queda { $cards } carta por robar
   *[other] Quedan { $cards } cartas por robar
  }
standing = { $name }: { $total } { $total ->
    [one] punto
   *[other] puntos
  }.
standing-blocked = { $name }: { $total } { $total ->
    [one] punto
   *[other] puntos
  }, con bloqueo de { $attack }, necesita { $parry }.
to-move = Turno de { $name }.
over = La partida terminó.
seen = Jugadas o descartadas hasta ahora: { $counts }.
history = Jugadas:
playable = Puedes jugar: { $cards }.

offer-score = Sumar { $points }: llegas a { $total }
offer-play = Jugar { $card }
offer-attack = { $card }: bloquea a tu rival
offer-parry = { $card }: vuelve a arrancar
offer-discard = Descartar { $card }
button-discard = Descarta una carta:
button-or-discard = O descarta una carta:

refusal-over = Esta partida terminó. Empieza otra con `/points challenge`.
refusal-not-your-turn = Todavía no te toca. Mientras tanto, `/hand` muestra tus cartas.
refusal-unreadable = No conozco esa carta. Escribe `50`, `100`, de `A1` a `A3`, de `P1` a `P3`, o un nombre como `pinchazo`.
refusal-not-held = No tienes la carta { $card }. Tienes { $hand }.
refusal-wrong-action = { $card } no sirve para eso.
refusal-nothing-to-parry = Nada te bloquea, así que { $card } no tiene nada que anular.
refusal-blocked = No puedes sumar mientras te bloquee { $attack }, que solo se anula con { $parry }.
refusal-already-blocked = { $attack } ya bloquea a tu rival, y los ataques no se acumulan.
refusal-all-blocked = Todos tus rivales tienen ya un bloqueo, y los ataques no se acumulan.
refusal-needs-target = Puedes atacar a varios rivales: indica a cuál con `target`.
refusal-unknown-target = No sé a quién te refieres. Elige un `target` de la lista o escribe la letra de su auto.
refusal-own-target = No puedes atacar tu propio auto.
refusal-target-left = Ese rival dejó la carrera.
refusal-target-blocked = { $attack } ya bloquea a ese rival, y los ataques no se acumulan.
refusal-takes-no-target = Aquí { $card } no lleva `target`.
refusal-wrong-parry = { $card } no anula { $attack }: necesitas { $parry }.
advice-play = Puedes usar { LIST($commands, type: "disjunction") }; si no, `/points discard`.
advice-discard = No puedes jugar ninguna de tus cartas: usa `/points discard`.

rank = { $rank }.º
table-result-win = ganas
table-result-draw = compartes el primer lugar
table-result-loss = quedas en { $rank } lugar
table-ends = Esto acaba la partida: { $result }.
table-hint-score = Con { $card }, la partida acaba y { $result }.
table-hint-last = Es el último turno: juegues lo que juegues, { $result }.
played-left = { $name } deja la carrera.
standing-left = { $name }: dejó la carrera.
standing-needs = { $name }: { $total }, con bloqueo, necesita { $parry }.
standing-ranked = { $name }: { $rank } lugar, con { $total }.
offer-attack-any = { $card }: bloquea a un rival
offer-attack-car = { $card }: bloquea el auto { $letter }
offer-target = { $name }, con { $total }
button-target = Jugar { $card } contra:
button-back = Volver a tus cartas
advice-targets = El objetivo puede ser { LIST($targets, type: "disjunction") }.
picture-you = Tú
picture-left = Abandonó
picture-target = Objetivo
picture-shared = Ganan a la par

picture-points = pts
picture-to-play = Juega
picture-to-go = faltan { $points }
picture-arrived = ¡Meta!
picture-blocked = Bloqueo
picture-needs = falta { $parry }
picture-deck = { $cards ->
    [one] carta
   *[other] cartas
  }
picture-last-turn = ¡Último turno!
picture-start = Llega antes a 1000
picture-did-score = sumó
picture-did-attack = atacó
picture-did-parry = arrancó
picture-did-discard = descartó
picture-draw = Empate
picture-no-result = Sin resultado
picture-legend = Cada ataque y su defensa
picture-seen = ya vistas
picture-your-cards = Tus cartas
picture-drawn = Nueva
picture-unplayable = solo descarte
picture-play = Jugar
picture-discard = Descartar
picture-share = { $seen } de { $copies }

picture-help-turn = Cada turno, juega o descarta una carta
picture-help-block = Un ataque impide sumar a tu rival
picture-help-lift = La defensa del mismo número lo anula
picture-help-end = ¿Se acabó el mazo? Gana el total más alto.
help-alt-text = Dos autos corren hasta 1000 con cartas de 50 y 100 puntos. Un ataque detiene a uno de ellos. A1 Luz roja se anula con P1 Luz verde, A2 Pinchazo con P2 Repuesto y A3 Sin gasolina con P3 Gasolina. Cuando no quedan cartas por robar, gana el total más alto.

lesson-score-task = Gana el primer auto que llega a 1000: toma la delantera jugando tu carta más alta.
lesson-score-done = Vas ganando, 200 a 150. En cada turno robas una carta y usas una.
lesson-score-retry = Casi: solo el 100 te pone delante. Su botón está en la fila de arriba.
lesson-parry-task = Un pinchazo te impide sumar: juega la defensa que tiene el mismo número.
lesson-parry-done = ¡En marcha otra vez! P1 anula A1, P2 anula A2 y P3 anula A3.
lesson-parry-retry = Seguirías sin avanzar. El ataque es A2, así que juega P2 y deja los botones 🗑️ para después.
lesson-discard-task = Te bloquearon y no tienes qué jugar: descarta la defensa cuyos tres ataques ya salieron.
lesson-discard-done = Bien visto: sin más A3, nunca necesitarás P3. Los puntos blancos cuentan las cartas vistas.
lesson-discard-retry = Esa carta aún puede servir. Busca el ataque con tres puntos blancos y descarta su defensa.
lesson-attack-task = Tu rival está a solo 100 puntos de la meta: frena su auto con un ataque.
lesson-attack-done = ¡Luz roja! No podrá sumar hasta que juegue P1.
lesson-attack-retry = Así ganaría la partida con un 100. Prueba tu carta roja, A1.
lesson-win-task = Ambos tienen 900: cruza antes la meta.
lesson-win-done = 1000 puntos: ¡ganas! Si el mazo se acaba antes, gana el total más alto.
lesson-win-retry = ¡Por poco! Necesitas 100 puntos, y te los da el botón con la 🏁.

review-target = Ese rival era tu mayor peligro.
review-keep = Era más útil conservar { $card }.
review-keep-parry = Convenía conservar { $card }: { $attack } aún podía detenerte.
