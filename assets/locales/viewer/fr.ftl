# Beans: the viewer, and the account of a match.

## The page. The values are put in by the page itself, so they cannot choose a plural.

play = Lecture
pause = Pause
back = Un tour en arrière
forward = Un tour en avant
speed = Vitesse
turn = Tour
turn-of = Tour { $turn } sur { $turns }
end = Fin du match
start = Départ
rainy = Pluvieux
dry = Sec
zoom-in = Zoomer
zoom-out = Dézoomer
zoom-fit = Toute la carte
follow = Suivre
map = La carte vue du ciel. Les flèches choisissent une case, et Entrée la sphère qui s’y trouve.
keys = Espace lance la lecture, ← et → changent de tour (10 avec Maj), + et − zooment, 0 montre toute la carte. Faites glisser ou pincez la carte, et touchez une sphère ou une case.
seed = Graine : { $seed }
people = Peuple { $letter }
scores = Scores
sphere = Sphère
sphere-named = Sphère { $name }
cell = Case
load = Charge
energy = Énergie
beans = Haricots
seeds = Graines
order = Ordre
no-order = Aucun ordre
worked = Réussi
log = Journal à ce tour
no-lines = Rien à ce tour.
private = Seul son auteur peut lire ce journal.
whole-log = Journal complet
empty-log = Le programme n’a rien écrit.
lines = Journal
failures = Échec
previous-line = Ligne de journal précédente
next-line = Ligne de journal suivante
previous-failure = Échec précédent
next-failure = Échec suivant
cube = Cube
water = Eau
plant = Plante
empty = Vide
rock = Roche
sand = Sable
cotton = Coton
well = Puits
well-of = Puits de { $letter } : { $beans }
ripe = Mûre
steps-left = Étapes restantes : { $steps }
wild = sauvage
sown-by = semée par { $letter }
account = Bilan
cannot-open = Cette page demande JavaScript et un navigateur de 2023 ou plus récent. Enregistrez le fichier, puis ouvrez-le avec.

## The account. $used, $allowed and $reserve are counts of steps.

beans-harvested = Récoltés
beans-received = Reçus de rivaux
beans-sown = Semés
beans-given = Donnés à ses puits
beans-lost = Perdus chez des rivaux
beans-held = Portés à la fin
plants = Plantes
plants-planted = Plantées
plants-stolen = Cueillies par des rivaux
orders = Ordres
orders-given = Donnés
orders-failed = Échoués
causes = Échecs par cause
turns = Tours de sphère
turns-blocked = Bloquée
turns-captive = Captive
budget = Budget
budget-used = Pas utilisés
budget-share = Part du budget
budget-reserve = Réserve utilisée
account-line = { $title } : { $rows }

## Why an order failed. Keep these short: all of them may share one message.

failure-blocked = Sous un cube ou une sphère qui descend
failure-captive = Portée par une autre sphère
failure-exhausted = Pas assez d’énergie
failure-not-adjacent = La case n’est pas voisine
failure-outside = Elle sortirait du monde
failure-occupied = Un cube barrait le passage
failure-collision = Une autre sphère voulait la case
failure-short-load = Moins de cubes levés que demandé
failure-no-plant = Pas de plante dessous
failure-not-ripe = La plante n’est pas mûre
failure-full = Plus de place pour un haricot
failure-interrupted = Un rival était à côté
failure-no-cotton = Pas de coton dessous
failure-already-planted = Le coton a déjà une plante
failure-no-seed = Ni graine ni haricot
failure-no-receiver = Ni sphère ni puits dans cette case
failure-too-few-beans = Moins de haricots qu’annoncé
failure-receiver-full = Le destinataire manquait de place
