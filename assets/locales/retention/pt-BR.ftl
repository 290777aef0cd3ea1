kept-for =
    As partidas encerradas são excluídas { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } após o fim. Os ratings, os perfis e os troféus são mantidos.
not-kept = Não tenho mais essa partida, então não posso propor uma revanche. Faça um novo desafio.
