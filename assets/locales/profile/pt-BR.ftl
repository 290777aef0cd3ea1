about-profile = Veja os ratings, o retrospecto e os troféus de um membro
about-player = Perfil de quem; sem isto, o seu
about-text = Mostrar como texto em vez de imagem
about-share = Publicar para todos neste canal
bot = Bots não têm perfil. Escolha um membro, ou tire `player` para ver o seu.
empty-own = Seu perfil começa com sua primeira partida terminada neste servidor; treinos privados não contam. Desafie alguém com { $command }, ou veja todos os jogos com `/help`.
empty-other = { $name } ainda não terminou nenhuma partida neste servidor. Faça o primeiro desafio, com { $command }.
heading = Perfil de { $name }
matches = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
column-wins = { $count ->
        [one] vitória
       *[other] vitórias
    }
column-draws = { $count ->
        [one] empate
       *[other] empates
    }
column-losses = { $count ->
        [one] derrota
       *[other] derrotas
    }
record = venceu { $wins }, empatou { $draws }, perdeu { $losses }
    .short = { $wins } V · { $draws } E · { $losses } D
head-to-head = { $name } contra { $asker }: { $record }
face-to-face = Confronto direto{ $draws ->
        [0] { "" }
        [one] , { $draws } empate
       *[other] , { $draws } empates
    }
rating = rating { $points }, recorde { $best } ({ $curve })
best = recorde { $best }
against-people = contra pessoas: { $record }
    .short = Pessoas
against-computer = contra o computador: { $record }
    .short = Computador
against-solo = solo: { $record }
    .short = Solo
against-asker = contra { $asker }: { $record }
    .short = x { $asker }
more-games = { $count ->
        [one] e mais { $count } jogo
       *[other] e mais { $count } jogos
    }
trophies = Troféus
firsts = { $count } × 1º lugar
seconds = { $count } × vice
winner = 1º lugar
runner-up = Vice
unnamed = Torneio
trophy-details = { $game } · { $count } jogadores · { $date }
export-part = Parte { $part } dos seus dados. Vem mais por aí.
export-last-part = Parte { $part } de { $part }. Cada parte, descompactada, é um arquivo JSON próprio.
export-under-way = Sua exportação ainda está sendo feita. Espere o último arquivo antes de pedir de novo.
