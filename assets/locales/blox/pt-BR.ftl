title = Blox
summary = Mova peças pelo tabuleiro com cartas, para demolir torres e construir outras mais altas.
help =
    { "**" }Demolir torres, construir outras mais altas e fazer mais pontos.**
    Você tem 4 peças e 5 cartas secretas. Uma carta move uma peça exatamente aquela distância: ⬇️ S3 são 3 casas ao sul (E é leste, W é oeste). Uma peça nunca pula nada. Da reserva, ela entra por qualquer coluna: A por cima, com uma carta ⬇️, e B por baixo, com uma ⬆️.

    { "**" }Na sua vez, faça uma coisa**
    💥 **Demolir**: pare em uma torre da altura do número da fase e pague uma segunda carta com esse número. Você ganha um ponto e um bloco por andar. Não vale com 7 blocos ou mais.
    🏗️ **Construir**: transforme uma peça sua em uma torre um andar acima do número da fase. Custa um bloco por andar e uma carta com esse número, e rende um ponto por andar. A peça volta para a reserva.
    🥊 **Derrubar**: pare sobre uma peça rival para mandá-la à reserva, por 1 ponto.
    📥 **Entrar** com uma peça, ou 👣 **mover** uma, para uma casa vazia.
    🔄 **Trocar** as 5 cartas.
    Depois, você compra até ficar com 5.

    { "**" }Três fases**
    As torres de 1 caem na fase 1, as de 2 na fase 2 e as de 3 na fase 3. Uma fase termina quando resta no máximo uma das suas torres. A partida acaba com a última fase, ou após 100 turnos seguidos sem torre construída nem demolida.

    Comece com `/blox challenge`, toque em **Jogar** e no botão com o nome da casa que você quer. Um **!** vermelho marca uma peça sua que pode ser derrubada, e 🏁, uma jogada que termina a partida. `/learn` ensina tudo isso em cinco minutos, e `/blox pause` guarda a partida para depois.

## Commands

description = Jogue Blox: ponha torres abaixo e construa outras mais altas
command-challenge = Desafie alguém para uma partida de Blox
option-phases = Quantas fases jogar: 1 é uma partida curta, 3 (o padrão) é a completa
option-position = Um arquivo de diagrama para começar, como o de /blox pause; a partida não é ranqueada
command-add = Traga uma peça da reserva para uma casa vazia
command-move = Mova uma peça sua para uma casa vazia
command-knockoff = Pare sobre uma peça rival e mande-a de volta à reserva, por 1 ponto
command-demolish = Pare em uma torre da altura desta fase e fique com os blocos
command-build = Transforme uma peça sua em torre, usando seus blocos
command-exchange = Troque suas 5 cartas por novas; isso gasta sua vez
command-pause = Guarde a partida e receba o diagrama em um arquivo
option-card = A carta que move a peça, como S3 (3 casas ao sul)
option-column = A coluna por onde a peça entra, de 1 a 9
option-from = A casa da sua peça, como c3, ou x7 para entrar da reserva pela coluna 7
option-pay = Uma segunda carta, com o número da altura da torre; dispensável se só uma servir
option-at = A casa da peça que vira torre, como c3
option-build-card = Uma carta com o número da altura da nova torre; dispensável se só uma servir
typed-north = norte, cima
typed-south = sul, baixo
typed-east = l, leste, direita
typed-west = o, oeste, esquerda

## Terms, news and hints

terms-length = { $phases ->
        [1] Só a fase 1
        [2] Fases 1 e 2
       *[3] Partida completa: 3 fases
    }
variant = { $phases ->
        [1] Partida curta (1 fase)
        [2] Partida média (2 fases)
       *[3] Partida completa (3 fases)
    }
terms-imported = Começa de uma posição importada, na fase { $phase }: não ranqueada
terms-challenger-is-b = Quem desafia joga com B, cuja mão aparece no arquivo
terms-hand-known = ⚠️ O arquivo trazia a mão do oponente (B), então quem desafia pode conhecê-la
opening = Valendo! As torres de { $phase } caem primeiro.
new-phase = 🔔 **Fase { $phase }!** Agora caem as torres de { $phase } e sobem as de { $height }.
last-phase-over = 🏁 A última fase terminou.
quiet-over = 🏁 { $turns } turnos sem torre construída nem demolida: a partida se decide nos pontos.
countdown = ⏳ A partida termina em { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } se nenhuma torre for construída ou demolida.
your-cards = Suas cartas:
hint-stock-full = Com { $blocks } { $blocks ->
        [one] bloco
       *[other] blocos
    } você não pode demolir: construa uma torre antes.
hint-only-exchange = Nenhuma destas cartas pode ser jogada: troque-as.
hint-best = Você pode marcar { $points } { $points ->
        [one] ponto
       *[other] pontos
    } neste turno.
hint-no-pay = Para demolir, você precisa de uma carta de número { $phase } sobrando.
hint-unpaid = { $towers ->
        [one] A torre em { LIST($squares) } está ao alcance, mas não sobra carta de número { $phase } para pagar.
       *[other] As torres em { LIST($squares) } estão ao alcance, mas não sobra carta de número { $phase } para pagar.
    }
hint-threats = { $count ->
        [one] Sua peça em { LIST($pieces) } pode ser derrubada.
       *[other] Suas peças em { LIST($pieces) } podem ser derrubadas.
    }
ending = termina a partida: { $result ->
        [win] você vence por
        [lose] você perde por
       *[draw] empate em
    } { $own }–{ $other }
hint-ending = { $action ->
        [demolish] Demolir agora
        [knockoff] Derrubar agora
       *[other] Uma jogada sem pontos
    } { $ending }.

## The position in words

phase = Fase { $phase } de { $phases }
to-move = Vez de { $name }.
over = A partida terminou.
stock = { $name }: { $points } { $points ->
        [one] ponto
       *[other] pontos
    }, { $blocks } { $blocks ->
        [one] bloco
       *[other] blocos
    }, { $reserve } { $reserve ->
        [one] peça
       *[other] peças
    } na reserva
stock-and-pieces = { $stock }, no tabuleiro em { $squares }
towers = Torres de { $height }: { $squares }.
demolitions-left = { $count ->
        [one] Mais { $count } demolição termina
       *[other] Mais { $count } demolições terminam
    } a { $ends ->
        [game] partida
       *[phase] fase
    }.
spent = Gastas desde que se embaralhou: { $cards }.
previewed = Em prévia, ainda não jogada: { $move }.

## Moves

menu-more = Mais { $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }
button-exchange = Trocar cartas
button-ending = { $move } · { $result ->
        [win] vitória
        [lose] derrota
       *[draw] empate
    } { $own }–{ $other }
with-ending = { $move } — { $ending }
offer-exchange = Trocar as 5 cartas
offer-pause = Pausar a partida
offer-add = Entrar com uma peça em { $to }
offer-move = Mover para { $to }
offer-knockoff = Derrubar a peça em { $to }
offer-demolish = Demolir a torre em { $to }
offer-build = Construir torre em { $to }
with-points = { $offer } (+{ $points } { $points ->
        [one] ponto
       *[other] pontos
    })
toward-north = para o norte
toward-south = para o sul
toward-east = para o leste
toward-west = para o oeste
cost-journey = { $from ->
        [reserve] Da reserva
       *[square] De { $from }
    }, { $squares } { $squares ->
        [one] casa
       *[other] casas
    } { $toward } com { $card }
cost-build = Custa { $blocks } { $blocks ->
        [one] bloco
       *[other] blocos
    } e { $card }; a peça volta para sua reserva
cost-exchange = Uma mão nova, mas gasta sua vez
means-card = com { $card }
means-journey = { $from ->
        [reserve] a partir da reserva
       *[square] a partir de { $from }
    } com { $card }
with-payment = { $journey }, pagando { $pay }
preview-ending = Esta jogada { $ending }.
preview-blocks = Você fica com a casa e com { $blocks } { $blocks ->
        [one] bloco
       *[other] blocos
    }.
preview-sent-home = Você fica com a casa, e a peça volta para a reserva.
preview-phase = Em seguida começa a fase { $phase }.
preview-exposed = { $count ->
        [one] Sua peça em { LIST($squares) } poderia então ser derrubada.
       *[other] Suas peças em { LIST($squares) } poderiam então ser derrubadas.
    }
reason-build = Transforma { $points } blocos em { $points } pontos.
reason-demolish = { $points ->
        [one] Marca { $points } ponto e rende um bloco para construir.
       *[other] Marca { $points } pontos e rende o mesmo tanto de blocos para construir.
    }
reason-knockoff = Marca 1 ponto, e seu oponente terá que entrar com essa peça de novo.
reason-prepares = Com as cartas que ficam na sua mão, esta peça poderia { $action ->
        [build] virar uma torre em { $at }
        [knockoff] derrubar a peça em { $at }
       *[demolish] demolir a torre em { $at }
    } no próximo turno.
reason-escapes = Essa peça pode ser derrubada onde está, mas não na casa para onde vai.
reason-lines-up = Dali, { $card } alcançaria a torre em { $at }.
reason-add = Põe mais uma peça em jogo.
reason-new-card = Troca { $card } por uma carta nova e mantém as outras quatro.
reason-only-exchange = Nenhuma das suas cartas pode ser jogada.
reason-nothing-scores = Estas cartas não pontuam agora, e cinco novas talvez pontuem.
reason-fresh-hand = Deixa o tabuleiro como está e dá a você cinco cartas novas.
played-add = **{ $name }** pôs uma peça em **{ $to }** { $means }
played-move = **{ $name }** moveu para **{ $to }** { $means }
played-knockoff = **{ $name }** derrubou a peça em **{ $to }** { $means }
played-demolish = **{ $name }** demoliu a torre em **{ $to }** { $means }
played-build = **{ $name }** construiu uma torre em **{ $to }** { $means }
played-exchange = **{ $name }** trocou as 5 cartas
last-move = { $played }.
last-move-scored = { $played }: **+{ $points } { $points ->
        [one] ponto
       *[other] pontos
    }**.

## Refusals

refusal-game-over = Esta partida terminou. Comece outra com `/blox challenge`.
refusal-not-your-turn = Ainda não é sua vez.
refusal-card-not-held = Você não tem { $card }. `/hand` mostra suas cartas.
refusal-reserve-empty = Sua reserva está vazia: todas as suas peças estão no tabuleiro.
refusal-no-piece-there = Você não tem peça em { $at }. { $pieces ->
        [0] Estão todas na reserva.
       *[other] As suas estão em { $squares }.
    }
refusal-wrong-entry = Suas peças entram indo { $toward }, com uma carta de { $letter }1 a { $letter }4.
refusal-off-board = { $card } a partir de { $from } sairia do tabuleiro.
refusal-tower-in-the-way = A torre em { $at } está no caminho: as peças não pulam.
refusal-piece-in-the-way = A peça em { $at } está no caminho: as peças não pulam.
refusal-own-piece = Essa jogada termina sobre sua própria peça em { $at }.
refusal-wrong-height = A torre em { $at } tem altura { $height }, e na fase { $phase } só caem as torres de { $phase }.
refusal-tower-unpaid = Essa jogada termina em uma torre ({ $at }). Demolir custa uma segunda carta de número { $number }, e você não tem nenhuma sobrando.
refusal-wrong-action = { $fits ->
        [add] Essa jogada entra com uma peça em uma casa vazia ({ $at }).
        [knockoff] Essa jogada termina sobre uma peça rival ({ $at }).
        [demolish] Essa jogada termina em uma torre ({ $at }).
       *[move] Essa jogada termina em uma casa vazia ({ $at }).
    }
refusal-stock-full = Essa jogada termina em uma torre, mas você tem { $blocks } blocos e só pode demolir com menos de { $limit }.
refusal-too-few-blocks = Uma torre de { $height } leva { $height } blocos, e você tem { $blocks }. Os blocos vêm das demolições.
refusal-wrong-number = { $card } não paga uma torre de { $number }: `{ $option }` precisa ser uma carta de número { $number }.
refusal-card-used-twice = Você só tem uma { $card }, e ela não pode mover e pagar ao mesmo tempo.
refusal-no-card-fits = { $option ->
        [pay] Demolir custa uma segunda carta de número { $number }, e você não tem nenhuma sobrando.
       *[card] Construir custa uma carta de número { $number }, e você não tem nenhuma.
    }
refusal-several-cards-fit = Qual carta você vai gastar? Indique { $cards } em `{ $option }`.
either = { $first } ou { $second }
refusal-bad-option = { $option ->
        [pay] `pay` precisa ser uma direção (N, S, E ou W) e um número de 1 a 4, como `N1`.
        [column] `column` precisa ser um número de 1 a 9.
        [from] `from` precisa ser uma casa de `a1` a `i9` ou, para uma peça da reserva, `x` e a coluna de entrada, como `x7`.
        [at] `at` precisa ser a casa de uma peça sua no tabuleiro, de `a1` a `i9`.
       *[card] `card` precisa ser uma direção (N, S, E ou W) e um número de 1 a 4, como `S3`.
    }
advice-play = Você pode jogar { $command }.
advice-exchange = Nenhuma das suas cartas pode ser jogada: use `/blox exchange`.
advice-others = `/hand` lista as jogadas possíveis.
refusal-bad-phases = `phases` precisa ser 1, 2 ou 3.
refusal-no-diagram = Esse arquivo não tem um diagrama de Blox. Envie texto simples que comece com uma linha como `Phase: 1`, igual ao de `/game export`.
refusal-diagram-too-long = Esse arquivo passa de 64 KiB. Envie só o diagrama.
refusal-repeated-line = A linha { $line } do arquivo repete uma definição. Deixe só uma.
refusal-second-diagram = Um segundo diagrama começa na linha { $line }. Deixe só o que você quer jogar.
refusal-too-many-copies = A linha { $line } do arquivo mostra uma quinta { $card }, mas o baralho só tem 4.
refusal-past-last-phase = Essa posição já passou da fase { $phases }, então a partida estaria terminada. Indique pelo menos { $phase } em `phases`.
refusal-already-over = A partida desse diagrama já terminou. Envie uma posição que ainda possa ser jogada.
refusal-row-length = A linha { $line } do arquivo tem { $squares } { $squares ->
        [one] casa
       *[other] casas
    }, mas uma linha do tabuleiro tem 9.
refusal-piece-count = { $player } tem { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    } entre o tabuleiro e a reserva da linha { $line }, mas precisa ter 4.
refusal-bad-line = A linha { $line } do arquivo deveria trazer { $expected }.
refusal-diagram-cut-short = O diagrama acaba na linha { $line }. Em seguida, ele deveria trazer { $expected }.
expected-phase = a fase, de 1 a 3, como `Phase: 1`
expected-player-a = os pontos de A, de 0 a 999, como `Player A: 4 pts`
expected-player-b = os pontos de B, de 0 a 999, como `Player B: 4 pts`
expected-pieces-a = a reserva de A, como `Pieces: A A`
expected-pieces-b = a reserva de B, como `Pieces: B B`
expected-blocks = um estoque de 0 a 9 blocos, como `Blocks: 3`
expected-hand = uma mão de 5 cartas, como `N1 W2 S1 W3 E4` ou `?? ?? ?? ?? ??`
expected-north = a palavra `North`
expected-row = uma das 9 linhas do tabuleiro, com `.`, `1` a `4`, `A` ou `B` em cada casa
expected-south = a palavra `South`, depois das 9 linhas do tabuleiro
expected-turn = `Turn: A` ou `Turn: B`
expected-phases = o número de fases, de 1 a 3, como `Phases: 2`
expected-quiet = os turnos sem mudança nas torres, de 0 a 100, como `Quiet: 12`

## Pictures

picture-points = { $points ->
        [one] pt
       *[other] pts
    }
picture-blocks = { $blocks } { $blocks ->
        [one] bloco
       *[other] blocos
    }
picture-to-play = Joga
picture-exchanged = Mão nova
picture-phase = Fase { $phase }/{ $phases }
picture-demolish = Demolir mais { $count }
picture-to-end = encerra a { $ends ->
        [game] partida
       *[phase] fase
    }
picture-would-end = Isto { $ending }
picture-build = Construir
picture-cost = por { $blocks } blocos
picture-quiet = Fim em { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } se nenhuma torre cair ou subir
picture-draw = Deu empate
picture-no-result = Terminou sem resultado
picture-enters = entra aqui
picture-your-cards = Suas cartas
picture-its-button = tem botão
picture-threatened = pode ser derrubada
picture-only-exchange = Nenhuma serve
picture-result = { $result ->
        [win] Vence
        [lose] Perde
       *[draw] Empata
    }
picture-spent = Gastas desde que se embaralhou, de 4 de cada
picture-role-moves = move
picture-role-pays = paga
picture-role-goes = sai
picture-help-title = Blox: mais pontos vence
picture-lesson-title-move = Entrar ou mover
picture-lesson-text-move = Ande exatamente o que a carta diz, sem pular nada. Entre pela sua borda.
picture-lesson-title-demolish = Demolir
picture-lesson-text-demolish = Pare na torre dourada e pague uma carta da altura dela. Leve os blocos.
picture-lesson-title-build = Construir
picture-lesson-text-build = Troque peça, blocos e carta por uma torre um andar acima da dourada.
picture-lesson-title-knock-off = Derrubar
picture-lesson-text-knock-off = Pare sobre uma peça rival para mandá-la à reserva.
picture-help-phases = As torres douradas podem cair. Quando resta só uma, muda a fase.
help-alt-text = Quatro exemplos da fase 1 de Blox. Entrar ou mover: a carta E3 leva uma peça exatamente três casas para o leste. Demolir: E3 leva uma peça a uma torre de altura 1, e uma segunda carta de número 1 paga por ela: 1 ponto e 1 bloco. Construir: uma carta de número 2 e dois blocos transformam uma peça em uma torre de altura 2: 2 pontos. Derrubar: E3 leva uma peça até uma peça rival, que volta para a reserva: 1 ponto. As torres de altura 1 caem na fase 1, as de altura 2 na fase 2 e as de altura 3 na fase 3; uma fase termina quando resta só uma.

## Lessons

lesson-task-enter = Sua carta ⬇️ S2 faz uma peça entrar por cima e descer 2 casas: escolha uma casa marcada e toque no botão com o nome dela.
lesson-done-enter = Você está no tabuleiro! Após cada jogada, você compra até ficar com 5 cartas.
lesson-retry-enter = Esse botão troca suas cartas, e já vamos chegar nele. Tente **b5**.
lesson-task-move = Uma carta move a peça exatamente o que ela diz: leve a sua 3 casas para o leste, com ➡️ E3.
lesson-done-move = Isso mesmo. As peças nunca pulam, e por isso a torre em b2 impedia você de jogar ⬅️ W2.
lesson-retry-move = Essa não. Conte 3 casas à direita da sua peça: a marca ali mostra E3.
lesson-task-demolish = As torres douradas podem cair: pare na de c6 e pague com uma segunda carta de número 1.
lesson-done-demolish = Veio abaixo: 1 ponto e 1 bloco para construir. As torres cinza ficam de pé nesta fase.
lesson-retry-demolish = Pode, mas não pontua. As jogadas que pontuam vêm primeiro: procure 💥.
lesson-task-keep = Qualquer carta de número 1 paga: ponha abaixo a torre em d6, mas guarde ⬆️ N1, que leva à torre em c6.
lesson-done-keep = Bem planejado! Compre outro 1 para pagar, e c6 pode ser a próxima a cair.
lesson-retry-keep = Quase. O botão mostra a carta que move e depois a que paga: ache o 💥 sem N1.
lesson-task-build = Você tem 2 blocos e uma carta de número 2: transforme sua peça em torre, por 2 pontos.
lesson-done-build = 2 pontos, e a peça voltou para sua reserva. Continue construindo: com 7 blocos, você não pode demolir.
lesson-retry-build = Para construir, a peça fica onde está. Toque no botão 🏗️ com a casa dela, **d5**.
lesson-task-knockoff = Pare exatamente sobre a peça do oponente para derrubá-la, por 1 ponto.
lesson-done-knockoff = Lá vai ela para a reserva, e você nem pagou uma segunda carta.
lesson-retry-knockoff = B continua lá, 4 casas a leste de você: procure 🥊.
lesson-task-escape = O **!** vermelho avisa que B pode derrubar sua peça: tire-a da linha de B.
lesson-done-escape = A salvo! Uma peça alcança no máximo 4 casas, e só na sua linha ou coluna.
lesson-retry-escape = Sua peça continuaria na linha d, ao alcance de B. Tente ir para o norte.
lesson-task-exchange = Você alcança a torre em c6, mas não tem um 1 para pagar: troque suas cartas.
lesson-done-exchange = Cinco cartas novas. Isso gasta sua vez, então deixe para uma mão ruim.
lesson-retry-exchange = Assim você compra só uma carta nova. Para cinco, use o botão 🔄, na última fileira.
lesson-task-wait = A partida termina quando resta só uma torre dourada, e você perde por 5–7: pontue sem terminá-la.
lesson-done-wait = 7–7, e a partida continua. Uma jogada que a terminaria sempre mostra 🏁 e o resultado.
lesson-retry-wait = Demolir perderia por 6–7, e mover não pontua. Seus 2 blocos valem 2 pontos: procure 🏗️.
lesson-task-win = Está 7–7, e restam duas torres douradas: termine a partida e vença.
lesson-done-win = Você venceu por 8–7! Uma partida mais longa segue para a fase 2, em que as torres de 2 ficam douradas, custam um 2 e valem 2, e depois para a fase 3.
lesson-retry-win = Isso daria mais um turno a B. Procure a 🏁: desta vez, ela diz que a vitória é sua.

## The review

review-lost = Sua jogada terminou a partida com você atrás no placar.
review-passed-up = { $points ->
        [one] Sua jogada marcou 1 ponto a menos.
       *[other] Sua jogada marcou { $points } pontos a menos.
    }
review-exposed = { $count ->
        [one] Sua jogada deixou a peça em { LIST($squares) } em risco de ser derrubada.
       *[other] Sua jogada deixou as peças em { LIST($squares) } em risco de serem derrubadas.
    }
picture-played = Jogada
picture-better = Melhor
