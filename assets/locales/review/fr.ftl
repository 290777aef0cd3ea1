about-review = Voir, en privé, où tu as gagné ou perdu une partie terminée
button-review = Analyse
as-text = Voir en texte
as-picture = Voir en image
heading = 🔍 Analyse de { $match }
starting = Ça va commencer…
working = J’examine tes coups : { $percent } %

gone = Je n’ai plus cette partie, et ne peux donc pas l’analyser. `/history` liste celles que j’ai.
not-a-player = Une analyse porte sur tes propres coups, et tu n’as pas joué cette partie. `/history` liste les tiennes.
not-finished = Cette partie est encore en cours. Elle pourra être analysée une fois terminée.
no-review = { $game } n’a pas d’analyse. `/game replay` remontre la partie.
earlier-rules = Cette partie a suivi d’anciennes règles de { $game }, qui n’ont pas d’analyse. `/game replay` la remontre.
no-moves = Cette partie s’est terminée sans aucun coup de ta part : il n’y a rien à analyser.
no-replay = Je ne peux pas rejouer les coups de cette partie, ni donc l’analyser. Le journal du bot en donne la cause à son hébergeur.
under-way = Je travaille encore à ta dernière analyse. Demandes-en une autre quand elle sera prête.
busy = Je fais trop d’analyses en ce moment. Réessaie dans une minute.
failed = Je n’ai pas pu finir cette analyse. Réessaie plus tard. Si elle échoue encore, le journal du bot en donne la cause à son hébergeur.
