about-game = Jogue { $game }
about-challenge = Desafie alguém para uma partida de { $game }
about-start = Comece uma partida de { $game }
about-daily = Jogue a rodada do dia de { $game }, em privado
about-play = Faça uma jogada
about-move = Sua jogada; escolha na lista
played-openly = **{ $name }** joga { $move }.
played-secretly = **{ $name }** jogou.
playing = { $game } com { LIST($names) }
choose-move = Escolha uma jogada
more-moves = Mais jogadas
not-allowed = Essa jogada não vale agora. `/hand` mostra as que valem.
not-a-move = { $count ->
        [one] Essa não é uma jogada possível. A única é { LIST($moves) }.
       *[other] Essa não é uma jogada possível. Tente uma como { LIST($moves, type: "disjunction") }.
    }
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
picture-your-turn = Sua vez
picture-winner = Venceu
picture-wins = { $name } venceu!
typed-north = n norte cima
typed-south = s sul baixo
typed-east = l leste direita
typed-west = o oeste esquerda

## The standard review

review-percent = { $chance }%
review-summary = Resumo
review-move = Jogada { $turn }
review-verdict-won = Você venceu, e deu poucas brechas.
review-verdict-won-anyway = Você venceu, mas deu algumas brechas.
review-verdict-won-early = Você venceu com a partida interrompida.
review-verdict-lost-choices = Você perdeu mais pelas suas escolhas do que por azar.
review-verdict-lost-luck = Você perdeu mais por azar e pelo jogo dos outros do que pelas suas escolhas.
review-verdict-lost-early = Você ainda tinha chances quando sua partida foi interrompida.
review-verdict-drawn = A partida terminou empatada.
review-verdict-none = A partida terminou sem resultado.
review-clean = Você não cometeu nenhum erro de verdade.
review-slips = Você não cometeu nenhum erro de verdade, só pequenos deslizes que se somam.
review-costly = a jogada { $turn } (−{ $cost })
review-costliest = { $count ->
        [one] Seu único erro de verdade foi { LIST($moves) }.
       *[other] As que custaram mais foram { LIST($moves) }.
    }
review-method = Os números são estimativas, em vitórias a cada 100 partidas. Cada jogada é avaliada só pelo que você podia ver na hora. Os oponentes contam junto com a sorte, já que avaliar as jogadas deles revelaria o que tinham.
review-course = Sua chance de vencer, até sua jogada { $moves }: { $start }% no início, { $high }% no melhor momento, { $low }% no pior e { $end }% no fim.
review-part = { $label }: { $value }
review-mistake =
    { "" }**Sua jogada { $turn } reduziu sua chance de vencer de cerca de { $high }% para { $low }%.**
    Você jogou: { $played }
    Melhor: **{ $better }**
    { $why }
review-mistake-alt = Antes da sua jogada { $turn }. Você jogou: { $played } ({ $low }%). Melhor: { $better } ({ $high }%).
review-chart = Sua chance de vencer
review-axis = Suas jogadas
review-part-start = No início
review-part-choices = Suas escolhas
review-part-luck = Sorte e oponentes
review-part-early = Fim antecipado
review-result-won = Vitória
review-result-lost = Derrota
review-result-drawn = Empate
review-result-none = Quando parou
review-mistake-title = A jogada { $turn } custou { $cost } vitórias em 100
review-played = Você jogou
review-better = Melhor
