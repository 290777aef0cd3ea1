## Commandes et boutons

about-lobby = Voir les défis ouverts, les tables et les tournois de ce serveur
about-players = Ouvrir une table avec ce nombre de places, pour des personnes et des ordinateurs
button-join = Rejoindre
button-leave = Quitter
button-computer = Ajouter un ordinateur
button-start = Commencer
button-standings = Classement
button-previous = Précédent
button-next = Suivant

## /lobby

list-heading = ### 🚪 Parties ouvertes
list-empty = Rien n’est ouvert pour le moment. Lance un défi sans adversaire : il restera ici une semaine. `/help` présente les jeux.
list-challenge = ⚔️ **{ $game }** contre { $from }
list-table = 🪑 **{ $game }** à la table ouverte par { $from }, { $count }/{ $size }
list-imported = depuis une position donnée
list-page = Page { $page } sur { $pages }
started-there = Ta partie a commencé : { $link }
starting-there = Ta partie va commencer, dans un fil de { $link }
seated-there = Tu as une place, et je t’appellerai au début de la partie : { $link }

## Défis ouverts

invitation-new-to-it = Première partie ? Touche **Leçons**.
paired = 🤝 { $from } et { $to } ont proposé la même partie de **{ $game }**, et la jouent donc ensemble.
called = 🔔 { $who } : la partie de **{ $game }** commence.
lapsed-challenge = ⌛ { $who }, personne n’a relevé ton défi à **{ $game }** : il a expiré. `/lobby` montre ce qui est ouvert.
lapsed-table = ⌛ { $who } : la table de **{ $game }** n’a pas commencé à temps, et a expiré. `/lobby` montre ce qui est ouvert.

## Tables

table-heading = ### { $game } · table { $count }/{ $size }
table-rematch = ### { $game } · revanche { $count }/{ $size }
table-kept-for = Réservée à { $who }
table-free =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
table-how = La partie commence quand la table est pleine, ou quand { $from } touche **Commencer**.
table-unrated = Avec un ordinateur à la table, la partie n’est pas classée.
table-small-print = Les places sont tirées au sort. La table expire { $when }.
table-handed-over = { $who }, c’est à toi de lancer la table de **{ $game }** : la personne qui la tenait est partie.
table-started = 🤝 **{ $game }** pour { LIST($names) }, dans cet ordre tiré au sort.
table-left = La table de **{ $game }** est fermée : il n’y reste pas assez de monde.
table-expired = La table de **{ $game }** ouverte par { $from } n’a pas commencé à temps.
table-closed = La modération a fermé la table de **{ $game }** ouverte par { $from }.
table-over = La table de **{ $game }** proposée par { $from } n’est plus ouverte.
