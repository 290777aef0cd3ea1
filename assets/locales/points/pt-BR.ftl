title = 1000 pontos
summary = Corra até os 1000 com cartas e pare seu rival no caminho.
variant-classic = Corrida até 1000
help =
    { "**" }Chegue primeiro aos 1000 pontos e atrase seu rival no caminho.**
    Você tem 6 cartas secretas. A cada turno, compra uma sétima e usa uma delas.

    { "**" }Na sua vez, faça uma coisa**
    🚗 **Pontue** com um 50 ou um 100, se seu carro não estiver parado.
    💥 **Ataque** para parar o carro rival, se ele já não estiver parado. Vale atacar com o seu parado.
    ✅ **Defenda-se** para voltar a andar. Só funciona a defesa com o número do ataque.
    🗑️ **Descarte** qualquer carta, virada para cima.

    { "**" }Os ataques e suas defesas**
    🚦 A1 Sinal fechado → P1 Sinal aberto
    🛞 A2 Pneu furado → P2 Estepe
    ⛽ A3 Tanque vazio → P3 Gasolina

    São 73 cartas: trinta de 50, dezesseis de 100, 3 de cada ataque e 6 de cada defesa. Elas só são distribuídas uma vez: quando o baralho acaba, vence o maior total.

    { "**" }Com 3 a 6 jogadores**, há um baralho para cada dois, arredondando para cima. Você escolhe quem atacar, e todos são classificados pelo total. A opção `players` abre uma mesa.

    Comece com `/points challenge`, toque em **Jogar** e no botão de uma carta. Os botões 🗑️ descartam, e uma jogada que terminaria a partida mostra o resultado.

## Commands and cards

description = Jogue 1000 pontos: uma corrida de cartas em que você pode parar seu rival
command-challenge = Desafie alguém para uma corrida até os 1000 pontos
command-play = Jogue uma carta: pontue, ataque ou defenda-se de um ataque
command-discard = Descarte uma carta, virada para cima; isso gasta sua vez
option-card = Uma carta da sua mão: 50, 100, um ataque (A1 a A3) ou uma defesa (P1 a P3)
option-target = Quem atacar, se houver escolha: o nome ou a letra do carro
level-racer = Corredor
level-spoiler = Vilão
level-hard = Difícil
card-50 = 50 pontos
card-100 = 100 pontos
card-a1 = Sinal fechado
card-p1 = Sinal aberto
card-a2 = Pneu furado
card-p2 = Estepe
card-a3 = Tanque vazio
card-p3 = Gasolina
nicknames-50 = cinquenta
nicknames-100 = cem
nicknames-a1 = vermelho, sinal vermelho, farol vermelho, pare
nicknames-p1 = verde, sinal verde, farol verde, siga
nicknames-a2 = furado, furo
nicknames-p2 = pneu reserva, roda
nicknames-a3 = vazio, sem gasolina, pane seca
nicknames-p3 = combustível
typed-units = p, pt, pts, ponto, pontos, km
typed-attack = ataque
typed-parry = defesa

## News and hints

opening = Foi dada a largada! Vence quem chegar primeiro aos 1000.
played-score = { $name } marca { $card } e chega a { $total }.
played-attack = { $name } faz { $rival } parar com { $card }.
played-parry = { $name } volta a andar com { $card }.
played-discard = { $name } descarta { $card }.
finished = 🏁 1000 pontos alcançados!
deck-out = 🏁 O baralho acabou: os totais decidem.
countdown = { $turns ->
        [1] ⏳ O baralho acabou: este é o último turno.
       *[other] ⏳ O baralho está acabando: restam { $turns } turnos ao todo.
    }
your-cards = Suas cartas:
drew = Você comprou { $card }.
hint-parry = Seu carro está parado, mas { $parry } o faz andar de novo.
hint-blocked = Você não pontua até comprar e jogar { $parry }.
hint-stranded = Todas as cartas { $parry } já saíram: você não pontua mais.
hint-discard = Nenhuma carta pode ser jogada: descarte uma.
hint-useless = Você não vai precisar de { LIST($cards) }: não resta ataque para { $count ->
        [one] essa defesa
       *[other] essas defesas
    }.
hint-score-win = A carta { $card } vence a partida, por { $own }–{ $other }.
hint-score-draw = Este é o último turno: a carta { $card } empata a partida, em { $own }–{ $other }.
hint-last-win = Este é o último turno: com qualquer jogada, você vence por { $own }–{ $other }.
hint-last-draw = Este é o último turno: com qualquer jogada, dá empate em { $own }–{ $other }.
hint-last-loss = Este é o último turno, e nenhuma carta alcança seu rival.
ends-win = Isto termina a partida: você vence por { $own }–{ $other }.
ends-draw = Isto termina a partida empatada em { $own }–{ $other }.
ends-loss = Isto termina a partida: você perde por { $own }–{ $other }.
result-win = vitória { $own }–{ $other }
result-draw = empate { $own }–{ $other }
result-loss = derrota { $own }–{ $other }
preview-score = Você marca { $card } e chega a { $total }.
preview-attack = Você faz { $rival } parar com { $card }.
preview-parry = Você volta a andar com { $card }.
preview-discard = Você descarta { $card }, à vista de todos.
reason-score = Você fica a { $left } pontos da chegada.
reason-parry = Você não pontua até anular o ataque.
reason-attack = Seu rival não pontua até jogar { $parry }.
reason-attack-for-good = Todas as cartas { $parry } já saíram, então seu rival não pontua nunca mais.
reason-useless = Não resta ataque para essa defesa anular.
reason-spare = Você tem outra igual.
reason-wait = Guarda suas outras cartas para depois.
reason-stuck = Nenhuma carta pode ser jogada, então uma precisa sair.

## The position, and moves on offer

deck = { $cards ->
        [one] { $cards } carta no baralho
       *[other] { $cards } cartas no baralho
    }
standing = { $name }: { $total } { $total ->
        [one] ponto
       *[other] pontos
    }.
standing-blocked = { $name }: { $total } { $total ->
        [one] ponto
       *[other] pontos
    }, carro parado por { $attack }, precisa de { $parry }.
to-move = Vez de { $name }.
over = A partida terminou.
seen = Jogadas ou descartadas até agora: { $counts }.
history = Jogadas:
playable = Dá para jogar agora: { $cards }.
offer-score = Marcar { $points }: você chega a { $total }
offer-play = Jogar { $card }
offer-attack = { $card }: parar seu rival
offer-parry = { $card }: voltar a andar
offer-discard = Descartar { $card }
button-discard = Descarte uma carta:
button-or-discard = Ou descarte uma carta:

## Refusals

refusal-over = Esta partida terminou. Comece outra com `/points challenge`.
refusal-not-your-turn = Ainda não é sua vez. Enquanto isso, `/hand` mostra suas cartas.
refusal-unreadable = Não conheço essa carta. Digite `50`, `100`, `A1` a `A3`, `P1` a `P3`, ou um nome como `pneu furado`.
refusal-not-held = Você não tem a carta { $card }. Sua mão: { $hand }.
refusal-wrong-action = A carta { $card } não faz isso.
refusal-nothing-to-parry = Seu carro não está parado, então { $card } não tem o que anular.
refusal-blocked = Você não pontua com o carro parado por { $attack }, que só { $parry } anula.
refusal-already-blocked = O carro rival já está parado por { $attack }, e os ataques não se acumulam.
refusal-all-blocked = Todos os carros rivais já estão parados, e os ataques não se acumulam.
refusal-needs-target = Há vários rivais para atacar: diga qual com `target`.
refusal-unknown-target = Não sei que jogador é esse. Escolha um `target` da lista, ou digite a letra do carro.
refusal-own-target = Você não pode se atacar.
refusal-target-left = Esse jogador saiu da corrida.
refusal-target-blocked = Esse carro já está parado por { $attack }, e os ataques não se acumulam.
refusal-takes-no-target = A carta { $card } não leva `target` aqui.
refusal-wrong-parry = { $card } não anula { $attack }: você precisa de { $parry }.
advice-play = Você pode usar { LIST($commands, type: "disjunction") }, ou então `/points discard`.
advice-discard = Nenhuma das suas cartas pode ser jogada: use `/points discard`.

## With three to six players

rank = { $rank }º
table-result-win = você vence
table-result-draw = você divide o primeiro lugar
table-result-loss = você termina em { $rank }
table-ends = Isto termina a partida: { $result }.
table-hint-score = Com { $card }, a partida acaba e { $result }.
table-hint-last = Este é o último turno: com qualquer jogada, { $result }.
played-left = { $name } sai da corrida.
standing-left = { $name }: saiu da corrida.
standing-needs = { $name }: { $total }, carro parado, precisa de { $parry }.
standing-ranked = { $name }: { $rank } lugar, com { $total }.
offer-attack-any = { $card }: parar um rival
offer-attack-car = { $card }: parar o carro { $letter }
offer-target = { $name }, com { $total }
button-target = Jogar { $card } contra:
button-back = Voltar às cartas
advice-targets = O alvo pode ser { LIST($targets, type: "disjunction") }.

## Pictures

picture-you = Você
picture-left = Saiu da corrida
picture-target = Alvo
picture-shared = Vitória dividida
picture-points = pts
picture-to-play = Joga
picture-to-go = faltam { $points }
picture-arrived = Chegou!
picture-blocked = Parado
picture-needs = requer { $parry }
picture-deck = { $cards ->
        [one] carta
       *[other] cartas
    }
picture-last-turn = Último turno!
picture-start = Vence quem fizer 1000
picture-did-score = pontuou
picture-did-attack = atacou
picture-did-parry = defendeu
picture-did-discard = descartou
picture-draw = Deu empate
picture-no-result = Sem resultado
picture-legend = Cada ataque e sua defesa
picture-seen = já saiu
picture-your-cards = Suas cartas
picture-drawn = Nova
picture-unplayable = só descarte
picture-play = Jogar
picture-discard = Descartar
picture-share = { $seen } de { $copies }
picture-help-turn = Na sua vez, jogue ou descarte
picture-help-block = Um ataque impede o rival de pontuar
picture-help-lift = A defesa de mesmo número o anula
picture-help-end = Acabou o baralho? Vence o maior total.
help-alt-text = Dois carros correm até 1000 com cartas de 50 e 100 pontos. Um deles está parado por um ataque. A1 Sinal fechado é anulado por P1 Sinal aberto, A2 Pneu furado por P2 Estepe, e A3 Tanque vazio por P3 Gasolina. Quando o baralho acaba, vence o maior total.

## Lessons and the review

lesson-score-task = Vence o primeiro carro a chegar aos 1000: assuma a liderança jogando sua carta mais alta.
lesson-score-done = Você lidera, 200 a 150. A cada turno, você compra uma carta e usa uma.
lesson-score-retry = Quase: só o 100 põe você na frente. O botão dele está na primeira fileira.
lesson-parry-task = Um pneu furado impede você de pontuar: jogue a defesa que tem o mesmo número.
lesson-parry-done = De volta à estrada! P1 anula A1, P2 anula A2, e P3 anula A3.
lesson-parry-retry = Seu carro continuaria parado. O ataque é A2, então jogue P2 e deixe os botões 🗑️ para depois.
lesson-discard-task = Seu carro está parado e não há o que jogar: descarte a defesa cujos três ataques já saíram.
lesson-discard-done = Bem observado: sem nenhum A3, você nunca vai precisar de P3. As bolinhas brancas contam as cartas que já saíram.
lesson-discard-retry = Essa carta ainda pode servir. Procure o ataque com três bolinhas brancas e descarte a defesa dele.
lesson-attack-task = Seu rival está a só 100 pontos da chegada: pare-o com um ataque.
lesson-attack-done = Parou no sinal! Ele não pontua até jogar P1.
lesson-attack-retry = Aí um 100 daria a vitória a ele. Tente sua carta vermelha, A1.
lesson-win-task = Vocês dois têm 900: cruze a linha primeiro.
lesson-win-done = 1000 pontos: você venceu! Se o baralho acabar antes, vence o maior total.
lesson-win-retry = Por pouco! Você precisa de 100 pontos, e eles estão no botão com a 🏁.
review-target = Esse rival era o maior perigo para você.
review-keep = Era mais útil guardar { $card }.
review-keep-parry = Valia a pena guardar { $card }: { $attack } ainda podia parar você.
