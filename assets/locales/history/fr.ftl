## The command and its options

history-about = Lister les parties terminées, et en revoir une coup par coup
history-about-player = Les parties de qui (par défaut : les vôtres)
history-about-game = Seulement les parties de ce jeu
history-about-match = Une partie terminée : tapez un jeu, un adversaire, une date comme 2026-03-14, ou son identifiant

## The list

history-heading-own = 📜 **Vos parties**
history-heading-other = 📜 **Parties de** { $who }
history-empty-own = Vous n’avez encore terminé aucune partie sur ce serveur. `/help` présente les jeux.
history-empty-game = Vous n’avez encore terminé aucune partie de { $game } sur ce serveur. `/history` liste toutes vos parties.
history-empty-other = Il n’y a ici aucune partie terminée que vous puissiez voir.
history-empty-page = Il n’y a pas de partie plus ancienne.
history-choose = Revoir une partie
history-newest = Dernières
history-newer = Plus récentes
history-older = Plus anciennes
history-against = contre { $names }
history-alone = en solo
history-won = Victoire
history-lost = Défaite
history-drawn = Nulle
history-placed = Place { $rank } sur { $players }
history-no-result = Sans résultat
history-kind-daily = du jour
history-kind-practice = entraînement
history-kind-private = privée
history-kind-tournament = tournoi
history-kind-unloaded = non installé
history-unloaded-note = Un jeu marqué « non installé » a été retiré de ce bot. Ses parties se rouvriront quand l’hébergeur l’aura remis.

## Refusals

history-no-such-match = Cette partie terminée n’existe pas sur ce serveur, ou seuls ses joueurs peuvent la voir. Choisissez une des suggestions, ou cherchez dans `/history`.
history-several-matches = Plusieurs de vos parties correspondent. Choisissez une des suggestions, ou cherchez dans `/history`.
history-unloaded = C’est une partie de **{ $game }**, qui n’est plus installé sur ce bot : seul son résultat peut être montré. Demandez à l’hébergeur de remettre ce jeu.

## The viewer

history-step = **Étape { $step } sur { $steps }**
history-start = La position de départ.
history-own-move = Votre coup : { $move }
history-left = { $who } a quitté la partie.
history-taken-back = { $who } a repris son dernier tour.
history-end-resigned = { $who } a abandonné.
history-end-agreed = Les joueurs ont convenu d’une partie nulle.
history-end-claimed = Temps écoulé pour { $who }.
history-end-forfeit = Forfait de { $who }.
history-end-withdrew = Retrait du tournoi de { $who }.
history-end-closed = La partie a été close.
history-end-abandoned = La partie a été délaissée.
history-end-rules = La partie est terminée.
history-no-moves = Les coups de cette partie ne correspondent plus aux règles du jeu : seule sa dernière position est montrée.
history-side-own = De votre côté
history-side-spectator = Vue par un spectateur
history-match-id = Partie { $id }
history-first = Début
history-previous = Précédent
history-next = Suivant
history-last = Fin
history-back = Reculer de { $count }
history-forward = Avancer de { $count }
history-as-text = Voir en texte
history-as-picture = Voir en image
history-replay-public = Publier le film
history-replay-private = Film
history-export = Exporter
history-review = Analyse

## Replay and export

history-replay-kept-private = Seuls ses joueurs peuvent voir cette partie : son film n’est donc pas publié ici.
history-exported = Voici la partie : sa dernière position, et ses coups.
