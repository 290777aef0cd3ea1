title = 1000 points
summary = Fonce vers les 1000 points à coups de cartes, et stoppe ton adversaire en chemin.
variant-classic = Course aux 1000 points
help =
    { "**" }Atteins 1000 points en premier, et retarde ton adversaire en chemin.**
    Tu as 6 cartes secrètes. À chaque tour, tu en reçois une septième et tu en utilises une.

    { "**" }À ton tour, une seule action**
    🚗 **Marquer** 50 ou 100 points, sauf si tu es à l’arrêt.
    💥 **Attaquer** pour arrêter ton adversaire, sauf si c’est déjà fait. Tu peux attaquer même à l’arrêt.
    ✅ **Parer** pour repartir. Seule la parade qui porte le numéro de l’attaque convient.
    🗑️ **Défausser** n’importe quelle carte, face visible.

    { "**" }Les attaques et leurs parades**
    🚦 A1 Feu rouge → P1 Feu vert
    🛞 A2 Crevaison → P2 Roue de secours
    ⛽ A3 Panne sèche → P3 Essence

    Il y a 73 cartes : trente 50, seize 100, 3 de chaque attaque et 6 de chaque parade. Elles ne servent qu’une fois : quand il n’y a plus rien à piocher, le plus haut total gagne.

    { "**" }De 3 à 6**, on prend un paquet pour deux personnes, en arrondissant au-dessus. Tu choisis qui attaquer, et tout le monde est classé selon son total. L’option `players` ouvre une table.

    Lance `/points challenge`, puis touche **Jouer** et le bouton d’une carte. Les boutons 🗑️ servent à défausser, et un coup qui finirait la partie en annonce le résultat.

## Commands

description = Joue aux 1000 points : une course de cartes où tu peux stopper ton adversaire
command-challenge = Défie quelqu’un dans une course aux 1000 points
command-play = Joue une carte : marque des points, attaque ou pare une attaque
command-discard = Défausse une carte, face visible ; cela compte pour ton tour
option-card = Une carte de ta main : 50, 100, une attaque (A1 à A3) ou une parade (P1 à P3)
option-target = Qui attaquer, si tu as le choix : son nom, ou la lettre de sa voiture

## The computer’s levels

level-racer = Fonceur
level-spoiler = Saboteur
level-hard = Difficile

## Cards

card-50 = 50 points
card-100 = 100 points
card-a1 = Feu rouge
card-p1 = Feu vert
card-a2 = Crevaison
card-p2 = Roue de secours
card-a3 = Panne sèche
card-p3 = Essence

## What else players may type

nicknames-50 = cinquante
nicknames-100 = cent
nicknames-a1 = rouge
nicknames-p1 = vert
nicknames-a2 = pneu crevé
nicknames-p2 = roue, secours
nicknames-a3 = panne, panne d’essence
nicknames-p3 = carburant
typed-units = p, pt, pts, point, points, km
typed-attack = attaque
typed-parry = parade

## News and hints

opening = La course est lancée ! Objectif : 1000 points.
played-score = { $name } marque { $card } et passe à { $total }.
played-attack = { $name } bloque { $rival } avec { $card }.
played-parry = { $name } repart grâce à { $card }.
played-discard = { $name } défausse { $card }.
finished = 🏁 Les 1000 points sont atteints !
deck-out = 🏁 Plus rien à piocher : la partie se décide aux points.
countdown =
    { $turns ->
        [1] ⏳ La pioche est vide : c’est le dernier coup.
       *[other] ⏳ La pioche s’épuise : encore { $turns } coups en tout.
    }
your-cards = Tes cartes :
drew = Tu as pioché { $card }.
hint-parry = Tu es à l’arrêt, mais { $parry } te fait repartir.
hint-blocked = Pour marquer à nouveau, il te faut piocher et jouer { $parry }.
hint-discard = Aucune carte n’est jouable : défausses-en une.
hint-stranded = Toutes les cartes { $parry } sont sorties : tu ne pourras plus marquer.
hint-useless =
    { $count ->
        [one] { LIST($cards) } ne te servira plus : il ne reste aucune attaque à parer avec elle.
       *[other] { LIST($cards) } ne te serviront plus : il ne reste aucune attaque à parer avec elles.
    }

## The last move of a game

hint-score-win = Avec { $card }, tu gagnes la partie { $own } à { $other }.
hint-score-draw = C’est le dernier coup : avec { $card }, tu fais match nul, { $own } à { $other }.
hint-last-win = C’est le dernier coup : quoi que tu joues, tu gagnes { $own } à { $other }.
hint-last-draw = C’est le dernier coup : quoi que tu joues, c’est match nul, { $own } à { $other }.
hint-last-loss = C’est le dernier coup, et aucune carte ne permet de rattraper ton adversaire.
ends-win = Ce coup termine la partie : tu gagnes { $own } à { $other }.
ends-draw = Ce coup termine la partie sur un match nul, { $own } à { $other }.
ends-loss = Ce coup termine la partie : tu perds { $own } à { $other }.
result-win = tu gagnes { $own }–{ $other }
result-draw = match nul, { $own }–{ $other }
result-loss = tu perds { $own }–{ $other }

## A move to confirm, and the reason for a hint

preview-score = Tu marques { $card } et tu passes à { $total }.
preview-attack = Tu bloques { $rival } avec { $card }.
preview-parry = Tu repars grâce à { $card }.
preview-discard = Tu défausses { $card }, face visible.
reason-score = Tu ne seras plus qu’à { $left } points de l’arrivée.
reason-parry = Tu ne peux pas marquer tant que l’attaque n’est pas parée.
reason-attack = Ton adversaire ne marquera plus avant d’avoir joué { $parry }.
reason-attack-for-good = Toutes les cartes { $parry } sont sorties : ton adversaire ne marquera plus.
reason-useless = Il ne reste aucune attaque à parer avec cette carte.
reason-spare = Tu en as une autre pareille.
reason-wait = Tu gardes ainsi tes autres cartes pour plus tard.
reason-stuck = Aucune carte n’est jouable : il faut en défausser une.

## The position in words

deck =
    { $cards ->
        [one] { $cards } carte dans la pioche
       *[other] { $cards } cartes dans la pioche
    }
standing =
    { $name } : { $total } { $total ->
        [one] point
       *[other] points
    }.
standing-blocked =
    { $name } : { $total } { $total ->
        [one] point
       *[other] points
    }, à l’arrêt ({ $attack }), attend { $parry }.
to-move = { $name } doit jouer.
over = La partie est terminée.
seen = Cartes déjà jouées ou défaussées : { $counts }.
history = Coups :
playable = Tu peux jouer : { $cards }.

## Moves on offer

offer-score = Marquer { $points } : tu passes à { $total }
offer-play = Jouer { $card }
offer-attack = { $card } : bloquer ton adversaire
offer-parry = { $card } : repartir
offer-discard = Défausser { $card }
button-discard = Défausse une carte :
button-or-discard = Ou défausse une carte :

## Why a move is refused, and what to do instead

refusal-over = Cette partie est terminée. Lances-en une autre avec `/points challenge`.
refusal-not-your-turn = Ce n’est pas encore ton tour. En attendant, `/hand` montre tes cartes.
refusal-unreadable = Je ne connais pas cette carte. Écris `50`, `100`, `A1` à `A3`, `P1` à `P3`, ou un nom comme `crevaison`.
refusal-not-held = Tu n’as pas de carte { $card }. Ta main : { $hand }.
refusal-wrong-action = La carte { $card } ne sert pas à cela.
refusal-nothing-to-parry = Tu n’es pas à l’arrêt : { $card } n’a rien à parer.
refusal-blocked = Impossible de marquer : { $attack } te bloque, et il te faut { $parry } pour repartir.
refusal-already-blocked = { $attack } bloque déjà ton adversaire, et les attaques ne se cumulent pas.
refusal-all-blocked = Tous tes adversaires sont déjà à l’arrêt, et les attaques ne se cumulent pas.
refusal-needs-target = Tu peux attaquer plusieurs adversaires : précise qui avec `target`.
refusal-unknown-target = Je ne vois pas de qui il s’agit. Choisis `target` dans la liste, ou écris la lettre de sa voiture.
refusal-own-target = Tu ne peux pas t’attaquer toi-même.
refusal-target-left = Cette personne a quitté la course.
refusal-target-blocked = { $attack } bloque déjà cette personne, et les attaques ne se cumulent pas.
refusal-takes-no-target = { $card } se joue ici sans `target`.
refusal-wrong-parry = { $card } ne pare pas { $attack } : il te faut { $parry }.
advice-play = Tu peux utiliser { LIST($commands, type: "disjunction") }, ou bien `/points discard`.
advice-discard = Aucune de tes cartes n’est jouable : utilise `/points discard`.

## With three to six players

rank =
    { $rank ->
        [1] 1re place
       *[other] { $rank }e place
    }
table-result-win = tu gagnes
table-result-draw = tu partages la victoire
table-result-loss = tu finis à la { $rank }
table-ends = Ce coup termine la partie : { $result }.
table-hint-score = Avec { $card }, la partie se termine et { $result }.
table-hint-last = C’est le dernier coup : quoi que tu joues, { $result }.
played-left = { $name } quitte la course.
standing-left = { $name } : a quitté la course.
standing-needs = { $name } : { $total }, à l’arrêt, attend { $parry }.
standing-ranked = { $name } : { $rank }, avec { $total }.
offer-attack-any = { $card } : bloquer un adversaire
offer-attack-car = { $card } : bloquer la voiture { $letter }
offer-target = { $name }, à { $total }
button-target = Jouer { $card } contre :
button-back = Retour à tes cartes
advice-targets = La cible peut être { LIST($targets, type: "disjunction") }.
picture-you = Toi
picture-left = A quitté la course
picture-target = Cible
picture-shared = Victoire partagée

## In the picture

picture-points = pts
picture-to-play = À jouer
picture-to-go = Encore { $points }
picture-arrived = Arrivée !
picture-blocked = À l’arrêt
picture-needs = attend { $parry }
picture-deck =
    { $cards ->
       *[other] à piocher
    }
picture-last-turn = Dernier coup !
picture-start = Objectif : 1000 points
picture-did-score = a marqué
picture-did-attack = a attaqué
picture-did-parry = a paré
picture-did-discard = a défaussé
picture-draw = Match nul
picture-no-result = Sans résultat
picture-legend = Chaque attaque, et sa parade
picture-seen = déjà vue
picture-your-cards = Tes cartes
picture-drawn = Piochée
picture-unplayable = injouable
picture-play = Jouer
picture-discard = Défausser
picture-share = { $seen } sur { $copies }

## In the help picture

picture-help-turn = Joue ou défausse une carte par tour
picture-help-block = Une attaque empêche de marquer
picture-help-lift = La parade du même numéro fait repartir
picture-help-end = Plus rien à piocher ? Le plus haut total gagne.
help-alt-text = Deux voitures font la course jusqu’à 1000 avec des cartes de 50 et 100 points. L’une est arrêtée par une attaque. A1 Feu rouge se pare avec P1 Feu vert, A2 Crevaison avec P2 Roue de secours, et A3 Panne sèche avec P3 Essence. Quand la pioche est vide, le plus haut total gagne.

## Lessons

lesson-score-task = La première voiture à 1000 points gagne : prends la tête en jouant ta plus forte carte.
lesson-score-done = Tu mènes 200 à 150. À chaque tour, tu pioches une carte et tu en utilises une.
lesson-score-retry = Pas tout à fait : seul le 100 te fait passer devant. Son bouton est sur la première ligne.
lesson-parry-task = Une crevaison t’empêche de marquer : joue la parade qui porte le même numéro.
lesson-parry-done = C’est reparti ! P1 pare A1, P2 pare A2, et P3 pare A3.
lesson-parry-retry = Tu resterais à l’arrêt. L’attaque est A2 : joue P2, et garde les boutons 🗑️ pour plus tard.
lesson-discard-task = Tu es à l’arrêt, sans rien à jouer : défausse la parade dont les trois attaques sont déjà sorties.
lesson-discard-done = Bien vu : tous les A3 sont sortis, P3 ne te servira plus. Les points blancs comptent les cartes déjà vues.
lesson-discard-retry = Cette carte peut encore servir. Cherche l’attaque qui a trois points blancs, et défausse sa parade.
lesson-attack-task = Ton adversaire n’est plus qu’à 100 points de l’arrivée : joue une attaque pour l’arrêter.
lesson-attack-done = Feu rouge ! Ton adversaire ne marquera plus avant d’avoir joué P1.
lesson-attack-retry = Il lui suffirait alors d’un 100 pour gagner. Essaie ta carte rouge, A1.
lesson-win-task = Vous êtes à 900 partout : franchis la ligne en premier.
lesson-win-done = 1000 points : tu gagnes ! Si la pioche s’épuise avant, le plus haut total l’emporte.
lesson-win-retry = Presque ! Il te faut 100 points, et le bouton 🏁 te les donne.

review-target = Cet adversaire était le plus dangereux pour toi.
review-keep = La carte { $card } était plus utile à garder.
review-keep-parry = Mieux valait garder { $card } : { $attack } pouvait encore t’arrêter.
