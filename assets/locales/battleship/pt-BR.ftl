title = Batalha naval
summary = Esconda cinco navios e afunde a outra frota primeiro.
variant-classic = Clássica
help =
    {"**"}Afunde os cinco navios escondidos antes que achem os seus.**

    {"**"}Posicione sua frota**
    Os dois fazem isso ao mesmo tempo, em segredo. Você tem um porta-aviões (5 casas), um encouraçado (4), dois cruzadores (3) e um destróier (2). Os navios ficam na horizontal ou na vertical. Podem se encostar, mas não se sobrepor.
    Toque em **Jogar** e em 🎲 para sortear a frota, ou indique as duas pontas de cada navio: `/battleship place from:C3 to:C7`. Dá para recomeçar até tocar em **Pronto**.

    {"**"}Atirem, um de cada vez**
    Quem desafiou começa, mas a revanche troca os lados. Toque em **Jogar**, em uma área da grade e em uma casa; ou digite `/battleship fire at:B7`. Após um acerto, os botões 🎯 atiram ao lado dele, e 🏁 marca um tiro que pode vencer.
    🌊 **Água**: não há nada ali.
    💥 **Acertou**: há um navio ali. Você não ganha tiro extra.
    ☠️ **Afundou**: era a última casa de um navio. Você só fica sabendo qual se o desafio ativou `name-sunk`.

    As duas frotas são reveladas no fim. Comece com `/battleship challenge`, e indique um `level` para jogar contra o computador.
terms-named = Diz qual navio afundou
terms-unnamed = Não diz qual navio afundou

## Commands

description = Jogue Batalha naval: esconda sua frota e afunde a outra
command-challenge = Desafie alguém para uma partida de Batalha naval
command-place = Posicione um navio pelas duas pontas, em segredo
command-random = Sorteie a posição dos navios que faltam, ou uma nova frota se não faltar nenhum
command-clear = Tire seus navios da grade e recomece
command-ready = Confirme sua frota; a batalha começa quando as duas forem confirmadas
command-fire = Atire em uma casa
option-name-sunk = Dizer qual navio afundou; desativado por padrão
option-from = Uma ponta do navio, como C3
option-to = A outra ponta, na mesma linha ou coluna, como C7
option-at = A casa em que atirar, como B7

## Ships, buttons and the battle

ship-name = { $length ->
        [5] porta-aviões
        [4] encouraçado
        [3] cruzador
       *[2] destróier
    }
ship-with-length = { $ship } ({ $length })
move-place = { $ship } ({ $length }) de { $from } a { $to }
move-random = Sortear a frota
move-random-rest = Sortear o resto
move-reshuffle = Sortear outra frota
move-clear = Recomeçar
move-ready = Pronto
move-fire = Atirar
move-fire-beside = Atirar ao lado de um acerto
move-fire-to-win = Atirar: um acerto aqui vence a partida
menu-first-end = Primeira ponta de um navio
menu-other-end = De { $from } até…
button-back = Voltar
placing = As frotas estão sendo posicionadas, em segredo.
to-place = **Falta posicionar:** { $ships }
how-to-place = Toque em 🎲 para deixar por conta da sorte, ou escolha abaixo uma ponta de um navio.
choose-other-end = Uma ponta está em **{ $from }**. Agora escolha a outra.
confirm = **Sua frota está completa.** Toque em **Pronto** para confirmar: depois disso, ela não sai do lugar.
confirmed = ⚓ **Sua frota está pronta.**
answer-miss = água.
answer-hit = acertou!
answer-sunk = afundou!
answer-named = { $ship } afundado!
battle-begins = As duas frotas estão em posição. Abrir fogo!
no-shot = Nenhum tiro foi dado.
over = A partida terminou.
to-fire = Vez de { $name } atirar.
fired = { $name } atira em { $square }: { $answer }
ships-left = { $count ->
        [0] Era o último navio.
        [one] Falta { $count } navio.
       *[other] Faltam { $count } navios.
    }
afloat = navios restantes
your-shot = Seu último tiro: { $emoji } **{ $square }**, { $answer }
their-shot = Último tiro do oponente: { $emoji } **{ $square }**, { $answer }
choose-area = Toque em uma área da grade e depois em uma casa.
choose-square = Toque em uma casa de **{ $area }** para atirar nela.
one-hit-wins = Mais um acerto vence a partida: a última casa do último navio é { LIST($squares, type: "disjunction") }.
could-win = { $count ->
        [one] Este tiro afunda o último navio: você vence.
       *[other] Se este tiro acertar, afunda o último navio e você vence.
    }
preview-fire = Você atira em **{ $square }**.
preview-ready = Você confirma sua frota: depois disso, ela não sai do lugar.
preview-clear = Você tira todos os seus navios da grade.
reason-place = Falta posicionar esse navio, e ele cabe ali.
reason-random = Navios sorteados não seguem nenhum hábito que dê para adivinhar.
reason-clear = Com a grade vazia, você posiciona todos os navios de novo.
reason-ready = Os cinco navios estão posicionados.
reason-line = Continua uma linha de acertos, e os navios são retos.
reason-beside = Fica ao lado de um acerto, então o navio pode continuar ali.
reason-search = { $count ->
        [one] Essa casa ainda não foi testada.
       *[other] Sonda uma linha de { $count } casas ainda não testadas.
    }
last-shot = Último tiro: { $square }, { $answer }
fleet = Frota de { $name }.
fleet-afloat = Frota de { $name }: { $count } no mar.
fleet-lost = Frota de { $name }: { $count } no mar; perdeu { $ships }.
ships-at = Navios: { $squares }.
marks-miss = Água: { $squares }.
marks-hit = Acertos: { $squares }.
marks-sunk = Afundados em: { $squares }.
diagram-key = { $miss } água  { $hit } acerto  { $sunk } afundado  { $ship } navio

## Refusals

refusal-over = Esta partida terminou. Comece outra com `/battleship challenge`.
refusal-not-your-turn = É a vez do seu oponente atirar.
refusal-still-placing = Ninguém atira até as duas frotas estarem prontas.
refusal-fleet-fixed = Sua frota está confirmada e não sai mais do lugar.
refusal-fleet-full = Os 5 navios já estão posicionados.
refusal-nothing-placed = Sua grade já está vazia.
refusal-too-many-restarts = Você já recomeçou { $count } vezes, que é o limite.
refusal-bad-square = `{ $option }` precisa ser uma casa: uma linha de A a J e uma coluna de 1 a 10, como `C7`.
refusal-not-straight = { $from } e { $to } não estão alinhadas. As pontas de um navio ficam na mesma linha ou coluna.
refusal-no-such-ship = Nenhum navio tem { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    }, contando as duas pontas. Falta posicionar: { $ships }.
refusal-already-placed = Você não tem mais navio de { $length } casas. Falta posicionar: { $ships }.
refusal-overlap = Seu { $ship } já está em { $square }. Os navios podem se encostar, mas não se sobrepor.
refusal-fleet-incomplete = Falta posicionar: { $ships }.
refusal-already-fired = Você já atirou em { $square }: { $answer } Ainda é sua vez: escolha outra casa.
advice-place = Posicione seus navios com `/battleship place`, ou sorteie com `/battleship random`.
advice-confirm-or-clear = Confirme sua frota com `/battleship ready`, ou recomece com `/battleship clear`.
advice-confirm = Confirme sua frota com `/battleship ready`.
advice-wait-for-fleet = Seu oponente ainda está posicionando os navios. O tabuleiro avisa quando a batalha começar.
advice-wait-for-shot = É a vez do seu oponente atirar.
advice-fire = É sua vez: use `/battleship fire`.

## Pictures

picture-afloat = no mar
picture-to-fire = Atira
picture-draw = Empate
picture-closed = Encerrada sem resultado
picture-placing = Posicionando as frotas em segredo
picture-open-fire = Abrir fogo!
picture-place = Posicione a frota
picture-other-end = De { $from } até onde?
picture-confirm = Frota completa. Pronto?
picture-ready = Sua frota está pronta
picture-your-fleet = Sua frota
picture-your-shots = Seus tiros
picture-shots-at = Tiros em { $name }
picture-key-miss = Água
picture-key-hit = Acertou
picture-key-sunk = Afundou
picture-key-last = Último
picture-help-title = Afunde os cinco navios
picture-help-place = Esconda sua frota
picture-help-fire = Um tiro de cada vez
picture-help-miss = Nada ali.
picture-help-hit = Há um navio: tente ao lado.
picture-help-sunk = O navio todo foi atingido.
picture-help-alt = Batalha naval em dois passos. Esconda na sua grade cinco navios de 5, 4, 3, 3 e 2 casas, na horizontal ou na vertical. Depois, atirem um de cada vez: um ponto é água, uma explosão é um acerto, e um X é o tiro que afundou um navio.

## Lessons

lesson-place-task = Primeiro, esconda seus cinco navios: toque em 🎲 para posicionar todos de uma vez.
lesson-place-done = Sua frota está escondida. Em uma partida, você pode sortear outra ou posicionar cada navio, e depois tocar em **Pronto**.
lesson-place-retry = Assim também dá, um navio por vez. Por enquanto, tente **Sortear a frota**.
lesson-fire-task = Atire em **E7** na grade grande: toque na área onde ela fica e depois na casa.
lesson-fire-done = Acertou! Uma explosão marca um navio, e um ponto marca água.
lesson-fire-retry = Essa não. A linha E, coluna 7, fica na área ➡️ **D6 – G10**.
lesson-beside-task = Você acertou um navio em E7: procure o resto dele em uma casa vizinha.
lesson-beside-done = Bem pensado: acertando ou não, isso ajuda a descobrir a direção do navio. Os botões 🎯 poupam um toque.
lesson-beside-retry = Os navios ficam na horizontal ou na vertical, então tente logo acima, abaixo, à esquerda ou à direita de E7: qualquer botão 🎯 serve.
lesson-line-task = E7 e E8 são acertos, e E6 é água: continue pela linha.
lesson-line-done = Afundou! Um X marca o tiro que acaba com um navio.
lesson-line-retry = Os navios são retos, e este parece estar na linha E. O que vem depois de E8?
lesson-win-task = O último navio foi atingido em H9, com água de três lados: afunde-o.
lesson-win-done = Os cinco afundaram: você venceu! A 🏁 sempre marca um tiro que pode terminar a partida.
lesson-win-retry = Quase lá. Só resta a casa abaixo de H9: procure a 🏁.

## The review

review-summary = Resumo
review-label = Tiro { $turn }
review-verdict-won = Você venceu.
review-verdict-won-choices = Você venceu mais pela pontaria do que pela sorte.
review-verdict-won-luck = Você venceu mais pela sorte do que pela pontaria.
review-verdict-lost = Você perdeu, sem culpa clara da pontaria nem do azar.
review-verdict-lost-choices = Você perdeu mais pela pontaria do que por azar.
review-verdict-lost-luck = Você perdeu mais por azar do que pela pontaria.
review-verdict-early = A partida terminou antes de alguma frota afundar.
review-verdict-unfired = Você não deu nenhum tiro, então não há o que avaliar.
review-clean = Você não cometeu nenhum erro de verdade.
review-costly = o tiro { $turn } ({ $at })
review-mistakes = { $count ->
        [one] Seu único erro de verdade foi { LIST($shots) }.
       *[other] { $count } dos seus tiros tinham no máximo metade da chance de outro. Os que custaram mais foram { LIST($shots) }.
    }
review-method = Cada tiro é avaliado só pelas respostas que você tinha até ali, como se os navios fossem sorteados. A busca por um novo navio é comparada com outras buscas, já que um navio atingido pode esperar.
review-percent = { $chance }%
review-part = { $label }: { $value }
review-rates = Taxa de acerto de { $name }, em { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }. { $parts }.
review-shot = Seu tiro { $turn }, em { $at }, tinha { $low }% de chance de acertar. { $better } tinha { $high }%.
review-why-no-room = Seus tiros anteriores quase não deixavam espaço para um navio em { $at }.
review-why-finish = Você tinha acertado um navio que provavelmente ainda não tinha afundado, e { $better } era a casa mais provável dele.
review-why-search = Os navios que faltavam podiam passar por { $better } de muito mais maneiras.
review-lucky = Você acertou mesmo assim: foi sorte.
review-map-alt = Um mapa da chance de acerto em cada casa.
review-map-key = ! seu tiro  + melhor  { $miss } água  { $hit } acerto  { $sunk } afundado
review-chart = Sua chance de acerto, tiro a tiro
review-fired = Seu tiro
review-better = Melhor
review-key-best = Melhor casa
review-rate-title = Acertos
review-rate-best = Nas melhores casas
review-rate-choices = Escolhas
review-rate-luck = Sorte
review-rate-hits = Na partida
review-map-title = Antes do seu tiro { $turn }
review-map-caption = A chance de acerto em cada casa, em %
