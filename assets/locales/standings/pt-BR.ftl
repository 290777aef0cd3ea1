format-knockout = Mata-mata
format-round-robin = Todos contra todos
format-swiss = Suíço
format-contest = Competição
summary = { $format } · { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    } · { $stage }
stage-open = não começou
stage-running = rodada { $round } de { $rounds }
stage-over = terminou
stage-cancelled = cancelado
winners = { $count ->
        [one] Venceu: { LIST($names) }
       *[other] Venceram: { LIST($names) }
    }
many-winners = { $count } jogadores dividem o 1º lugar
column-player = Jogador
column-points = Pts
column-record = V-E-D
tie-break-buchholz = Buchholz
    .short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-head-to-head = Confronto direto
    .short = CD
tie-break-wins = Vitórias
    .short = V
tie-break-score = Placar total
    .short = PT
tie-break-key = { $short }: { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } { $count ->
        [one] pt
       *[other] pts
    } ({ $wins } V, { $draws } E, { $losses } D)
withdrawn = { $name } (saiu)
players-left-out = { $count ->
        [one] Mais { $count } jogador não aparece
       *[other] Mais { $count } jogadores não aparecem
    }
struck-key = Nome riscado: saiu
round = Rodada { $round }
quarter-finals = Quartas
semi-finals = Semifinais
final = Final
bye = folga
part = Parte { $part } de { $parts }, rodadas { $from } a { $to } de { $rounds }
latest-rounds = As rodadas antes da { $from }ª não aparecem
pairing-open = { $first } enfrenta { $second }
pairing-bye = { $first } está de folga
pairing-won = { $winner } venceu { $loser }
pairing-forfeit = { $winner } venceu { $loser } por W.O.
pairing-neither = { $first } e { $second } estão fora
pairings-left-out = { $count ->
        [one] Mais { $count } confronto não aparece
       *[other] Mais { $count } confrontos não aparecem
    }
csv-place = Posição
csv-name = Nome
csv-username = Nome de usuário
csv-seed = Cabeça de chave
csv-entry = Inscrição
csv-points = Pontos
csv-draws = Empates
csv-losses = Derrotas
csv-withdrawn = Saiu
csv-round = Rodada
csv-pairing = Confronto
csv-first = Joga primeiro
csv-second = Joga depois
csv-result = Resultado
csv-winner = Quem venceu
csv-forfeit = W.O.
csv-replays = Partidas empatadas
csv-yes = sim
result-open = não terminou
result-bye = folga
result-won = vitória
result-draw = empate
result-neither = ambos perdem
