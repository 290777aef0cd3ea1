## /beans

booking-about-beans = Uma competição de programação: seu programa contra os outros
booking-about-starter = Receba um programa para começar, e os tipos da API
booking-about-submit = Inscreva seu programa; ninguém mais o vê
booking-about-program = Um arquivo JavaScript ou TypeScript de no máximo 256 KiB
booking-about-match = Ponha seu programa contra outros e receba o vídeo
booking-about-withdraw = Retire seu programa deste servidor; seu rating fica
booking-about-opponent = De quem é o programa a enfrentar; o da casa, se você não indicar ninguém
booking-about-another-opponent = Mais um membro cujo programa joga
booking-about-size = O mapa; pequeno por padrão
booking-about-seed = Texto que repete uma partida; ela deixa de ser ranqueada
booking-under-way = Você já tem uma partida ou um teste de Beans em andamento. Tente de novo quando terminar.
booking-starter =
    Aqui está um programa que já colhe e entrega. Deixe `beans.d.ts` ao lado dele, e seu editor vai completar a API.
    Inscreva-o com `/beans submit` e experimente `/beans match`. `/help game:beans` tem as regras.
booking-stored = ✅ **{ $name }** passou no teste e agora é seu programa aqui. `/beans match` o põe para jogar.
booking-fault-syntax = { $line ->
        [0] ❌ Seu programa tem um erro de sintaxe.
       *[other] ❌ Seu programa tem um erro de sintaxe na linha { $line }.
    }
booking-fault-exception = { $line ->
        [0] ❌ Seu programa lançou um erro durante o teste.
       *[other] ❌ Seu programa lançou um erro na linha { $line } durante o teste.
    }
booking-fault-missing-function = ❌ Seu programa precisa definir `getClientName`, `initGame` e `playTurn`.
booking-fault-over-budget = { $line ->
        [0] ❌ Seu programa esgotou o tempo para pensar. Procure um loop infinito.
       *[other] ❌ Seu programa esgotou o tempo para pensar na linha { $line }. Procure um loop infinito.
    }
booking-fault-memory = { $line ->
        [0] ❌ Seu programa ficou sem memória.
       *[other] ❌ Seu programa ficou sem memória na linha { $line }.
    }
booking-previous-stays = Seu programa anterior continua valendo. Corrija este e envie de novo.
booking-nothing-stored = Nada foi salvo. Corrija e envie de novo, ou comece por `/beans starter`.
booking-already-on-trial = Seu último arquivo ainda está em teste. Reenvie este quando tiver a resposta.
booking-trials-busy = Há programas demais em teste agora. Tente de novo em um minuto.
booking-no-own-program = Você ainda não tem programa neste servidor. `/beans starter` dá um a você, e `/beans submit` o inscreve.
booking-no-program = { $who } não tem programa neste servidor, mas pode inscrever um com `/beans submit`.
booking-already-booked = Você já tem uma partida na fila ou em andamento. Peça outra quando ela terminar.
booking-queue-full = A fila está cheia (no máximo { $limit ->
        [one] { $limit } partida
       *[other] { $limit } partidas
    } por servidor). Tente de novo em alguns minutos.
booking-house = A casa
booking-size-small = mapa pequeno
booking-size-medium = mapa médio
booking-size-full = mapa completo
booking-heading = 🌱 **Beans**, { $size }: { $names }
booking-status-waiting = ⏳ Aguardando a vez…
booking-status-finished = 🏁 Terminou.
booking-status-failed = ⚠️ Não consegui rodar esta partida. Peça de novo.
booking-status-cancelled = Cancelada: um dos programas foi excluído.
booking-ready = { $who }, sua partida terminou.
booking-beans = { $count ->
        [one] { $count } feijão
       *[other] { $count } feijões
    }
booking-inert = ficou inerte
booking-seed = Seed: { $seed }
booking-unrated-house = Não ranqueada: a casa jogou.
booking-unrated-seed = Não ranqueada: a seed foi escolhida.
booking-unrated-staged = Não ranqueada: quem pediu não tinha programa nela.
booking-unrated-stopped = Não ranqueada: um programa teve que ser parado pelo relógio.
booking-unrated-repeat = Não ranqueada: estes programas já tiveram uma partida ranqueada entre si hoje.
booking-no-film = Não há vídeo: ele exige Anexar arquivos aqui, caber no limite de envio e nenhuma queda longa.
booking-film-alt = Um vídeo da partida, vista de cima: esferas colhem feijões em ilhas e os levam a poços. Placar final: { $scores }.
booking-chart-alt = Um gráfico do placar de cada povo, turno a turno. Placar final: { $scores }.
booking-my-log = Meu log
booking-log = Aqui está o log do seu programa nessa partida, com os erros.
booking-empty-log = Seu programa não registrou nada nessa partida, nem teve erros. `log(text)` escreve aqui.
booking-page-attached = Salve `beans-match.html` e abra no navegador para rever a partida turno a turno.
booking-page-too-large = O visualizador passa do limite de envio deste servidor. `tourelle beans --html` gera um no seu computador.
booking-no-log = Não tenho log seu dessa partida: só os autores recebem um, e ele fica guardado por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
booking-self-house = Você se indicou, e aqui um programa não joga contra si mesmo, então o seu enfrenta o da casa. Para comparar duas versões, rode `tourelle beans new.js old.js --seeds 20` no seu computador.
booking-self-once = Você também se indicou. Um programa só joga uma vez por partida, então o seu apenas enfrenta os outros.
booking-self-no-program = Você também se indicou, mas não tem programa neste servidor, então os outros jogam sem você.
booking-rating-changed = { $count ->
        [one] { $who }, seu programa jogou nela, e seu rating mudou.
       *[other] { $who }, os programas de vocês jogaram nela, e seus ratings mudaram.
    }
booking-news = { $count ->
        [one] 📈 Seu programa jogou { $count } partida ranqueada pedida por outra pessoa. Seu rating em Beans: { $rating }.
       *[other] 📈 Seu programa jogou { $count } partidas ranqueadas pedidas por outras pessoas. Seu rating em Beans: { $rating }.
    }
booking-news-direct = Em { $server } · No máximo uma mensagem destas por dia. `/settings` desativa as DMs, e `/beans withdraw` retira seu programa.
booking-withdrawn = Seu programa foi retirado, e ninguém pode pedir partida contra ele. Seu rating fica. Aqui está o arquivo, que `/beans submit` inscreveria de novo.
booking-withdrawn-booked = { $count ->
        [one] Ele ainda joga a partida que já estava marcada, e ela conta normalmente.
       *[other] Ele ainda joga as { $count } partidas que já estavam marcadas, e elas contam normalmente.
    }
booking-withdrawn-contest = Uma competição já iniciada segue com sua própria cópia, a menos que você saia com `/tournament withdraw`. Para jogar uma que ainda não começou, envie um programa antes do início.
booking-withdraw-nothing = Você não tem programa neste servidor, então não há o que retirar.
booking-withdraw-on-trial = Seu último arquivo ainda está em teste. Retire quando tiver a resposta.

## The rules

summary = Escreva um programa cujo povo cultive mais feijões.
rules =
    ## Beans
    Você escreve um programa em JavaScript. Ele pilota suas oito esferas sobre um arquipélago por 1000 turnos, sem sua ajuda. Vence o povo com mais feijões nos seus poços.

    - Uma esfera faz uma coisa por turno: mover, colher, plantar, dar feijões ou enviar uma mensagem. Cada uma tem sua própria memória e só vê o que está perto.
    - O feijão cresce no algodão. Os silvestres acabam, então plante os seus, em algodão úmido, mas não encharcado.
    - O primeiro povo a pôr um feijão em um poço fica com ele para sempre.
    - As esferas carregam cubos, e assim podem cavar, irrigar, soterrar uma rival ou sair voando com ela. Voar gasta energia; descansar no chão a recupera.

    {"**"}Para participar**
    1. `/beans starter` dá a você um programa que funciona e a API documentada.
    2. `/beans submit` inscreve sua versão, em privado.
    3. `/beans match` a põe contra a casa, ou contra os membros que você indicar, e publica o vídeo.
rules-picture-title = Seu programa pilota as esferas
rules-picture-you = Você
rules-picture-rival = Rival
rules-picture-plant = Plante no algodão úmido
rules-picture-harvest = Colha o feijão maduro
rules-picture-deliver = Encha os poços e vença
rules-picture-alt-text = Uma ilha vista de cima, onde as esferas de dois programas voam entre plantações e poços. Elas plantam no algodão úmido, colhem os feijões maduros e enchem seus poços. Vence quem tiver mais feijões.

## The film, the chart and the log

film-turn = Turno { $turn }/{ $turns }
film-people = Povo { $letter }
film-rainy = Chuva
film-dry = Seca
film-wins = venceu!
film-draw = Deu empate
film-shared = { $letters } dividem o 1º lugar
film-chart = Feijões nos poços
film-turns = Turno
film-seed = Seed: { $seed }
film-key-sphere = Esfera
film-key-well = Poço
film-key-cotton = Algodão
film-key-growing = Broto
film-key-ripe = Maduro
log-full = O log está cheio ({ $lines } linhas ou { $characters } caracteres): daqui em diante, só erros.
log-errors-left-out = Os erros após os primeiros { $count } foram omitidos.
log-fault = { $place }: { $detail }
log-start = No início
log-turn = Turno { $turn }
log-sphere = esfera { $sphere }
log-line = linha { $line }
log-inert = { $fault }. O povo fica inerte daqui em diante.
log-missing-function = O programa precisa definir { $name }()
log-over-budget = O programa esgotou seus { $steps } passos por turno e sua reserva de { $reserve }
log-out-of-memory = O programa esgotou seus { $mebibytes } MiB de memória
log-out-of-time = O programa foi parado pelo relógio: ele passa tempo demais em funções nativas
log-crash = O interpretador falhou ({ $error })
