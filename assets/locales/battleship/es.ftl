title = Batalla naval
summary = Esconde cinco barcos y hunde antes la otra flota.
variant-classic = Clásica
help =
    {"**"}Hunde los cinco barcos ocultos antes de que encuentren los tuyos.**

    {"**"}Coloca tu flota**
    Ambos lo hacen a la vez, en secreto. Tienes un portaaviones (5 casillas), un acorazado (4), dos cruceros (3) y un destructor (2). Los barcos van en horizontal o en vertical. Pueden tocarse, pero no superponerse.
    Pulsa **Jugar** y luego 🎲 para una flota al azar, o indica los dos extremos de cada barco: `/battleship place from:C3 to:C7`. Puedes empezar de nuevo hasta que pulses **Listo**.

    {"**"}Disparen por turnos**
    Empieza quien reta, pero en la revancha es al revés. Pulsa **Jugar**, una zona de la cuadrícula y una casilla; o escribe `/battleship fire at:B7`. Tras un impacto, los botones 🎯 disparan a su lado, y 🏁 marca un disparo que podría ganar.
    🌊 **Agua**: no hay nada.
    💥 **Tocado**: ahí hay un barco. No da un disparo extra.
    ☠️ **Hundido**: era la última casilla de un barco. Solo sabrás cuál si el reto activó `name-sunk`.

    Al final se muestran las dos flotas. Empieza con `/battleship challenge`, y añade `level` para jugar contra la máquina.
terms-named = Se dice qué barco se hundió
terms-unnamed = No se dice qué barco se hundió

description = Juega a Batalla naval: esconde tu flota y hunde la otra
command-challenge = Reta a alguien a una partida de Batalla naval
command-place = Coloca un barco por sus dos extremos, en secreto
command-random = Coloca al azar los barcos que faltan, o sortea otra flota si ya están todos
command-clear = Quita tus barcos de la cuadrícula y empieza de nuevo
command-ready = Confirma tu flota; la batalla empieza cuando las dos estén confirmadas
command-fire = Dispara a una casilla
option-name-sunk = Decir qué barco se hundió; desactivado por defecto
option-from = Un extremo del barco, como C3
option-to = El otro extremo, en la misma fila o columna, como C7
option-at = La casilla a la que disparar, como B7

ship-name = { $length ->
    [5] portaaviones
    [4] acorazado
    [3] crucero
   *[2] destructor
  }
ship-with-length = { $ship } ({ $length })

move-place = { $ship } ({ $length }) de { $from } a { $to }
move-random = Colocar al azar
move-random-rest = El resto al azar
move-reshuffle = Otra flota al azar
move-clear = Reiniciar
move-ready = Listo
move-fire = Disparar
move-fire-beside = Disparar junto a un impacto
move-fire-to-win = Disparar: si aciertas, ganas
menu-first-end = Primer extremo de un barco
menu-other-end = De { $from } a…
button-back = Volver

placing = Las flotas se están colocando en secreto.
to-place = **Falta colocar:** { $ships }
how-to-place = Pulsa 🎲 para dejarlo al azar, o elige abajo un extremo de un barco.
choose-other-end = Un extremo está en **{ $from }**. Ahora elige el otro.
confirm = **Tu flota está completa.** Pulsa **Listo** para confirmarla: después no se podrá mover.
confirmed = ⚓ **Tu flota está lista.**

answer-miss = agua.
answer-hit = ¡tocado!
answer-sunk = ¡hundido!
answer-named = ¡{ $ship } hundido!
battle-begins = Las dos flotas están en posición. ¡Fuego!
no-shot = No hubo disparos.
over = La partida terminó.
to-fire = Dispara { $name }.
fired = { $name } dispara a { $square }: { $answer }
ships-left = { $count ->
    [0] Era el último barco.
    [one] Queda { $count } barco.
   *[other] Quedan { $count } barcos.
  }
afloat = barcos a flote
your-shot = Tu último disparo: { $emoji } **{ $square }**, { $answer }
their-shot = Su último disparo: { $emoji } **{ $square }**, { $answer }
choose-area = Pulsa una zona de la cuadrícula y luego una casilla.
choose-square = Pulsa una casilla de **{ $area }** para dispararle.
one-hit-wins = Un impacto más y ganas: la última casilla del último barco es { LIST($squares, type: "disjunction") }.
could-win = { $count ->
    [one] Este disparo hunde el último barco: ganas.
   *[other] Si este disparo acierta, hunde el último barco y ganas.
  }

preview-fire = Disparas a **{ $square }**.
preview-ready = Confirmas tu flota: después no se podrá mover.
preview-clear = Quitas todos tus barcos de la cuadrícula.
reason-place = Falta colocar ese barco, y ahí cabe.
reason-random = Los barcos colocados al azar no siguen ningún hábito que se pueda adivinar.
reason-clear = Con la cuadrícula vacía puedes recolocar todos los barcos.
reason-ready = Los cinco barcos están colocados.
reason-line = Prolonga una línea de impactos, y los barcos son rectos.
reason-beside = Está junto a un impacto, así que ese barco puede seguir por ahí.
reason-search = { $count ->
    [one] Aún no has probado esa casilla.
   *[other] Explora una línea de { $count } casillas sin probar.
  }

last-shot = Último disparo: { $square }, { $answer }
fleet = Flota de { $name }.
fleet-afloat = Flota de { $name }: { $count } a flote.
fleet-lost = Flota de { $name }: { $count } a flote; perdió { $ships }.
ships-at = Barcos: { $squares }.
marks-miss = Agua: { $squares }.
marks-hit = Impactos: { $squares }.
marks-sunk = Hundidos en: { $squares }.
diagram-key = { $miss } agua  { $hit } tocado  { $sunk } hundido  { $ship } barco

refusal-over = Esta partida terminó. Empieza otra con `/battleship challenge`.
refusal-not-your-turn = Le toca disparar a tu rival.
refusal-still-placing = Nadie dispara hasta que las dos flotas estén listas.
refusal-fleet-fixed = Tu flota está confirmada y no se puede mover.
refusal-fleet-full = Los 5 barcos están colocados.
refusal-nothing-placed = Tu cuadrícula ya está vacía.
refusal-too-many-restarts = Ya reiniciaste { $count } veces, que es el límite.
refusal-bad-square = `{ $option }` debe ser una casilla: una fila de la A a la J y una columna del 1 al 10, como `C7`.
refusal-not-straight = { $from } y { $to } no están en línea. Los extremos de un barco deben compartir fila o columna.
refusal-no-such-ship = Ningún barco mide { $length ->
    [one] { $length } casilla
   *[other] { $length } casillas
  }, contando los dos extremos. Falta colocar: { $ships }.
refusal-already-placed = No te queda ningún barco de { $length } casillas. Falta colocar: { $ships }.
refusal-overlap = Tu { $ship } ya está en { $square }. Los barcos pueden tocarse, pero no superponerse.
refusal-fleet-incomplete = Falta colocar: { $ships }.
refusal-already-fired = Ya disparaste a { $square }: { $answer } Sigue siendo tu turno: elige otra casilla.

advice-place = Coloca tus barcos con `/battleship place`, o al azar con `/battleship random`.
advice-confirm-or-clear = Confirma tu flota con `/battleship ready`, o empieza de nuevo con `/battleship clear`.
advice-confirm = Confirma tu flota con `/battleship ready`.
advice-wait-for-fleet = Tu rival sigue colocando sus barcos. El tablero avisará cuando empiece la batalla.
advice-wait-for-shot = Le toca disparar a tu rival.
advice-fire = Te toca: usa `/battleship fire`.

picture-afloat = a flote
picture-to-fire = Dispara
picture-draw = Empate
picture-closed = Cerrada sin resultado
picture-placing = Las flotas se colocan en secreto
picture-open-fire = ¡Fuego!
picture-place = Coloca tu flota
picture-other-end = ¿De { $from } a dónde?
picture-confirm = Completa. ¿Listo?
picture-ready = Tu flota está lista
picture-your-fleet = Tu flota
picture-your-shots = Tus disparos
picture-shots-at = Disparos a { $name }
picture-key-miss = Agua
picture-key-hit = Tocado
picture-key-sunk = Hundido
picture-key-last = Último
picture-help-title = Hunde los cinco barcos
picture-help-place = Esconde tu flota
picture-help-fire = Un disparo por turno
picture-help-miss = No hay nada.
picture-help-hit = Hay un barco: prueba al lado.
picture-help-sunk = Tocado en todas sus casillas.
picture-help-alt = Batalla naval en dos pasos. Esconde cinco barcos de 5, 4, 3, 3 y 2 casillas en tu cuadrícula, en horizontal o en vertical. Luego se dispara por turnos: un punto es agua, un estallido es un impacto y una cruz es el disparo que hundió un barco.

lesson-place-task = Primero esconde tus cinco barcos: pulsa 🎲 para colocarlos todos de una vez.
lesson-place-done = Tu flota está escondida. En una partida puedes sortear otra o colocar cada barco a mano, y luego pulsar **Listo**.
lesson-place-retry = Así también se puede, barco por barco. Por ahora, prueba **Colocar al azar**.
lesson-fire-task = Dispara a **E7** en la cuadrícula grande: pulsa la zona donde está y luego la casilla.
lesson-fire-done = ¡Tocado! Un estallido marca un barco, y un punto marca agua.
lesson-fire-retry = Esa no. La fila E, columna 7, está en la zona ➡️ **D6 – G10**.
lesson-beside-task = Tocaste un barco en E7: busca el resto en una casilla vecina.
lesson-beside-done = Bien pensado: aciertes o no, ayuda a saber hacia dónde va el barco. Los botones 🎯 te ahorran un paso.
lesson-beside-retry = Los barcos van en horizontal o en vertical, así que prueba justo arriba, abajo o a un lado de E7: sirve cualquier botón 🎯.
lesson-line-task = E7 y E8 son impactos, y E6 es agua: sigue la línea.
lesson-line-done = ¡Hundido! Una cruz marca el disparo que remata un barco.
lesson-line-retry = Los barcos son rectos, y este parece ir por la fila E. ¿Qué viene después de E8?
lesson-win-task = El último barco está tocado en H9, con agua por tres lados: húndelo.
lesson-win-done = Hundiste los cinco: ¡ganas! Una 🏁 siempre marca un disparo que podría acabar la partida.
lesson-win-retry = Ya casi. Solo queda la casilla debajo de H9: busca la 🏁.

review-summary = Resumen
review-label = Disparo { $turn }
review-verdict-won = Ganaste.
review-verdict-won-choices = Ganaste más por puntería que por suerte.
review-verdict-won-luck = Ganaste más por suerte que por puntería.
review-verdict-lost = Perdiste, sin que la culpa fuera claramente de tu puntería ni de tu suerte.
review-verdict-lost-choices = Perdiste más por tu puntería que por mala suerte.
review-verdict-lost-luck = Perdiste más por mala suerte que por tu puntería.
review-verdict-early = La partida terminó antes de que se hundiera una flota.
review-verdict-unfired = No disparaste, así que no hay nada que juzgar.
review-clean = No cometiste ningún error serio.
review-costly = el disparo { $turn } ({ $at })
review-mistakes = { $count ->
    [one] Tu único error serio fue { LIST($shots) }.
   *[other] { $count } de tus disparos tenían como mucho la mitad de probabilidad que otro. Los más costosos fueron { LIST($shots) }.
  }
review-method = Cada disparo se juzga solo por las respuestas que ya tenías, como si los barcos se colocaran al azar. La búsqueda de un barco nuevo se compara con otras búsquedas, porque un barco tocado puede esperar.
review-percent = { $chance }%
review-part = { $label }: { $value }
review-rates = Acierto de { $name }, en { $count ->
    [one] { $count } disparo
   *[other] { $count } disparos
  }. { $parts }.
review-shot = Tu disparo { $turn }, a { $at }, tenía un { $low }% de probabilidad de acertar. { $better } tenía un { $high }%.
review-why-no-room = Tus disparos anteriores casi no dejaban espacio para un barco en { $at }.
review-why-finish = Habías tocado un barco que probablemente seguía a flote, y { $better } era su casilla más probable.
review-why-search = Los barcos por encontrar podían pasar por { $better } de muchas más formas.
review-lucky = Aun así acertaste: fue suerte.
review-map-alt = Un mapa de la probabilidad de acertar en cada casilla.
review-map-key = ! tu disparo  + mejor  { $miss } agua  { $hit } tocado  { $sunk } hundido

review-chart = Probabilidad de acertar, por disparo
review-fired = Tu disparo
review-better = Mejor
review-key-best = Mejor casilla
review-rate-title = Acierto
review-rate-best = En las mejores casillas
review-rate-choices = Puntería
review-rate-luck = Suerte
review-rate-hits = En la partida
review-map-title = Antes de tu disparo { $turn }
review-map-caption = Probabilidad de acertar por casilla, en %
