kept-for = As partidas são excluídas { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } depois de terminar. Ratings, perfis e troféus ficam.
not-kept = Não tenho mais essa partida, então não posso oferecer revanche. Faça um novo desafio.
