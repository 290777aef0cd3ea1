### Battleship. The notes for translators are in en.ftl.

title = Bataille navale
summary = Cache cinq navires, et coule la flotte adverse en premier.
variant-classic = Classique
help =
    {"**"}Coule les cinq navires cachés avant qu’on trouve les tiens.**

    {"**"}Place ta flotte**
    Vous le faites en même temps, en secret. Tu as un porte-avions (5 cases), un cuirassé (4), deux croiseurs (3) et un torpilleur (2). Un navire se place en ligne ou en colonne. Il peut en toucher un autre, pas le chevaucher.
    Touche **Jouer**, puis 🎲 pour une flotte au hasard, ou donne les deux bouts de chaque navire : `/battleship place from:C3 to:C7`. Tu peux recommencer tant que tu n’as pas touché **Valider**.

    {"**"}Tirez chacun à votre tour**
    Qui a lancé le défi commence, mais une revanche inverse les rôles. Touche **Jouer**, une zone de la grille, puis une case ; ou tape `/battleship fire at:B7`. Quand un navire est touché, les boutons 🎯 tirent juste à côté, et 🏁 signale un tir qui peut te faire gagner.
    🌊 **À l’eau** : il n’y a rien.
    💥 **Touché** : un navire est là. Tu ne rejoues pas.
    ☠️ **Coulé** : c’était la dernière case d’un navire. Tu ne sais lequel que si le défi a activé `name-sunk`.

    Les deux flottes sont dévoilées à la fin. Lance `/battleship challenge`, et ajoute un `level` pour affronter l’ordinateur.
terms-named = Les navires coulés sont nommés
terms-unnamed = Les navires coulés ne sont pas nommés

## Commands

description = Joue à la bataille navale : cache ta flotte et coule l’autre
command-challenge = Défie quelqu’un à la bataille navale
command-place = Place un navire par ses deux bouts, en secret
command-random = Place au hasard les navires restants, ou toute une autre flotte s’ils sont tous placés
command-clear = Retire tes navires de la grille et recommence
command-ready = Valide ta flotte ; la bataille commence quand les deux sont validées
command-fire = Tire sur une case
option-name-sunk = Annoncer quel navire a coulé ; non par défaut
option-from = Un bout du navire, par exemple C3
option-to = Son autre bout, sur la même ligne ou la même colonne, par exemple C7
option-at = La case visée, par exemple B7

## Ships

ship-name =
    { $length ->
        [5] porte-avions
        [4] cuirassé
        [3] croiseur
       *[2] torpilleur
    }
ship-with-length = { $ship } ({ $length })

## Buttons and menus

move-place = { $ship } ({ $length }) de { $from } à { $to }
move-random = Placer au hasard
move-random-rest = Le reste au hasard
move-reshuffle = Autre flotte au hasard
move-clear = Recommencer
move-ready = Valider
move-fire = Tirer
move-fire-beside = Tirer à côté d’une case touchée
move-fire-to-win = Tirer : si c’est touché, tu gagnes
menu-first-end = Un bout du navire
menu-other-end = De { $from } à…
button-back = Retour

## Placing the ships

placing = Chacun place sa flotte, en secret.
to-place = **Reste à placer :** { $ships }
how-to-place = Touche 🎲 pour laisser faire le hasard, ou choisis un bout de navire ci-dessous.
choose-other-end = Un bout est en **{ $from }**. Choisis maintenant l’autre.
confirm = **Ta flotte est au complet.** Touche **Valider** : ensuite, elle ne bougera plus.
confirmed = ⚓ **Ta flotte est prête.**

## The battle

answer-miss = à l’eau.
answer-hit = touché !
answer-sunk = coulé !
answer-named = { $ship } coulé !
battle-begins = Les deux flottes sont en place. Feu !
no-shot = Personne n’a tiré.
over = La partie est terminée.
to-fire = { $name } doit tirer.
fired = { $name } tire en { $square } : { $answer }
ships-left =
    { $count ->
        [0] C’était le dernier navire.
        [one] Encore { $count } navire.
       *[other] Encore { $count } navires.
    }
afloat = navires à flot
your-shot = Ton dernier tir : { $emoji } **{ $square }**, { $answer }
their-shot = Son dernier tir : { $emoji } **{ $square }**, { $answer }
choose-area = Choisis une zone de la grille, puis une case.
choose-square = Choisis la case où tirer dans la zone **{ $area }**.
one-hit-wins = Plus qu’une case à toucher pour gagner : c’est { LIST($squares, type: "disjunction") }.
could-win =
    { $count ->
        [one] Ce tir coule le dernier navire : tu gagnes.
       *[other] Si ce tir touche, il coule le dernier navire et tu gagnes.
    }

## A move to confirm, and the reason for a hint

preview-fire = Tu tires en **{ $square }**.
preview-ready = Tu valides ta flotte : ensuite, elle ne bougera plus.
preview-clear = Tu retires tous tes navires de la grille.
reason-place = Ce navire reste à placer, et il tient à cet endroit.
reason-random = Des navires placés au hasard ne trahissent aucune habitude.
reason-clear = Sur une grille vide, tu peux replacer chaque navire.
reason-ready = Tes cinq navires sont placés.
reason-line = Ce tir prolonge une ligne de cases touchées, et les navires sont droits.
reason-beside = La case voisine est touchée : le navire continue peut-être ici.
reason-search =
    { $count ->
        [one] Tu n’as pas encore essayé cette case.
       *[other] Ce tir sonde une ligne de { $count } cases encore inconnues.
    }

## The position in plain words

last-shot = Dernier tir : { $square }, { $answer }
fleet = { $name }, sa flotte.
fleet-afloat = { $name } : { $count } à flot.
fleet-lost = { $name } : { $count } à flot ; a perdu { $ships }.
ships-at = Navires : { $squares }.
marks-miss = À l’eau : { $squares }.
marks-hit = Touché : { $squares }.
marks-sunk = Coulé : { $squares }.
diagram-key = { $miss } à l’eau  { $hit } touché  { $sunk } coulé  { $ship } navire

## Refusals

refusal-over = Cette partie est terminée. Lances-en une autre avec `/battleship challenge`.
refusal-not-your-turn = C’est à ton adversaire de tirer.
refusal-still-placing = On ne tire que lorsque les deux flottes sont prêtes.
refusal-fleet-fixed = Ta flotte est validée et ne bouge plus.
refusal-fleet-full = Tes 5 navires sont placés.
refusal-nothing-placed = Ta grille est déjà vide.
refusal-too-many-restarts = Tu as recommencé { $count } fois, c’est la limite.
refusal-bad-square = `{ $option }` doit être une case : une ligne de A à J et une colonne de 1 à 10, par exemple `C7`.
refusal-not-straight = { $from } et { $to } ne sont pas alignées. Les deux bouts d’un navire sont sur la même ligne ou la même colonne.
refusal-no-such-ship =
    Aucun navire ne fait { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }, bouts compris. Reste à placer : { $ships }.
refusal-already-placed = Tu n’as plus de navire de { $length } cases. Reste à placer : { $ships }.
refusal-overlap = Ton { $ship } occupe déjà { $square }. Les navires peuvent se toucher, pas se chevaucher.
refusal-fleet-incomplete = Reste à placer : { $ships }.
refusal-already-fired = Tu as déjà tiré en { $square } : { $answer } C’est toujours à toi : choisis une autre case.

## Advice

advice-place = Place tes navires avec `/battleship place`, ou laisse faire `/battleship random`.
advice-confirm-or-clear = Valide ta flotte avec `/battleship ready`, ou recommence avec `/battleship clear`.
advice-confirm = Valide ta flotte avec `/battleship ready`.
advice-wait-for-fleet = Ton adversaire place encore ses navires. Le plateau annoncera le début de la bataille.
advice-wait-for-shot = C’est à ton adversaire de tirer.
advice-fire = C’est à toi : tire avec `/battleship fire`.

## Pictures

picture-afloat = à flot
picture-to-fire = Doit tirer
picture-draw = Match nul
picture-closed = Partie close sans résultat
picture-placing = Chacun place sa flotte en secret
picture-open-fire = Ouvrez le feu !
picture-place = Place ta flotte
picture-other-end = De { $from } jusqu’où ?
picture-confirm = Tout est placé. Tu valides ?
picture-ready = Ta flotte est prête
picture-your-fleet = Ta flotte
picture-your-shots = Tes tirs
picture-shots-at = Tirs sur { $name }
picture-key-miss = À l’eau
picture-key-hit = Touché
picture-key-sunk = Coulé
picture-key-last = Dernier tir
picture-help-title = Coule les cinq navires cachés
picture-help-place = Cache ta flotte
picture-help-fire = Tirez chacun à votre tour
picture-help-miss = Il n’y a rien.
picture-help-hit = Un navire est là : essaie à côté.
picture-help-sunk = Toutes ses cases sont touchées.
picture-help-alt = La bataille navale en deux temps. Cache cinq navires de 5, 4, 3, 3 et 2 cases sur ta grille, en ligne ou en colonne. Puis tirez chacun à votre tour : un point est un tir à l’eau, une explosion un navire touché, et une croix le tir qui a coulé un navire.

## Lessons

lesson-place-task = Cache d’abord tes cinq navires : touche 🎲 pour les placer tous d’un coup.
lesson-place-done = Ta flotte est cachée. En partie, tu peux en tirer une autre ou placer chaque navire toi-même, puis toucher **Valider**.
lesson-place-retry = Ça marche aussi, un navire à la fois. Pour l’instant, essaie **Placer au hasard**.
lesson-fire-task = Tire en **E7** sur la grande grille : choisis sa zone, puis la case.
lesson-fire-done = Touché ! Une explosion marque un navire, et un point un tir à l’eau.
lesson-fire-retry = Pas celle-là. La ligne E, colonne 7, est dans la zone ➡️ **D6 – G10**.
lesson-beside-task = Tu as touché un navire en E7 : cherche la suite dans une case voisine.
lesson-beside-done = Bien raisonné : touché ou non, ce tir aide à trouver le sens du navire. Les boutons 🎯 te font gagner une étape.
lesson-beside-retry = Un navire est en ligne ou en colonne : essaie juste au-dessus, au-dessous, à gauche ou à droite de E7, avec un bouton 🎯.
lesson-line-task = E7 et E8 sont touchées, et E6 est à l’eau : continue sur la même ligne.
lesson-line-done = Coulé ! Une croix marque le tir qui achève un navire.
lesson-line-retry = Les navires sont droits, et celui-ci semble suivre la ligne E. Qu’y a-t-il après E8 ?
lesson-win-task = Le dernier navire est touché en H9, avec de l’eau sur trois côtés : coule-le.
lesson-win-done = Les cinq sont coulés : tu gagnes ! Un 🏁 signale toujours un tir qui peut finir la partie.
lesson-win-retry = Tu y es presque. Il ne reste que la case sous H9 : cherche le 🏁.

review-summary = Bilan
review-label = Tir { $turn }
review-verdict-won = Tu as gagné.
review-verdict-won-choices = Tu as gagné plus par tes choix que par le hasard.
review-verdict-won-luck = Tu as gagné plus par le hasard que par tes choix.
review-verdict-lost = Tu as perdu, sans que tes choix ni le hasard soient nettement en cause.
review-verdict-lost-choices = Tu as perdu plus par tes choix que par le hasard.
review-verdict-lost-luck = Tu as perdu plus par le hasard que par tes choix.
review-verdict-early = La partie s’est arrêtée avant qu’une flotte soit coulée.
review-verdict-unfired = Tu n’as pas tiré : il n’y a rien à juger.
review-clean = Tu n’as fait aucune vraie erreur.
review-costly = le tir { $turn } ({ $at })
review-mistakes =
    { $count ->
        [one] Ta seule vraie erreur : { LIST($shots) }.
       *[other] { $count } de tes tirs avaient au moins deux fois moins de chances qu’un autre. Les plus coûteux : { LIST($shots) }.
    }
review-method = Chaque tir est jugé sur les seules réponses que tu avais alors, comme si les navires étaient placés au hasard. Un tir qui cherche un nouveau navire est comparé à ses pareils, car un navire touché peut attendre.
review-percent = { $chance } %
review-part = { $label } : { $value }
review-rates =
    Réussite de { $name }, sur { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }. { $parts }.
review-shot = Ton tir { $turn }, en { $at }, avait { $low } % de chances de toucher. { $better } en avait { $high } %.
review-why-no-room = Tes tirs précédents ne laissaient pour ainsi dire aucune place à un navire en { $at }.
review-why-finish = Un navire touché flottait sans doute encore, et { $better } était sa case la plus probable.
review-why-search = Les navires à trouver avaient bien plus de façons de passer par { $better }.
review-lucky = Tu as touché quand même : un coup de chance.
review-map-alt = Une carte des chances de toucher sur chaque case.
review-map-key = ! ton tir  + mieux  { $miss } à l’eau  { $hit } touché  { $sunk } coulé

review-chart = Tes chances de toucher, tir par tir
review-fired = Ton tir
review-better = Mieux
review-key-best = Meilleure case
review-rate-title = Taux de réussite
review-rate-best = Aux meilleures cases
review-rate-choices = Choix
review-rate-luck = Hasard
review-rate-hits = Dans la partie
review-map-title = Avant ton tir { $turn }
review-map-caption = Les chances de toucher sur chaque case, en %
