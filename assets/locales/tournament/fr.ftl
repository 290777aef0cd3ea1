### Tournois.

## Its messages.

title = Tournoi : { $game }
title-of-contest = Concours de { $game }
format-knockout = Élimination directe
format-round-robin = Toutes rondes
format-swiss = Système suisse
starts-at = Il commence { $when }.
starts-by-hand = Il commence quand l’organisation tape `/tournament start`, ou sinon { $when }.
nobody-yet = Personne n’est encore inscrit. À toi l’honneur !
entrants = Inscriptions ({ $count }, sur { $most } places) : { $names }
small-print = Chaque partie a son fil, où tu seras appelé. Un retard mène vite au forfait, même avec `/settings away`.
count =
    { $count ->
        [one] { $count } inscription
       *[other] { $count } inscriptions
    }
under-way = en cours
round =
    { $count ->
        [one] Ronde { $round } sur { $rounds } : { $count } partie en cours.
       *[other] Ronde { $round } sur { $rounds } : { $count } parties en cours.
    }
won =
    { $count ->
        [one] 🥇 { $who } remporte le tournoi. Bravo à tout le monde !
       *[other] 🥇 { $who } se partagent la victoire. Bravo à tout le monde !
    }
won-by-many = 🥇 { $who } et { $more } de plus se partagent la victoire. Bravo à tout le monde !
game-missing = Il est en attente, jusqu’à ce que l’hébergeur du bot remette son jeu. Aucun délai ne court d’ici là.
no-winner = Le tournoi est terminé, et personne n’était là pour le gagner.
see-below = 🏆 **{ $title }** : la suite est plus bas.
cancelled = 🏆 **{ $title }** est annulé.
cancelled-midway = Il est annulé, sans vainqueur. Les parties commencées continuent comme des parties ordinaires.
too-few = 🏆 **{ $title }** n’aura pas lieu : il y a eu moins de deux inscriptions.
no-threads = 🏆 **{ $title }** : Discord me refuse les fils, donc les parties se jouent dans ce salon, une à la fois. La modération peut m’autoriser à créer des fils publics, ou en fermer. Je redemande toutes les heures.

## Buttons: at most 80 characters each.

button-join = Participer
button-leave = Se retirer
button-learn = Leçons
button-mine = Où en suis-je ?
button-text = En texte
button-withdraw = Retirer du tournoi
button-cancel = Annuler le tournoi
button-keep = Ne rien changer

## Private answers.

joined = ✅ Tu participes. Je t’appelle dès que ta première partie commence.
joined-without-pings = ✅ Tu participes. Tes mentions sont coupées : tu risques de manquer une partie et de la perdre par forfait. `/settings pings:True` les rétablit.
your-match = Ta partie : { $where }
left = Tu ne participes plus au tournoi.
withdrawn = C’est fait : retrait du tournoi.
ask-withdraw = Retirer { $who } du tournoi ? Une partie en cours sera perdue, et c’est sans retour.
ask-cancel = Annuler ce tournoi ? Il n’aura pas de vainqueur. Les parties commencées continueront comme des parties ordinaires.
ask-withdraw-program = Retirer { $who } du concours ? Toutes les parties de son programme deviennent des forfaits, même celles déjà jouées, et c’est sans retour.
ask-cancel-contest = Annuler ce concours ? Il n’aura pas de vainqueur, plus aucune partie ne sera jouée, et personne ne recevra les programmes.
you-started = Le tournoi a commencé.
you-cancelled = Le tournoi est annulé.
never-started = Ce tournoi a été annulé avant de commencer : il n’a pas de classement.
exported = Voici le tournoi, pour un tableur.
managers-only = Il faut pour cela la permission « Gérer le serveur » ou « Gérer les événements ». Rien n’a changé.
bad-delay = `starts` attend un délai de 1 minute à { $days } jours, comme `45m`, `1h30` ou `2j`. Sans cette option, le tournoi se lance par commande.
long-name = Ce nom est trop long : la limite est de { $limit } caractères.
bad-variant = Ce n’est pas une variante de ce jeu. Choisis { LIST($names, type: "disjunction") }.
nothing-to-collect = `collect` sert aux concours de programmes. Ce jeu se joue en personne : enlève cette option.
no-variants = Ce jeu n’a pas de variantes : enlève `variant`.

## The words that may be typed for the units of a delay, separated by spaces. Those of every language are understood.

delay-minutes = m mn min minute minutes
delay-hours = h heure heures
delay-days = j jour jours
delay-weeks = sem semaine semaines

## Descriptions of commands and options: at most 100 characters each.

about-tournament = Organiser un tournoi dans ce salon
about-create = Ouvrir les inscriptions ; il faut pouvoir gérer le serveur ou les événements
about-format = Qui joue contre qui ; élimination directe par défaut
about-name = Son nom
about-pace = Le temps pour un coup ; 1 jour par défaut
about-starts = Un délai, comme 2h ou 3j ; sinon, il se lance par commande
about-variant = Les conditions des parties ; une partie courte par défaut
about-collect = Dans un concours de programmes : tu les reçois à la fin, et l’inscription le précise
about-start = Clore les inscriptions et commencer
about-standings = Voir le classement, et ta place
about-withdraw = Quitter le tournoi ou, pour l’organisation, en retirer quelqu’un
about-player = Qui retirer ; toi par défaut
about-cancel = Annuler le tournoi
about-export = Recevoir le classement et les résultats en CSV
