## /profile

about-profile = Voir les points, le bilan et les trophées d’un membre
about-player = Le membre à afficher ; toi par défaut
about-text = L’afficher en texte plutôt qu’en image
about-share = Le publier pour tout le salon
bot = Les bots n’ont pas de profil. Choisis un membre, ou omets `player` pour voir le tien.
empty-own = Ton profil commence à ta première partie terminée sur ce serveur ; l’entraînement privé ne compte pas. Défie quelqu’un avec { $command }, ou découvre tous les jeux avec `/help`.
empty-other = { $name } n’a pas encore terminé de partie sur ce serveur. Propose-lui la première avec { $command }.

## Le profil

heading = Profil de { $name }
matches = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
column-wins = { $count ->
        [one] victoire
       *[other] victoires
    }
column-draws = { $count ->
        [one] nulle
       *[other] nulles
    }
column-losses = { $count ->
        [one] défaite
       *[other] défaites
    }
record = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
    .short = { $wins } V · { $draws } N · { $losses } D
head-to-head = { $name } contre { $asker } : { $record }
face-to-face = Face-à-face{ $draws ->
        [0] { "" }
        [one] , avec { $draws } nulle
       *[other] , avec { $draws } nulles
    }
rating = { $points } points, record { $best } ({ $curve })
best = max. { $best }
against-people = contre des membres : { $record }
    .short = Membres
against-computer = contre l’ordinateur : { $record }
    .short = Ordinateur
against-solo = en solo : { $record }
    .short = En solo
against-asker = contre { $asker } : { $record }
    .short = vs { $asker }
more-games = { $count ->
        [one] et { $count } autre jeu
       *[other] et { $count } autres jeux
    }

## Les trophées

trophies = Trophées
firsts = { $count } × vainqueur
seconds = { $count } × deuxième
winner = Vainqueur
runner-up = Deuxième
unnamed = Tournoi
trophy-details = { $game } · { $count } joueurs · { $date }

## /privacy export

export-part = Fichier { $part } de tes données. La suite arrive.
export-last-part = Fichier { $part } sur { $part }. Chacun se décompresse en un fichier JSON complet.
export-under-way = Ton export est encore en préparation. Attends son dernier fichier avant de le redemander.
