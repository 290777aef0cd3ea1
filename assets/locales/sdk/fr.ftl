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
review-verdict-won = Tu as gagné, sans presque rien céder.
review-verdict-won-anyway = Tu as gagné, malgré des chances gâchées.
review-verdict-won-early = Tu as gagné une partie écourtée.
review-verdict-lost-choices = Tu as perdu plus par tes choix que par le hasard.
review-verdict-lost-luck = Tu as perdu plus par le hasard et le jeu adverse que par tes choix.
review-verdict-lost-early = Il te restait des chances quand ta partie a été écourtée.
review-verdict-drawn = La partie est nulle.
review-verdict-none = La partie s’est terminée sans résultat.
review-clean = Tu n’as fait aucune vraie erreur.
review-slips = Tu n’as fait aucune vraie erreur, seulement de petites imprécisions qui s’additionnent.
review-costly = le coup { $turn } (−{ $cost })
review-costliest =
    { $count ->
        [one] Ta seule vraie erreur : { LIST($moves) }.
       *[other] Tes coups les plus coûteux : { LIST($moves) }.
    }
review-method = Les chiffres sont des estimations, en victoires sur 100 parties. Chaque coup est jugé sur ce que tu pouvais voir alors. Les adversaires comptent avec le hasard, car juger leurs coups dévoilerait leur jeu.
review-course = Tes chances de gagner, jusqu’à ton coup { $moves } : { $start } % au début, { $high } % au mieux, { $low } % au pire et { $end } % à la fin.
review-part = { $label } : { $value }
review-mistake =
    { "" }**Ton coup { $turn } a fait passer tes chances de gagner d’environ { $high } % à { $low } %.**
    Tu as joué : { $played }
    Mieux : **{ $better }**
    { $why }
review-mistake-alt = Avant ton coup { $turn }. Tu as joué : { $played } ({ $low } %). Mieux : { $better } ({ $high } %).

review-chart = Tes chances de gagner
review-axis = Tes coups
review-part-start = Au départ
review-part-choices = Tes choix
review-part-luck = Hasard et adversaires
review-part-early = Fin anticipée
review-result-won = Victoire
review-result-lost = Défaite
review-result-drawn = Partie nulle
review-result-none = À l’arrêt du jeu
review-mistake-title = Ton coup { $turn } a coûté { $cost } victoires sur 100
review-played = Tu as joué
review-better = Mieux
