player = 🌴 { $who } está ausente hasta el { $date }.
cannot-claim = { $who } está ausente hasta el { $date }. Su reloj está detenido, así que mientras tanto no puedes reclamar la partida.
cannot-claim-yourself = Estás ausente hasta el { $date }, y mientras tanto no puedes reclamar. Para volver ya, usa `/settings away:0`.

about = Detén tus relojes estos días, hasta { $most } al año; 0 para volver
gone = 🌴 Estás ausente hasta el { $date }. Tus relojes y recordatorios están detenidos en todos los servidores, y aún puedes jugar. Para volver antes, usa `/settings away:0`.
already-late = ⌛ Tu plazo ya había vencido en { $count ->
    [one] una partida, que se puede
   *[other] { $count } partidas, que se pueden
  } reclamar hasta que juegues. Mira `/games`.
in-tournament = 🏆 Estás en un torneo, y sus relojes siguen corriendo. Sigue jugando allí o retírate: quien no juega a tiempo pierde.
back = 👋 ¡Hola de nuevo! Tus relojes vuelven a correr, y conservas el tiempo que no usaste.
not-away = No estabas ausente.
days = { $count ->
    [one] 1 día
   *[other] { $count } días
  }
hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
  }
allowance = saldo de { LIST($parts) }, de { $most } días al año
state-away = hasta el { $date } ({ $left })
state-here = no ({ $left })
too-long = Es más tiempo de ausencia del que tienes: { $left }. Recuperas más el { $date }. No se cambió nada.
