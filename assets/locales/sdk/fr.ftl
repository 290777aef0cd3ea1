about-game = Jouer à { $game }
about-challenge = Défier quelqu’un à { $game }
about-start = Commencer une partie de { $game }
about-daily = Jouer en privé la manche du jour de { $game }
about-play = Jouer un coup
about-move = Ton coup ; choisis-le dans la liste
played-openly = **{ $name }** joue { $move }.
played-secretly = **{ $name }** a joué.
playing = { $game } avec { LIST($names) }
choose-move = Choisis un coup
more-moves = Autres coups
not-allowed = Ce coup n’est pas permis maintenant. `/hand` montre ceux qui le sont.
not-a-move =
    { $count ->
        [one] Tu ne peux pas jouer ce coup. Le seul possible est { LIST($moves) }.
       *[other] Tu ne peux pas jouer ce coup. Essaie par exemple { LIST($moves, type: "disjunction") }.
    }

level-easy = Facile
level-normal = Normal
level-hard = Difficile

picture-your-turn = À toi
picture-winner = Victoire
picture-wins = { $name } gagne !

typed-north = n nord haut
typed-south = s sud bas
typed-east = e est droite
typed-west = o ouest gauche
