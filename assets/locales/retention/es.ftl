kept-for =
    Las partidas terminadas se borran { $days ->
        [one] { $days } día
       *[other] { $days } días
    } después de su final. El Elo, los perfiles y los trofeos se conservan.
not-kept = Ya no tengo esa partida, así que no puedo proponer una revancha. Lanza un nuevo reto.
