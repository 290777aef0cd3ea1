## The command and its options

about = Lister les parties terminées, et en revoir une coup par coup
about-player = Les parties de qui (par défaut : les tiennes)
about-game = Seulement les parties de ce jeu
about-match = Une partie terminée : tape un jeu, un adversaire, une date comme 2026-03-14, ou son identifiant
in-help = `/history` permet de revoir les parties terminées.

## The list

heading-own = 📜 **Tes parties**
heading-other = 📜 **Parties de** { $who }
empty-own = Ton historique sur ce serveur est vide. `/help` présente les jeux.
empty-game = Ton historique sur ce serveur ne contient aucune partie de { $game }. `/history` liste toutes tes parties.
empty-other = Il n’y a ici aucune partie terminée que tu puisses voir.
empty-page = Il n’y a pas de partie plus ancienne.
choose = Revoir une partie
newest = Dernières
newer = Plus récentes
older = Plus anciennes
against = contre { $names }
alone = en solo
won = Victoire
lost = Défaite
drawn = Nulle
placed = Place { $rank } sur { $players }
no-result = Sans résultat
kind-daily = du jour
kind-practice = entraînement
kind-private = privée
kind-tournament = tournoi
kind-unloaded = non installé
unloaded-note = Un jeu marqué « non installé » a été retiré de ce bot. Ses parties se rouvriront quand l’hébergeur l’aura remis.

## Refusals

no-such-match = Cette partie terminée n’existe pas sur ce serveur, ou seuls ses joueurs peuvent la voir. Choisis une des suggestions, ou cherche dans `/history`.
several-matches = Plusieurs de tes parties correspondent. Choisis une des suggestions, ou cherche dans `/history`.
unloaded = C’est une partie de **{ $game }**, qui n’est plus installé sur ce bot : seul son résultat peut être montré. Demande à l’hébergeur de remettre ce jeu.

## The viewer

step = **Étape { $step } sur { $steps }**
start = La position de départ.
own-move = Ton coup : { $move }
left = { $who } a quitté la partie.
taken-back = { $who } a repris son dernier tour.
end-resigned = { $who } a abandonné.
end-agreed = Les joueurs ont convenu d’une partie nulle.
end-claimed = Temps écoulé pour { $who }.
end-forfeit = Forfait de { $who }.
end-withdrew = Retrait du tournoi de { $who }.
end-closed = La partie a été close.
end-abandoned = La partie a été délaissée.
end-rules = La partie est terminée.
no-moves = Les coups de cette partie ne correspondent plus aux règles du jeu : seule sa dernière position est montrée.
side-own = De ton côté
side-spectator = Vue par un spectateur
match-id = Partie { $id }
first = Début
previous = Précédent
next = Suivant
last = Fin
back = Reculer de { $count }
forward = Avancer de { $count }
as-text = Voir en texte
as-picture = Voir en image
replay-public = Publier le film
replay-private = Film
export = Exporter

## Replay and export

replay-kept-private = Tout le monde ne peut pas voir cette partie : son film n’est donc pas publié ici.
moves-file-empty = Aucun coup n’a été joué.
