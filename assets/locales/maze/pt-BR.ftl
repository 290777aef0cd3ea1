title = Labirinto
summary = Ache a saída por conta própria, entre monstros e armadilhas.
daily-title = Labirinto do dia
size-small = Labirinto pequeno
size-medium = Labirinto médio
size-large = Labirinto grande
help =
    Leve seu herói vivo até a saída, em no máximo { $steps } passos. Comece com `/maze start` e toque nas setas, ou use `/maze go`. O mapa se revela conforme você anda.

    🧭 **A bússola** aponta para a saída em linha reta. Os corredores podem discordar.
    👹 **Monstros** custam { $cost } pontos de vida cada, e não voltam. Você começa com { $hp }, então o terceiro é fatal. Você ouve um rosnado quando há um atrás de uma porta aberta, mas não sabe de qual.
    🚪 **Portas** ficam abertas, trancadas ou marcadas com uma seta: estas se trancam atrás de você. Algumas são atalhos. As outras dão em uma **armadilha**, que termina a partida.

    {"**"}Cuidado vale mais que sorte**
    - Sempre há um caminho tranquilo, sem rosnado nem porta que se tranca. Raramente é o mais curto.
    - Em uma sala silenciosa, nenhuma porta aberta esconde monstro. Se ouvir um rosnado, dê a volta, ou arrisque uma luta para poupar passos.
    - Um atalho sempre vai para onde a bússola aponta. Uma seta que não vai é armadilha.

    No fim, você vê o labirinto inteiro, com o seu caminho e um dos melhores.
    `/maze daily` é o mesmo labirinto para todo o servidor: uma tentativa privada por dia, e quem der menos passos fica em primeiro. O mapa dele fica em segredo.

## Commands and directions

description = Ache a saída de um labirinto, entre monstros e armadilhas
command-start = Entre em um novo labirinto, só você
command-go = Passe por uma porta da sala onde você está
command-daily = O labirinto de hoje, igual para todo o servidor: uma tentativa privada, com ranking por passos
option-name = O nome do seu herói, com até { $max } caracteres; o seu, por padrão
option-hp = Pontos de vida, de { $min } a { $max } ({ $usual } por padrão); cada monstro custa { $cost }
option-size = O tamanho do labirinto; médio por padrão
option-direction = norte, sul, leste ou oeste; n, cima e afins também valem
bearing-north = norte
bearing-south = sul
bearing-east = leste
bearing-west = oeste
bearing-north-east = nordeste
bearing-north-west = noroeste
bearing-south-east = sudeste
bearing-south-west = sudoeste
at-north = ao norte
at-south = ao sul
at-east = a leste
at-west = a oeste
at-north-east = a nordeste
at-north-west = a noroeste
at-south-east = a sudeste
at-south-west = a sudoeste
towards-north = para o norte
towards-south = para o sul
towards-east = para o leste
towards-west = para o oeste
initial-north = N
initial-south = S
initial-east = L
initial-west = O
typed-fillers = ir vá vai para pra pro o a ao
typed-diagonal-start = n norte nord nor s sul sud
typed-diagonal-end = l leste este o oeste

## The walk

hero = O herói
enters = { $name } entra no labirinto.
goes = { $name } vai { $towards }.
locked-behind = A porta se tranca atrás.
fought = Um monstro! Ele cai, ao custo de { $cost } pontos de vida.
ending-escaped = A luz do dia: é a saída. Parabéns!
ending-slain = Um monstro, e esse foi demais: os pontos de vida acabaram. Bela luta, e mais sorte na próxima!
ending-trapped = É uma armadilha: nenhum caminho leva daqui à saída. Que azar! Na próxima vai.
ending-exhausted = Já são { $steps } passos, e nenhum herói aguenta mais que isso. Mais sorte na próxima!
perfect = Não havia caminho mais curto.
best = { $count ->
        [one] O melhor caminho leva { $count } passo.
       *[other] O melhor caminho leva { $count } passos.
    }
steps = { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }
hit-points = { $count ->
        [one] { $count } ponto de vida
       *[other] { $count } pontos de vida
    }
hint = A saída fica { $at }.
growl = Um monstro rosna atrás de uma porta aberta.
quiet = Tudo em silêncio.
doors-open = Abertas: { $directions }.
doors-oneway = Só de ida: { $directions }.
doors-locked = Trancadas: { $directions }.
leads-back = de volta a uma sala visitada
leads-on = para uma sala nova
leads-one-way = só de ida
leads-to-monster = pode haver um monstro
preview = Você segue rumo ao **{ $direction }**: { $leads }.
preview-fatal = Você não sobreviveria a uma luta.
preview-last-step = Este é seu último passo: se não chegar à saída, você perde.
position-entrance = O herói está na entrada.
position = O herói está { LIST($legs) } da entrada.
leg = { $count ->
        [one] { $count } sala { $at }
       *[other] { $count } salas { $at }
    }
visited = Salas visitadas: { $count }.
whole-maze = O mapa mostra todas as { $count } salas, com o caminho do herói e um dos melhores.
path = Caminho: { $initials }
best-path = Melhor caminho: { $initials }
diagram-key = @ herói, E entrada, ? inexplorada, ! rosnado, x monstro morto, < > ^ v só de ida
diagram-final-key = @ herói, E entrada, * saída, M monstro, x morto, # armadilha, . caminho, (melhor caminho), < > ^ v só de ida
refusal-over = Este labirinto terminou. `/maze start` cria um novo.
refusal-locked = A porta { $direction } está trancada; tentar não custou nada. Você pode ir { LIST($ways, type: "disjunction") }.
refusal-diagonal = Não há portas nos cantos. Vá em uma direção por vez: `norte`, `sul`, `leste` ou `oeste`.
refusal-no-such-direction = Isso não é uma direção. Digite `norte`, `sul`, `leste` ou `oeste`; `n`, `cima` e afins também valem.

## Pictures

picture-steps = { $count ->
        [one] passo
       *[other] passos
    }
picture-exit = Saída
picture-found = Achou!
picture-growl = Um monstro rosna perto
picture-quiet = Tudo em silêncio
picture-ending-escaped = Fora do labirinto!
picture-ending-slain = O monstro venceu
picture-ending-trapped = Caiu na armadilha
picture-ending-exhausted = Sem forças para seguir
picture-abandoned = Labirinto abandonado
picture-key-open = Aberta
picture-key-oneway = Só de ida
picture-key-locked = Trancada
picture-key-entrance = Entrada
picture-key-growl = Rosnado
picture-key-slain = Morto
picture-key-monster = Monstro
picture-key-trap = Armadilha
picture-key-path = Sua rota
picture-key-best = Melhor: { $count } passos
picture-help-title = Saia com vida
picture-help-compass = A bússola aponta para a saída
picture-help-monster = Um monstro tira { $cost } de vida
picture-help-growl = Dá para ouvir da sala ao lado
picture-help-oneway = Porta só de ida: atalho ou armadilha?
picture-help-trap = Armadilha é fim de jogo
picture-help-alt = Um pequeno labirinto com um herói, uma saída, um monstro e uma armadilha. A bússola aponta para a saída. Um monstro custa { $cost } pontos de vida e é ouvido da sala ao lado. Uma porta com seta se tranca atrás de você, e é um atalho ou dá em uma armadilha, que termina a partida.

## Lessons

lesson-compass-task = A bússola diz que a saída fica a nordeste: passe pela porta aberta que deixa você mais perto.
lesson-compass-done = Muito bem. O mapa se revela conforme você anda, e cada ? é uma sala que você ainda não viu.
lesson-compass-retry = Por aí você se afasta da saída. A porta norte está trancada, então tente o leste.
lesson-growl-task = Um monstro rosna atrás de uma das portas novas, e você não tem forças para lutar: volte por onde veio.
lesson-growl-done = Sábia decisão! Cada luta custa { $cost } pontos de vida, e sempre há um desvio tranquilo.
lesson-growl-retry = Que coragem, mas não dá para saber qual porta nova esconde o monstro. A sala ao norte é segura.
lesson-trap-task = A seta é uma porta que se tranca atrás de você, e aponta para longe da saída: vá para uma sala nova sem passar por ela.
lesson-trap-done = Armadilha evitada! Uma seta só pode ser atalho quando vai para onde a bússola aponta.
lesson-trap-retry = Por aí não: ao sul há uma armadilha, e o oeste só leva de volta. Tente a porta comum a leste.
lesson-exit-task = Agora a bússola aponta bem para o norte, então a saída está na sua coluna: vá direto até ela.
lesson-exit-done = A luz do dia! Você já pode encarar um labirinto só seu.
lesson-exit-retry = Você está bem perto. Siga a bússola: ela aponta direto para cima.

## The review

review-summary = Resumo
review-label = Passo { $step }
review-ending-escaped = Você saiu em { steps }.
review-ending-slain = Você morreu após { steps }.
review-ending-trapped = Você caiu em uma armadilha após { steps }.
review-ending-exhausted = Você ainda estava lá dentro após { steps }.
review-ending-abandoned = A caminhada parou após { steps }.
review-best-known = O caminho mais curto pelas salas que você visitou leva { steps }.
review-clean = Você não cometeu nenhum erro de verdade.
review-heeded = Você não correu nenhum risco à toa.
review-mistakes = { $count ->
        [one] Você cometeu um erro de verdade: ignorou um aviso de perigo mortal.
       *[other] Você cometeu { $count } erros de verdade: em todos, ignorou um aviso de perigo mortal.
    }
review-bets = { $count ->
        [one] Você fez uma aposta razoável contra um aviso, e { $lost ->
            [0] ganhou.
           *[other] perdeu.
        }
       *[other] Você fez { $count } apostas razoáveis contra um aviso, e { $lost ->
            [0] ganhou todas.
           *[other] perdeu { $lost }.
        }
    }
review-wasted = Você poderia ter poupado { steps } em salas que já conhecia.
review-method = Cada passo é avaliado só pelo que você sabia na hora. O melhor caminho exige conhecer o mapa todo, então um caminho mais longo não é erro.
review-method-daily = Cada passo é avaliado só pelo que você sabia na hora. Este é um labirinto do dia: as salas que você não visitou ficam em segredo.
review-map-alt = O mapa, com seu caminho e os avisos que você ignorou.
review-then-alt = O mapa como você o conhecia na hora.
review-step-mistake = O passo { $step }, { $towards }, foi um erro.
review-step-bet = O passo { $step }, { $towards }, foi uma aposta razoável.
review-heard = { $doors ->
        [one] Você ouviu um rosnado, e só essa porta podia esconder o monstro.
       *[other] Você ouviu um rosnado, e { $doors } portas podiam esconder o monstro.
    }
review-warning-growl = Com { $hp } pontos de vida, você aguentava uma luta.
review-warning-deadly = Uma luta custa { $cost } pontos de vida, e você só tinha { $hp }.
review-warning-arrow = Essa porta é só de ida. Ela seguia a bússola, então podia ser atalho ou armadilha.
review-warning-trap = Essa porta é só de ida, e a saída ficava { $at }. Uma seta que não segue a bússola é sempre armadilha.
review-safe = { $count ->
        [0] A porta { $at } era segura e levava a um lugar novo.
       *[other] Havia uma porta segura para um lugar novo a { steps } dali.
    }
review-result-fought = O monstro estava lá.
review-result-empty = Você deu sorte: o monstro estava em outro lugar.
review-result-trapped = Ela dava em uma armadilha.
review-result-shortcut = Você deu sorte: era um atalho.
review-key-best = Melhor rota
review-key-known = Melhor vista
review-secret = Em segredo
review-key-mistake = Um erro
review-key-bet = Uma aposta
review-key-taken = Porta escolhida
review-key-safe = Porta segura
review-exit = saída { $at }
review-title-trap = Uma seta contra a bússola
review-title-arrow = Seta: atalho ou armadilha?
review-title-deadly = Rosnado, e sem forças para lutar
review-title-growl = Um rosnado atrás da porta
