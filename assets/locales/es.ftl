language-name = Español
discord-locales = es-ES es-419

button-play = Jugar
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-resume = Reanudar
button-remove = Seguir sin esperar
button-claim = Reclamar la victoria
button-rematch = Revancha
button-play-again = Jugar otra vez
button-confirm = Confirmar
button-back = Volver
button-hint = Pista
button-play-hint = Jugarla
button-take-back = Deshacer
button-refresh = Actualizar

challenge-to-one = ⚔️ ¡{ $from } reta a { $to } a **{ $game }**!
challenge-to-anyone = ⚔️ { $from } quiere jugar a **{ $game }**. ¿Quién acepta el reto?
challenge-posted = Tu reto está publicado.
challenge-accepted = 🤝 { $to } aceptó el reto de { $from } a **{ $game }**.
challenge-declined = { $to } rechazó el reto de { $from } a **{ $game }**.
challenge-withdrawn = { $from } retiró su reto a **{ $game }**.
challenge-expired = Nadie respondió a tiempo al reto de { $from } a **{ $game }**.
challenge-closed = Un moderador cerró el reto de { $from } a **{ $game }**.
challenge-swapped = Una revancha, con los lados cambiados.
challenge-over = El reto de { $from } a **{ $game }** ya no está abierto.
challenge-expires = El reto vence { $when }.

thread-name = { $game }: { $names }
thread-name-round = Ronda { $round }: { $names }
thread-opened = 🧵 Este canal está ocupado, así que la partida de **{ $game }** con { $who } está en { $thread }.
thread-opened-as-asked = 🧵 La partida de **{ $game }** con { $who } está en { $thread }.
thread-first-post = 🧵 Esta partida tiene su propia publicación. Aquí va el tablero.
thread-starting = Tu partida está por empezar.
thread-soon = Tu partida irá en un hilo, y Discord está tardando en abrirlo: te avisaré aquí.
thread-at = Tu partida irá en un hilo, pero Discord aún no deja abrirlo. Lo intentaré de nuevo { $when } y te avisaré aquí: no hace falta que lo pidas otra vez.
thread-not-started = La partida de **{ $game }** con { $who } no pudo empezar porque este canal está ocupado.
no-thread-permission = No puedo abrir un hilo: un moderador puede darme los permisos Crear hilos públicos y Enviar mensajes en hilos.
no-thread-forum-permission = No puedo abrir otra publicación en este foro: un moderador puede darme los permisos Crear publicaciones y Enviar mensajes en publicaciones. O abre una tú y pídelo allí.
no-thread-no-bot = No puedo abrir un hilo: este servidor tiene mis comandos, pero no mi usuario de bot. Pídelo en otro canal.
no-thread-private = Este hilo es privado, y el que yo abriera no lo sería. Crea otro hilo privado y pídelo allí, o espera.
no-thread-too-many = No puedo abrir un hilo: este servidor tiene demasiados activos. Un moderador puede cerrar algunos.
no-thread-not-here = Discord no me deja abrir hilos aquí. Pídelo en un canal de texto, o abre un hilo o una publicación y pídelo allí.
no-thread-later = Discord lleva horas sin dejarme abrir un hilo. Pídelo de nuevo en otro canal.

versus = vs
game-title = **{ $game }**: { $names }
game-your-turn = { $who }, te toca.
game-to-play = Turno de { $who }.
game-waiting-for = Esperando a { $who }.
game-paused-by = ⏸️ { $who } pausó la partida.
game-paused = La partida está en pausa. Cualquiera de los jugadores puede seguir con `/game resume`.
game-resumed-by = ▶️ { $who } reanudó la partida.
game-over = La partida terminó.
game-earlier = Antes:
game-thinking = { $who } está pensando…
game-daily-over = Ese fue tu intento de hoy. La próxima ronda se abre a medianoche UTC.
game-relocated-by = 📦 { $who } trajo la partida a este canal.
game-exported = Aquí tienes la partida tal como la ves.
done = Listo.
game-posted-late = 🕓 Publicado con retraso: esto ocurrió { $when }.
game-same-board = Nada ha cambiado desde que se mostró aquí hace menos de un minuto, así que solo tú lo ves.
game-taken-back = ↩️ { $who } deshizo su última jugada.
game-old-copy = Una copia anterior del tablero.
game-round = 🏆 Torneo, ronda { $round }
game-round-replay = 🏆 Torneo, ronda { $round }: se repite tras un empate, con los lados cambiados
game-tournament-call = { $who }: la partida se juega aquí.
game-new-thread = 📦 El hilo de esta partida se bloqueó o se eliminó, así que sigue aquí.
game-since = 🕓 Desde tu última jugada, { $when }: { $move }

computer-name = Bot { $level }
preview-confirm = 🔎 **¿Juegas esto?** { $move }
preview-hint = 💡 **Pista:** { $move }
preview-no-reason = Es lo que jugaría la máquina en su mejor nivel, sabiendo solo lo que tú sabes.
hint-under-way = Todavía estoy pensando tu última pista.
hint-busy = Ahora mismo estoy pensando en demasiadas partidas. Vuelve a pedirla en un minuto.
practice-begun = Práctica: solo tú la ves. Si este mensaje desaparece, `/games` la abre de nuevo.
practice-reopened = Esta es la práctica que habías empezado. Para empezar otra, déjala antes con `/game resign`.
practice-idle = No tienes esa partida en este canal, así que no se jugó nada. Aquí está la práctica que dejaste.

offer-made-draw = 🤝 { $from } ofrece un empate a { $to }. La oferta vence con la próxima jugada.
offer-agree-draw = Aceptar el empate
offer-made-pause = ⏸️ { $from } pide una pausa a { $to }. Hasta que se acepte, el reloj sigue corriendo.
offer-agree-pause = Aceptar la pausa
offer-agreeing = De acuerdo por ahora: { $who }
offer-open-draw = 🤝 { $who } ofrece un empate.
offer-declined-draw = { $who } rechazó el empate.
offer-decline-draw = Rechazar el empate
offer-open-pause = ⏸️ { $who } pide una pausa.
offer-declined-pause = { $who } rechazó la pausa.
offer-decline-pause = Rechazar la pausa
offer-made-takeback = ↩️ { $from } pide permiso a { $to } para deshacer su última jugada. La partida dejaría de ser puntuable.
offer-open-takeback = ↩️ { $who } pide deshacer su última jugada, con lo que la partida dejaría de ser puntuable.
offer-agree-takeback = Permitir deshacer
offer-decline-takeback = No permitir deshacer
offer-declined-takeback = { $who } no permitió deshacer la jugada.
offer-made-hint = 💡 { $from } pide a { $to } permitir pistas de la máquina, para todos y hasta el final de la partida. Dejaría de ser puntuable.
offer-open-hint = 💡 { $who } pide permitir pistas, con lo que la partida dejaría de ser puntuable.
offer-agree-hint = Permitir pistas
offer-decline-hint = Rechazar las pistas
offer-declined-hint = { $who } rechazó las pistas.
offer-hints-allowed = 💡 { $who }, desde ahora todos pueden pedir pistas. La partida no es puntuable.
offer-answer-under-board = En `/board` están los botones para responder.
offer-answer-there = No puedo anunciar tu respuesta desde aquí. Responde con `/games` en { $where }
offer-continue-first = El canal de esa partida está bloqueado o ya no existe. Trasládala con su botón en `/games` y luego responde.
offer-answered = Tu respuesta ya está en { $where }

pace-10m = 10 minutos por turno
pace-1d = 1 día por turno
pace-3d = 3 días por turno
pace-none = Sin reloj
clock-deadline = ⏳ El plazo vence { $when }
clock-reminder = ⏰ { $who }, sigue siendo tu turno.
clock-runs-out = Tu tiempo se acaba { $when }.
clock-direct-reminder =
    ⏰ Tu partida de { $game } espera tu jugada: { $where }
    -# Puedes desactivar estos mensajes en `/settings`.
clock-dms-closed = No pude enviarte esto por mensaje directo, así que dejé de intentarlo. Permite los mensajes directos y luego usa `/settings`.
clock-left = { $who }, { $gone } dejó el servidor. Si no vuelve y juega, podrás reclamar la victoria con `/game claim` { $when }.
clock-overdue = ⌛ { $late } se quedó sin tiempo. { $who }, puedes reclamar la victoria con `/game claim` o esperar: mientras no lo hagas, aún puede jugar.
clock-both-late = ⌛ { $who }, ambos se quedaron sin tiempo. Sigan jugando o terminen la partida con `/game close`.
clock-overdue-in-group = ⌛ Sin tiempo: { $late }. { $who }, cualquiera puede usar `/game claim` para seguir sin quien no jugó, o esperar.
clock-all-late = ⌛ { $who }, todos se quedaron sin tiempo. Sigan jugando o terminen la partida con `/game close`.
clock-forfeit = ⌛ { $who }, se acabó tu tiempo. Si no juegas, perderás esta partida del torneo { $when }, o antes si tu rival la reclama.
clock-stranded = su canal está cerrado, así que usa `/games` en el servidor para seguirla en otro.

ended-resigned = 🏳️ { $who } se rindió.
ended-agreed = Ambos jugadores acordaron dejarlo aquí.
ended-claimed = ⌛ Se acabó el tiempo, y { $who } reclamó la partida.
ended-closed = 🔒 { $who } cerró la partida.
ended-closed-by-moderator = 🔒 Un moderador cerró la partida.
ended-abandoned = 🔒 Nadie ha jugado en 30 días, así que la partida se cierra.
ended-all-agreed = Todos acordaron dejarlo aquí.
ended-forfeit = { $count ->
    [one] ⌛ { $who } no jugó a tiempo y pierde por incomparecencia.
   *[other] ⌛ Nadie jugó a tiempo, así que { $who } pierden por incomparecencia.
  }
ended-withdrew = { $count ->
    [one] 🏳️ { $who } queda fuera del torneo y pierde la partida.
   *[other] 🏳️ { $who } quedan fuera del torneo.
  }
result-removed = ⌛ Se acabó el tiempo, y { $who } sacó a { $late } de la partida.
result-wins = 🏆 ¡Gana { $who }!
result-share-win = 🏆 { $who } comparten el primer lugar.
result-drawn = 🤝 Es un empate.
result-good-game = ¡Buena partida, { $who }!

unrated-imported = No puntuable: empezó en una posición importada.
unrated-short = No puntuable: cada jugador debe jugar dos veces.
unrated-closed = No puntuable: no tiene resultado.
unrated-computer = No puntuable: fue contra la máquina.
unrated-takeback = No puntuable: se deshizo una jugada.
unrated-hint = No puntuable: se permitieron pistas.
unrated-erased = No puntuable: un jugador borró sus datos.
unrated-limit = No puntuable: estos jugadores ya tuvieron hoy (UTC) sus 3 resultados puntuables entre sí en este juego.
unrated-damaged = No puntuable: no se puede leer un Elo guardado. Quien aloja el bot puede encontrarlo con `tourelle doctor`.
passed-over-short = No puntúa para quien no había jugado dos veces.
passed-over-erased = No puntúa para quien borró sus datos.
passed-over-limit = No puntúa entre quienes ya tuvieron hoy (UTC) sus 3 resultados puntuables entre sí.

ranking-daily = ### 🏆 { $game }: clasificación del día
ranking-no-daily-winner = Nadie lo ha logrado todavía.
ranking-heading = ### 🏆 Clasificación de { $game }
ranking-record = { $wins } V, { $draws } E, { $losses } D
ranking-no-ratings = Aún no ha terminado ninguna partida puntuable de { $game } en este servidor. `/help game:{ $id }` explica cómo empezar una.

replay-heading = 🎞️ Repetición de { $heading }
replay-alt = Una animación de toda la partida de { $game }. Termina así:
replay-ready = Aquí va la repetición.
replay-busy = Ahora mismo estoy dibujando demasiadas repeticiones. Inténtalo de nuevo en un minuto.
replay-too-large = Esa repetición supera el límite de subida de este servidor. `/board` muestra cómo terminó la partida.
replay-under-way = Todavía estoy dibujando tu última repetición. Pide otra cuando esté publicada.

games-heading = ### Tus partidas en este servidor
games-none = No tienes partidas en este servidor. `/help` explica cómo empezar una.
games-more = …y { $count } más.
games-practice = 🎯 Práctica en curso: { LIST($games) }.
games-against = **{ $game }** contra { $who }
games-state-mine = te toca
games-state-theirs = no te toca
games-state-paused = en pausa
games-state-invited = te reta
games-state-inviting = reto enviado
games-state-seated = esperando en una mesa
games-state-starting = esperando su hilo
games-continue-here = Seguir aquí la partida { $number }

ask-against = **{ $game }** contra { $who }
ask-daily = tu partida diaria de **{ $game }**
ask-practice = tu práctica de **{ $game }**
ask-resign = 🏳️ ¿Te rindes en { $match }?
ask-which = ¿A cuál te refieres?
ask-rated = Es puntuable y cuenta como derrota.
ask-unrated = No es puntuable.
ask-others-play-on = Los demás siguen sin ti.
ask-only-attempt = En esta ronda no hay segundo intento.
ask-resign-button = Rendirme
ask-resign-daily-button = Dejar la partida diaria
ask-withdraw = Retirar el reto a { $game }
ask-leave-table = Dejar la mesa de { $game }
ask-decline = Rechazar el reto a { $game }
ask-keep-playing = Seguir jugando
ask-here-button = { $game }, en este canal
ask-daily-button = Partida diaria: { $game }
ask-practice-button = Práctica: { $game }
ask-resign-practice-button = Dejar la práctica: { $game }
ask-buttons-only = La partida diaria solo se juega con sus botones. Aquí la tienes.
ask-reopen-daily = La partida diaria se juega con sus botones: elige esto para abrirla
ask-daily-under-way = 🧩 Tu partida diaria de **{ $game }** está en curso: `/{ $id } daily` la abre de nuevo.
ask-close = 🔒 Esto cierra para todos la partida del canal: { $match }. Para dejar tu partida diaria o tu práctica, usa `/game resign`.
ask-close-button = Cerrar la partida del canal
ask-channel-game = La partida del canal: { $match }
ask-challenge = Reto { $number }: **{ $game }**, { LIST($who) }
ask-close-challenge-button = Cerrar el reto { $number }
ask-challenge-closed = El reto está cerrado.
ask-cancel = Cancelar
ask-closed = La partida está cerrada.
ask-resigned = Te rendiste.
ask-unchanged = No cambió nada.

refusal-thread-awaited = Esa partida ya está en camino. Te avisaré aquí en cuanto Discord me deje abrir su hilo.
refusal-same-challenge = Ya lanzaste este reto, y está esperando respuesta: { $link }
refusal-same-game = Esa partida ya empezó: { $link }
refusal-too-many-challenges = { $limit ->
    [one] Tienes { $limit } reto pendiente en este servidor, que es el límite. Está en `/games`: retíralo primero.
   *[other] Tienes { $limit } retos pendientes en este servidor, que es el límite. Están en `/games`: retira uno primero.
  }
refusal-too-many-games = { $limit ->
    [one] Tienes { $limit } partida en curso en este servidor, que es el límite. Está en `/games`: termínala primero.
   *[other] Tienes { $limit } partidas en curso en este servidor, que es el límite. Están en `/games`: termina una primero.
  }
refusal-challenger-full = { $limit ->
    [one] Quien reta tiene { $limit } partida en curso en este servidor, que es el límite. Acepta cuando termine.
   *[other] Quien reta tiene { $limit } partidas en curso en este servidor, que es el límite. Acepta cuando termine una.
  }
refusal-unknown-viewers = Sin mi usuario de bot en este servidor, no sé quién ve el canal de esa partida, así que no puedo traerla aquí. Síguela allí o en un hilo privado.
refusal-wider-place = Esa partida empezó en un lugar privado, y este lo ve más gente. Síguela en un hilo privado o en un canal para las mismas personas.
refusal-no-game = No hay ninguna partida en este canal. `/help` explica cómo empezar una.
refusal-game-over = La partida de este canal terminó. `/board` muestra el final, y con un nuevo reto empieza otra.
refusal-daily-over = Ese intento de la partida diaria terminó. Tienes uno por ronda.
refusal-practice-over = Esa práctica terminó. Un reto con `private` empieza otra.
refusal-private-opponent = `private` es para jugar contra la máquina. Quita esa opción u `opponent`.
refusal-private-thread = Una partida privada no publica nada, así que no necesita hilo. Quita `private` o `thread`.
refusal-answer-awaited = Ya lo pediste, y aún no hay respuesta.
refusal-nothing-to-take-back = No tienes ninguna jugada que deshacer.
refusal-no-takeback = En { $game } no se pueden deshacer jugadas.
refusal-no-takeback-between-people = En { $game }, una jugada revela algo que ya no se puede ocultar, así que solo se puede deshacer contra la máquina.
refusal-no-hint = La máquina no juega a { $game }, así que no tiene pistas que dar.
refusal-hint-out-of-turn = Las pistas son para tu turno. Vuelve a pedirla cuando te toque.
refusal-match-gone = Esa partida terminó o pasó a otro canal. `/games` muestra las tuyas.
refusal-too-many-posts = Me hiciste publicar mucho en el último minuto. Inténtalo de nuevo { $when }; tus jugadas no tienen que esperar.
refusal-not-your-game = No juegas en esta partida. Puedes verla con `/board`.
refusal-paused = La partida está en pausa. Sigue con `/game resume`.
refusal-not-paused = La partida no está en pausa. Pulsa **Jugar** bajo el tablero, o usa `/hand`.
refusal-challenge-self = No puedes jugar contra ti. Elige a otra persona, o no indiques rival para que acepte cualquiera.
refusal-challenge-gone = Ese reto ya no está abierto.
refusal-own-challenge = Este reto es tuyo: tiene que aceptarlo otra persona.
refusal-answer-there = No puedo hacerlo desde aquí. Usa los botones de la invitación, en { $link }
refusal-table-gone = Esa mesa ya empezó o se cerró. `/lobby` muestra lo que está abierto.
refusal-already-seated = Ya tienes asiento en esta mesa. Te avisaré cuando empiece.
refusal-not-seated = No tienes asiento en esta mesa.
refusal-seats-kept = Los asientos que quedan son para los invitados. `/lobby` muestra lo que está abierto.
refusal-not-your-table = Esta mesa es de { $who }: nadie más puede empezar antes ni añadir un bot.
refusal-too-few-seated = Este juego necesita al menos { $limit } jugadores. Espera a que alguien se una, o añade un bot si la mesa lo permite.
refusal-not-your-challenge = Solo quien lanzó este reto puede retirarlo, y solo quien lo recibió puede rechazarlo.
refusal-stale-menu = Esa opción es de un turno que ya jugaste. Usa los botones de la imagen más reciente.
refusal-stale-offer = Esa oferta venció o ya tiene respuesta. `/board` muestra cómo va la partida.
refusal-offer-declined = Esa oferta fue rechazada. Puedes repetirla tras la próxima jugada.
refusal-own-offer = Esta oferta es tuya: tiene que aceptarla tu rival.
refusal-already-offered = Ya ofreciste un empate en este turno.
refusal-already-done = Eso ya está hecho. `/board` muestra la partida.
refusal-not-your-turn = No te toca: es el turno de { $who }.
refusal-meant-for = Este reto es para { $who }. Puedes lanzar el tuyo en otro canal.
refusal-challenge-waiting = Aquí no ha empezado ninguna partida: un reto de { $who } espera respuesta. `/board` lo muestra, para aceptarlo o retirarlo.
refusal-busy = Este canal está ocupado con una partida de { $game }. Usa otro canal o espera a que termine.
refusal-other-game = En este canal se juega a { $game }: usa `/{ $id }` o `/hand`.
refusal-challenge-bot = Otros bots no pueden aceptar retos. Elige a una persona o a mí, o no indiques rival para que acepte cualquiera.
refusal-file-too-large = Ese archivo supera el límite de { $kib } KiB. Envía uno más pequeño.
refusal-file-unreadable = No pude leer ese archivo. Guárdalo como texto sin formato y adjúntalo de nuevo.
refusal-already-asked = Ya pediste una pausa en este turno. `/game export` te da la partida en un archivo.
refusal-no-opponent = Para eso tu rival debe ser una persona. `/game resign` termina esta partida.
refusal-level-and-opponent = `level` es para jugar contra la máquina. Quita esa opción u `opponent`.
refusal-attempt-used = Ya usaste el intento de hoy. La próxima ronda se abre a medianoche UTC.
refusal-own-turn = Te toca a ti, así que no hay nada que reclamar. Pulsa **Jugar** bajo el tablero.
refusal-both-late = Ambos se quedaron sin tiempo, así que nadie puede reclamar la victoria. Sigan jugando o usen `/game close`.
refusal-all-late = Todos se quedaron sin tiempo, así que nadie puede reclamar la victoria. Sigan jugando o usen `/game close`.
refusal-not-late = Tu rival aún tiene tiempo. Si no juega, podrás reclamar { $when }.
refusal-cannot-close = Solo un moderador puede cerrar una partida, salvo que ambos jugadores estén sin tiempo. Si juegas en ella, puedes rendirte con `/game resign` u ofrecer un empate con `/game draw`.
refusal-own-match = Juegas en esta partida, así que no puedes cerrarla, aunque moderes el servidor. Puedes usar `/game resign` o pedírselo a otro moderador.
refusal-own-match-left = Jugaste en esta partida, así que no puedes cerrarla, aunque moderes el servidor. Deja que los demás terminen o pídeselo a otro moderador.
refusal-nothing-finished = Este canal no tiene ninguna partida terminada guardada, así que no hay nada que repetir.
refusal-not-your-rematch = Solo quienes jugaron esa partida pueden pedir la revancha. `/help` explica cómo empezar la tuya.
refusal-opponent-gone = Los datos de tu rival se borraron, así que no hay a quién pedírsela. Lanza un nuevo reto.
refusal-not-stranded = Ya no hace falta trasladar esa partida. `/games` muestra dónde está.
refusal-no-tournament = Este canal no tiene torneo. `/lobby` muestra los del servidor, y `/tournament create` crea uno.
refusal-tournament-here = Este canal ya tiene un torneo. Usa otro canal, o cancélalo con `/tournament cancel`.
refusal-tournament-over = Ese torneo terminó. `/tournament standings` muestra el resultado.
refusal-tournament-started = Ese torneo ya empezó. Puedes verlo con `/tournament standings` y retirarte con `/tournament withdraw`.
refusal-tournament-place = Un torneo abre un hilo por partida, así que créalo en un canal de texto o de anuncios, no en un hilo.
refusal-tournament-threads = Un torneo publica aquí y abre hilos por su cuenta. Para eso necesito mi usuario de bot en el servidor, con los permisos Enviar mensajes, Crear hilos públicos y Enviar mensajes en hilos en este canal.
refusal-already-entered = Ya estás en este torneo.
refusal-not-entered = No hay a quién retirar: ese miembro no juega en este torneo.
refusal-too-few-entrants = Un torneo necesita al menos dos jugadores. Espera a que se unan más, o cancélalo con `/tournament cancel`.
refusal-too-few-programs = Menos de dos de los inscritos conservan un programa. Espera a que vuelvan a enviarlo, o cancela el concurso con `/tournament cancel`.
refusal-tournament-full = Este torneo está lleno: su límite es { $limit }.
refusal-not-in-tournament = Eso no se puede hacer en una partida de torneo. Puedes seguir jugando, ofrecer un empate con `/game draw` o rendirte con `/game resign`.
refusal-servers-only = Se juega en los canales de un servidor. Inténtalo allí.
refusal-unknown = Ese comando o botón está desactualizado. Escribe `/` para ver los comandos actuales.
refusal-store-failed = No pude acceder a las partidas guardadas, así que esa jugada no se hizo y nada cambió. Inténtalo de nuevo en un momento.
refusal-damaged = La partida guardada de este canal está dañada. Se conserva para que la revise quien aloja el bot; mientras tanto, juega en otro canal.
refusal-newer = La partida de este canal se guardó con una versión más reciente del bot. Está a salvo: pide a quien aloja el bot que lo actualice.
refusal-failed = Algo falló de mi lado. `/board` muestra cómo va la partida.

access-text = Aquí no puedo adjuntar archivos, así que los tableros que publico por mi cuenta van en texto. Un moderador puede darme el permiso Adjuntar archivos.
access-muted = Aquí no puedo publicar por mi cuenta, así que no habrá recordatorios. Un moderador puede permitirme ver este canal y enviar mensajes.
access-outside = No estoy en este hilo privado, así que no habrá recordatorios. Mencióname aquí para que entre.
access-locked = Este hilo está bloqueado. Un moderador puede desbloquearlo, o puedes llevar la partida a otro canal con `/games`.
access-gone = Ese canal se eliminó. La partida está a salvo y puede seguir en otro.
server-no-bot-user = ℹ️ Este servidor tiene mis comandos, pero no mi usuario de bot. Se puede jugar, pero lo necesito para los recordatorios, los hilos y todo lo que publico por mi cuenta, y las partidas de aquí se borran tras { $days ->
    [one] { $days } día
   *[other] { $days } días
  } sin usar un comando ni un botón. Alguien con el permiso Gestionar servidor puede [añadir el usuario de bot](<{ $link }>).
server-filtered = AutoMod bloqueó el texto de este mensaje, quizá por algún nombre.

settings-saved = ✅ Guardado.
settings-yours = ### Tus ajustes
settings-servers = ### Ajustes de este servidor
settings-line = - `{ $name }`: { $value }
settings-on = activado
settings-off = desactivado
settings-refused = desactivado, porque no admitías mensajes directos: permítelos y vuelve a activarlo
settings-language-auto = El del servidor
settings-threads-busy = Cuando el canal está ocupado
settings-threads-always = Siempre
settings-results-in = { $where } (elígelo otra vez para desactivarlo)
settings-cannot-post = No puedo publicar en { $where }. Permíteme verlo y enviar mensajes allí, o elige otro. No se cambió nada.
settings-how-to-change = Usa `/settings` con una opción para cambiarla. Los ajustes del servidor requieren el permiso Gestionar servidor.
settings-needs-manage-server = Solo alguien con el permiso Gestionar servidor puede cambiar los ajustes del servidor. No se cambió nada.

privacy-exported = Aquí está todo lo que guardo sobre ti, de todos los servidores. De cada partida, solo incluye lo que tú ves.
privacy-confirm =
    Esto borra, en **todos los servidores**:
    - tus ajustes, tu Elo, tu perfil con sus trofeos y tus puestos en las clasificaciones
    - tus partidas en solitario o contra la máquina, y tus intentos y resultados diarios
    - tus programas de Beans, con sus registros y animaciones, y las partidas de Beans que tengan pendientes
    - tu nombre, de las partidas que conservan tus rivales y de los títulos de mis hilos
    Tus retos se cancelan, y te rindes en las partidas en curso, que cuentan como derrotas. El intento diario y las partidas puntuables de hoy siguen contando como usados. Los mensajes ya publicados se quedan en Discord.
    { "**" }No se puede deshacer.** Antes puedes obtener una copia con `/privacy export`.
privacy-confirm-button = Borrar mis datos
privacy-cancel-button = Conservarlos
privacy-deleting = Estoy borrando tus datos. No tienes que hacer nada más: terminaré aunque me reinicien.
privacy-deleted = Tus datos están borrados. Los mensajes ya publicados en Discord se quedan donde están.
privacy-partly-deleted = Tus datos están borrados, salvo los que hay en entradas dañadas. Las anoté en mi registro para quien aloja el bot, que puede eliminarlas.
privacy-policy = -# Política de privacidad: <{ $url }>
privacy-kept = No se borró nada.

about-opponent = Contra quién jugar; si no lo indicas, puede aceptar cualquiera
about-hand = Mira tu mano y elige una jugada; nadie más la ve
about-board = Muestra otra vez la partida de este canal
about-help = Mira los juegos y lee sus reglas
about-which-game = Qué juego
about-game = Acciones sobre la partida de este canal
about-resign = Ríndete o retira tu reto
about-draw = Ofrece un empate o acepta el que ofrece tu rival
about-resume = Reanuda una partida en pausa
about-export = Obtén la partida y sus jugadas, tal como las ves, en archivos de texto
about-pace = El tiempo por turno; 3 días, salvo que el servidor haya elegido otro
about-level = Juega ya contra la máquina, en este nivel
about-thread = Juega en un hilo aparte
about-private = Practica contra la máquina, en un mensaje que solo tú ves
about-takeback = Deshaz tu última jugada, si los demás aceptan; la partida deja de ser puntuable
about-hint = Pregunta qué jugaría la máquina, si los demás aceptan; la partida deja de ser puntuable
about-claim = Reclama la victoria cuando tu rival se quede sin tiempo
about-close = Termina la partida sin resultado: para moderadores, o si ambos jugadores están sin tiempo
about-replay = Publica la animación de una partida terminada; por defecto, la última del canal
about-games = Muestra tus partidas en este servidor, primero las que te esperan
about-leaderboard = Muestra a los mejores jugadores de este servidor
about-settings = Mira o cambia tus ajustes y los del servidor
about-pings = Recibe un aviso cuando te toque
about-dm-reminders = Recibe recordatorios también por mensaje directo
about-language = Servidor: el idioma de los mensajes públicos
about-default-pace = Servidor: el tiempo por turno cuando el reto no lo indica
about-tidy = Servidor: quitar el tablero anterior tras cada turno
about-confirm = Mira cada jugada antes de confirmarla
about-threads = Servidor: cuándo tiene una partida su propio hilo
about-keep-boards = Servidor: conservar las imágenes de turnos anteriores
about-results = Servidor: un canal donde anunciar cada resultado; repítelo para desactivarlo
about-privacy = Mira o borra lo que el bot guarda sobre ti
about-privacy-export = Obtén en un archivo todo lo que el bot guarda sobre ti
about-privacy-delete = Borra todo lo que el bot guarda sobre ti, tras confirmarlo

suspension-match-suspended = { $who } El juego `{ $game }` no está en este bot por ahora. La partida se conserva con el reloj detenido: seguirá cuando vuelva el juego.
suspension-lobby-suspended = { $who } El juego `{ $game }` no está en este bot por ahora. El reto se conserva hasta que vuelva.
suspension-match-restored = **{ $game }** volvió, y esta partida sigue.
suspension-lobby-restored = { $who } **{ $game }** volvió, y el reto sigue en pie.
suspension-match-over = La partida de `{ $game }` de este canal terminó.
suspension-lobby-over = El reto a `{ $game }` terminó.
suspension-listed = se conserva hasta que su juego vuelva a este bot
suspension-refusal = El juego `{ $game }` no está en este bot por ahora. Sus partidas y retos se conservan, y seguirán cuando vuelva. Consulta a quien aloja el bot; un moderador puede liberar el canal con `/game close`.
