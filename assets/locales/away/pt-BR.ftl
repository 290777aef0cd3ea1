player = 🌴 { $who } está ausente até { $date }.
cannot-claim = { $who } está ausente até { $date }. Como o relógio dessa pessoa está parado, você não pode reivindicar a vitória até lá.
cannot-claim-yourself = Você está ausente até { $date } e não pode reivindicar nada até lá. Para voltar agora, use `/settings away:0`.
about = Pare seus relógios por tantos dias, até { $most } por ano; 0 para voltar
gone = 🌴 Você está ausente até { $date }. Seus relógios e lembretes estão parados em todos os servidores, e você ainda pode jogar. Para voltar antes, use `/settings away:0`.
already-late = ⌛ Seu prazo já tinha acabado em { $count ->
        [one] uma partida, que pode ser reivindicada
       *[other] { $count } partidas, que podem ser reivindicadas
    } até você jogar. Veja `/games`.
in-tournament = 🏆 Você está em um torneio, e os relógios dele continuam correndo. Continue jogando ou saia: quem atrasa perde por W.O.
back = 👋 Que bom que você voltou! Seus relógios estão correndo de novo, e o tempo que você não usou continua seu.
not-away = Você não estava ausente.
days = { $count ->
        [one] 1 dia
       *[other] { $count } dias
    }
hours = { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
allowance = saldo de { LIST($parts) }, dos { $most } dias por ano
state-away = até { $date } ({ $left })
state-here = não ({ $left })
too-long = Isso é mais tempo de ausência do que você tem: { $left }. Você ganha mais em { $date }. Nada foi alterado.
