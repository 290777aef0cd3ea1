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

review-percent = { $chance } %
review-summary = Bilan
review-move = Coup { $turn }
review-verdict-won = Vous avez gagné, sans presque rien céder.
review-verdict-won-anyway = Vous avez gagné, malgré des chances gâchées.
review-verdict-won-early = Vous avez gagné une partie écourtée.
review-verdict-lost-choices = Vous avez perdu plus par vos choix que par le hasard.
review-verdict-lost-luck = Vous avez perdu plus par le hasard que par vos choix.
review-verdict-lost-early = Il vous restait des chances quand votre partie a été écourtée.
review-verdict-drawn = La partie est nulle.
review-verdict-none = La partie s’est terminée sans résultat.
review-clean = Vous n’avez fait aucune vraie erreur.
review-slips = Vous n’avez fait aucune vraie erreur, seulement de petites imprécisions qui s’additionnent.
review-costly = le coup { $turn } (−{ $cost })
review-costliest =
    { $count ->
        [one] Votre seule vraie erreur : { LIST($moves) }.
       *[other] Vos coups les plus coûteux : { LIST($moves) }.
    }
review-method = Ce sont des estimations, en points de vos chances de gagner. Chaque coup est jugé sur ce que vous pouviez voir alors. Le hasard est tout ce que vous n’avez pas choisi : la pioche, et le jeu des autres.
review-course = Vos chances de gagner, jusqu’à votre coup { $moves } : { $start } % au début, { $high } % au mieux, { $low } % au pire et { $end } % à la fin.
review-part = { $label } : { $value }
review-mistake =
    **Votre coup { $turn } a coûté environ { $cost } points.**
    Vous avez joué : { $played }
    Mieux : **{ $better }**
    { $why }
    D’ici, ce coup gagne environ { $high } parties sur 100, et le vôtre environ { $low }.
review-mistake-alt = Avant votre coup { $turn }. Vous avez joué : { $played } ({ $low } %). Mieux : { $better } ({ $high } %).

review-chart = Vos chances de gagner
review-axis = Vos coups
review-part-start = Au départ
review-part-choices = Vos choix
review-part-luck = Hasard
review-part-early = Fin anticipée
review-result-won = Victoire
review-result-lost = Défaite
review-result-drawn = Partie nulle
review-result-none = À l’arrêt du jeu
review-mistake-title = Votre coup { $turn } a coûté { $cost } points
review-played = Vous avez joué
review-better = Mieux
