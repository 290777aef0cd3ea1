title = Blox
summary = Déplace tes pions avec des cartes pour démolir des tours et en bâtir de plus hautes.
help =
    { "**" }Démolis des tours, bâtis-en de plus hautes, marque le plus de points.**
    Tu as 4 pions et 5 cartes secrètes. Une carte déplace un pion d’un nombre exact de cases : ⬇️ S3, c’est 3 cases vers le sud (W, c’est l’ouest). Un pion ne saute jamais rien. Depuis ta réserve, il entre par la colonne de ton choix : A par le haut avec une carte ⬇️, B par le bas avec une carte ⬆️.

    { "**" }À ton tour, une seule action**
    💥 **Démolir** : arrive sur une tour dont la hauteur est le numéro de la phase, et paie une seconde carte de ce chiffre. Tu gagnes un point et un bloc par étage. Interdit avec 7 blocs ou plus.
    🏗️ **Bâtir** : remplace un de tes pions par une tour d’un étage de plus que le numéro de la phase. Elle coûte autant de blocs et une carte de ce chiffre, et rapporte un point par étage. Le pion retourne dans ta réserve.
    🥊 **Éjecter** : arrive sur un pion adverse pour le renvoyer chez lui, et marque 1 point.
    📥 **Faire entrer** un pion, ou en 👣 **déplacer** un, sur une case vide.
    🔄 **Échanger** tes 5 cartes.
    Tu complètes ensuite ta main à 5 cartes.

    { "**" }Trois phases**
    Les tours de 1 tombent en phase 1, celles de 2 en phase 2, celles de 3 en phase 3. Une phase s’achève quand il reste au plus une de ses tours. La partie finit avec la dernière phase, ou après 100 coups de suite sans tour bâtie ni démolie.

    Lance `/blox challenge`, touche **Jouer**, puis le bouton qui porte le nom de la case voulue. Un **!** rouge signale un de tes pions qui peut être éjecté, et 🏁 un coup qui finit la partie. `/learn` t’apprend tout cela en cinq minutes, et `/blox pause` garde la partie pour plus tard.

## Commands

description = Joue à Blox : démolis des tours, puis bâtis-en de plus hautes
command-challenge = Défie quelqu’un à Blox
option-phases = Le nombre de phases : 1 pour une partie courte, 3 (par défaut) pour une partie complète
option-position = Un diagramme de départ, tel que le donne /blox pause ; la partie n’est pas classée
command-add = Fais entrer un pion de ta réserve sur une case vide
command-move = Déplace un de tes pions vers une case vide
command-knockoff = Arrive sur un pion adverse et renvoie-le dans sa réserve, pour 1 point
command-demolish = Arrive sur une tour de la hauteur de cette phase et prends ses blocs
command-build = Remplace un de tes pions par une tour, avec tes blocs
command-exchange = Échange tes 5 cartes contre de nouvelles ; cela compte pour ton tour
command-pause = Mets la partie en pause et reçois son diagramme dans un fichier
option-card = La carte qui déplace le pion, par exemple S3 (3 cases vers le sud)
option-column = La colonne par laquelle le pion entre, de 1 à 9
option-from = La case de ton pion, par exemple c3, ou x7 pour entrer depuis ta réserve par la colonne 7
option-pay = Une seconde carte, dont le chiffre est la hauteur de la tour ; facultative si une seule convient
option-at = La case du pion qui devient une tour, par exemple c3
option-build-card = Une carte dont le chiffre est la hauteur de la nouvelle tour ; facultative si une seule convient

## What players may type

typed-north = nord, haut
typed-south = sud, bas
typed-east = est, droite
typed-west = o, ouest, gauche

## The terms of a challenge

terms-length =
    { $phases ->
        [1] Phase 1 seulement
        [2] Phases 1 et 2
       *[3] Partie complète : 3 phases
    }
variant =
    { $phases ->
        [1] Partie courte (1 phase)
        [2] Partie moyenne (2 phases)
       *[3] Partie complète (3 phases)
    }
terms-imported = Reprend une position importée, en phase { $phase } : partie non classée
terms-challenger-is-b = Qui lance le défi joue B, dont le fichier montre la main
terms-hand-known = ⚠️ Le fichier contenait la main de l’adversaire (B) : qui lance le défi peut donc la connaître

## News and hints

opening = C’est parti ! Les tours de { $phase } tombent en premier.
new-phase = 🔔 **Phase { $phase } !** On démolit les tours de { $phase } et on bâtit des tours de { $height }.
last-phase-over = 🏁 La dernière phase est terminée.
quiet-over = 🏁 { $turns } coups sans tour bâtie ni démolie : la partie se décide aux points.
countdown =
    ⏳ La partie s’arrête dans { $turns } { $turns ->
        [one] coup
       *[other] coups
    } si aucune tour n’est bâtie ni démolie.
your-cards = Tes cartes :
hint-stock-full =
    Avec { $blocks } { $blocks ->
        [one] bloc
       *[other] blocs
    }, tu ne peux plus démolir : bâtis d’abord une tour.
hint-only-exchange = Aucune de ces cartes n’est jouable : échange-les.
hint-best =
    Tu peux marquer { $points } { $points ->
        [one] point
       *[other] points
    } tout de suite.
hint-no-pay = Pour démolir, il te faut en plus une carte de chiffre { $phase }.
hint-unpaid =
    { $towers ->
        [one] La tour en { LIST($squares) } est à ta portée, mais il te manque une carte de chiffre { $phase } pour la payer.
       *[other] Les tours en { LIST($squares) } sont à ta portée, mais il te manque une carte de chiffre { $phase } pour payer.
    }
hint-threats =
    { $count ->
        [one] Ton pion en { LIST($pieces) } peut être éjecté.
       *[other] Tes pions en { LIST($pieces) } peuvent être éjectés.
    }
ending =
    finit la partie : { $result ->
        [win] tu gagnes
        [lose] tu perds
       *[draw] égalité,
    } { $own }–{ $other }
hint-ending =
    { $action ->
        [demolish] Démolir maintenant
        [knockoff] Éjecter maintenant
       *[other] Un coup qui ne marque pas
    } { $ending }.

## The position in words

phase = Phase { $phase } sur { $phases }
to-move = { $name } doit jouer.
over = La partie est terminée.
stock =
    { $name } : { $points } { $points ->
        [one] point
       *[other] points
    }, { $blocks } { $blocks ->
        [one] bloc
       *[other] blocs
    }, { $reserve } { $reserve ->
        [one] pion
       *[other] pions
    } en réserve
stock-and-pieces = { $stock }, sur le plateau en { $squares }
towers = Tours de { $height } : { $squares }.
demolitions-left =
    Encore { $count } { $count ->
        [one] démolition
       *[other] démolitions
    } et la { $ends ->
        [game] partie
       *[phase] phase
    } est finie.
spent = Cartes sorties depuis le mélange : { $cards }.
previewed = Coup montré, pas encore joué : { $move }.

## Moves on offer

menu-more =
    { $moves } { $moves ->
        [one] autre coup
       *[other] autres coups
    }
button-exchange = Échanger tes cartes
button-ending =
    { $move } · { $result ->
        [win] tu gagnes
        [lose] tu perds
       *[draw] égalité,
    } { $own }–{ $other }
with-ending = { $move } — { $ending }
offer-exchange = Échanger les 5 cartes
offer-pause = Mettre la partie en pause
offer-add = Faire entrer un pion en { $to }
offer-move = Aller en { $to }
offer-knockoff = Éjecter le pion en { $to }
offer-demolish = Démolir la tour en { $to }
offer-build = Bâtir une tour en { $to }
with-points =
    { $offer } (+{ $points } { $points ->
        [one] point
       *[other] points
    })
toward-north = vers le nord
toward-south = vers le sud
toward-east = vers l’est
toward-west = vers l’ouest
cost-journey =
    { $from ->
        [reserve] Depuis ta réserve
       *[square] Depuis { $from }
    }, { $squares } { $squares ->
        [one] case
       *[other] cases
    } { $toward } avec { $card }
cost-build =
    Coûte { $blocks } { $blocks ->
        [one] bloc
       *[other] blocs
    } et { $card } ; le pion retourne dans ta réserve
cost-exchange = Une main neuve, mais cela compte pour ton tour
means-card = avec { $card }
means-journey =
    { $from ->
        [reserve] depuis la réserve
       *[square] depuis { $from }
    } avec { $card }
with-payment = { $journey }, en payant { $pay }

## A move to confirm

preview-ending = Ce coup { $ending }.
preview-blocks =
    Tu prends sa case et { $blocks } { $blocks ->
        [one] bloc
       *[other] blocs
    }.
preview-sent-home = Tu prends sa case, et il retourne dans sa réserve.
preview-phase = La phase { $phase } commence alors.
preview-exposed =
    { $count ->
        [one] Ton pion en { LIST($squares) } pourrait ensuite être éjecté.
       *[other] Tes pions en { LIST($squares) } pourraient ensuite être éjectés.
    }

## Why a hint’s move is worth playing

reason-build = Ce coup change { $points } blocs en { $points } points.
reason-demolish =
    { $points ->
        [one] Ce coup rapporte { $points } point, et un bloc pour bâtir.
       *[other] Ce coup rapporte { $points } points, et autant de blocs pour bâtir.
    }
reason-knockoff = Ce coup rapporte 1 point, et ton adversaire devra faire rentrer ce pion.
reason-prepares =
    Avec les cartes que tu gardes, ce pion pourrait { $action ->
        [build] devenir une tour en { $at }
        [knockoff] éjecter le pion en { $at }
       *[demolish] démolir la tour en { $at }
    } au prochain coup.
reason-escapes = Ce pion peut être éjecté là où il est, mais pas là où il va.
reason-lines-up = De là, { $card } atteindrait la tour en { $at }.
reason-add = Ce coup met un pion de plus en jeu.
reason-new-card = Tu remplaces { $card } par une nouvelle carte, et tu gardes les quatre autres.
reason-only-exchange = Aucune de tes cartes n’est jouable.
reason-nothing-scores = Ces cartes ne rapportent rien pour l’instant ; cinq nouvelles feront peut-être mieux.
reason-fresh-hand = Tu ne touches pas au plateau, et tu reçois cinq nouvelles cartes.

## Moves just played

played-add = **{ $name }** a fait entrer un pion en **{ $to }** { $means }
played-move = **{ $name }** a déplacé un pion en **{ $to }** { $means }
played-knockoff = **{ $name }** a éjecté le pion en **{ $to }** { $means }
played-demolish = **{ $name }** a démoli la tour en **{ $to }** { $means }
played-build = **{ $name }** a bâti une tour en **{ $to }** { $means }
played-exchange = **{ $name }** a échangé ses 5 cartes
last-move = { $played }.
last-move-scored =
    { $played } : **+{ $points } { $points ->
        [one] point
       *[other] points
    }**.

## Why a move is refused

refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/blox challenge`.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-card-not-held = Tu n’as pas de { $card }. `/hand` te montre tes cartes.
refusal-reserve-empty = Ta réserve est vide : tous tes pions sont sur le plateau.
refusal-no-piece-there =
    Tu n’as pas de pion en { $at }. { $pieces ->
        [0] Ils sont tous en réserve.
       *[other] Les tiens sont en { $squares }.
    }
refusal-wrong-entry = Tes pions entrent en allant { $toward }, avec une carte de { $letter }1 à { $letter }4.
refusal-off-board = { $card } depuis { $from } sortirait du plateau.
refusal-tower-in-the-way = La tour en { $at } barre le chemin : un pion ne saute pas.
refusal-piece-in-the-way = Le pion en { $at } barre le chemin : un pion ne saute pas.
refusal-own-piece = Tu arriverais sur ton propre pion en { $at }.
refusal-wrong-height = La tour en { $at } est de hauteur { $height }, et seules les tours de { $phase } tombent en phase { $phase }.
refusal-tower-unpaid = Ce coup arrive sur une tour ({ $at }). La démolir coûte une seconde carte de chiffre { $number }, et il ne t’en reste pas.
refusal-wrong-action =
    { $fits ->
        [add] Ce coup fait entrer un pion sur une case vide ({ $at }).
        [knockoff] Ce coup arrive sur un pion adverse ({ $at }).
        [demolish] Ce coup arrive sur une tour ({ $at }).
       *[move] Ce coup arrive sur une case vide ({ $at }).
    }
refusal-stock-full = Ce coup arrive sur une tour, mais tu as { $blocks } blocs et il en faut moins de { $limit } pour démolir.
refusal-too-few-blocks = Une tour de { $height } demande { $height } blocs, et tu en as { $blocks }. Les blocs se gagnent en démolissant.
refusal-wrong-number = { $card } ne peut pas payer une tour de { $number } : `{ $option }` attend une carte de chiffre { $number }.
refusal-card-used-twice = Tu n’as qu’une carte { $card } : elle ne peut pas à la fois déplacer et payer.
refusal-no-card-fits =
    { $option ->
        [pay] Démolir coûte une seconde carte de chiffre { $number }, et il ne t’en reste pas.
       *[card] Bâtir coûte une carte de chiffre { $number }, et tu n’en as pas.
    }
refusal-several-cards-fit = Quelle carte dépenses-tu ? Indique { $cards } dans `{ $option }`.
either = { $first } ou { $second }
refusal-bad-option =
    { $option ->
        [pay] `pay` attend une direction (N, S, E ou W) et un chiffre de 1 à 4, par exemple `N1`.
        [column] `column` attend un chiffre de 1 à 9.
        [from] `from` attend une case de `a1` à `i9` ou, pour un pion en réserve, `x` et sa colonne d’entrée, par exemple `x7`.
        [at] `at` attend la case d’un de tes pions sur le plateau, de `a1` à `i9`.
       *[card] `card` attend une direction (N, S, E ou W) et un chiffre de 1 à 4, par exemple `S3`.
    }

## What to do instead

advice-play = Tu peux jouer { $command }.
advice-exchange = Aucune de tes cartes n’est jouable : utilise `/blox exchange`.
advice-others = `/hand` liste les coups que tu peux jouer.

## Why a challenge or its diagram file is refused

refusal-bad-phases = `phases` doit valoir 1, 2 ou 3.
refusal-no-diagram = Ce fichier ne contient pas de diagramme de Blox. Envoie du texte brut qui commence par une ligne comme `Phase: 1`, tel que le donne `/game export`.
refusal-diagram-too-long = Ce fichier dépasse 64 Kio. Envoie le diagramme seul.
refusal-repeated-line = La ligne { $line } du fichier répète un réglage. N’en garde qu’un.
refusal-second-diagram = Un second diagramme commence à la ligne { $line }. Ne garde que celui que tu veux jouer.
refusal-too-many-copies = La ligne { $line } du fichier montre une cinquième carte { $card }, mais le paquet n’en a que 4.
refusal-past-last-phase = Cette position a déjà dépassé la phase { $phases } : la partie serait finie. Règle `phases` sur { $phase } au moins.
refusal-already-over = La partie de ce diagramme est déjà terminée. Envoie une position encore jouable.
refusal-row-length =
    La ligne { $line } du fichier a { $squares } { $squares ->
        [one] case
       *[other] cases
    }, mais une rangée en a 9.
refusal-piece-count =
    { $player } a { $pieces } { $pieces ->
        [one] pion
       *[other] pions
    } entre le plateau et la réserve de la ligne { $line }, mais il en faut 4.
refusal-bad-line = À la ligne { $line } du fichier, il faut { $expected }.
refusal-diagram-cut-short = Le diagramme s’arrête à la ligne { $line }. Il faut ensuite { $expected }.
expected-phase = la phase, de 1 à 3, par exemple `Phase: 1`
expected-player-a = les points de A, de 0 à 999, par exemple `Player A: 4 pts`
expected-player-b = les points de B, de 0 à 999, par exemple `Player B: 4 pts`
expected-pieces-a = la réserve de A, par exemple `Pieces: A A`
expected-pieces-b = la réserve de B, par exemple `Pieces: B B`
expected-blocks = un stock de 0 à 9 blocs, par exemple `Blocks: 3`
expected-hand = une main de 5 cartes, par exemple `N1 W2 S1 W3 E4`, ou `?? ?? ?? ?? ??`
expected-north = le mot `North`
expected-row = une des 9 rangées du plateau, chaque case étant `.`, `1` à `4`, `A` ou `B`
expected-south = le mot `South`, après les 9 rangées du plateau
expected-turn = `Turn: A` ou `Turn: B`
expected-phases = le nombre de phases, de 1 à 3, par exemple `Phases: 2`
expected-quiet = les coups sans tour changée, de 0 à 100, par exemple `Quiet: 12`

## In the picture

picture-points =
    { $points ->
        [one] pt
       *[other] pts
    }
picture-blocks =
    { $blocks } { $blocks ->
        [one] bloc
       *[other] blocs
    }
picture-to-play = À son tour
picture-exchanged = Cartes échangées
picture-phase = Phase { $phase }/{ $phases }
picture-demolish = { $count } à démolir
picture-to-end =
    pour finir la { $ends ->
        [game] partie
       *[phase] phase
    }
picture-would-end = Ce coup { $ending }
picture-build = Bâtir
picture-cost = pour { $blocks } blocs
picture-quiet =
    Fin dans { $turns } { $turns ->
        [one] coup
       *[other] coups
    } sans tour bâtie ni démolie
picture-draw = Partie nulle
picture-no-result = Terminée sans résultat
picture-enters = entre ici
picture-your-cards = Tes cartes
picture-its-button = a son bouton
picture-threatened = peut être éjecté
picture-only-exchange = Aucune ne convient
picture-result =
    { $result ->
        [win] Gagne
        [lose] Perd
       *[draw] Nulle
    }
picture-spent = Sorties depuis le mélange, sur 4 de chaque
picture-role-moves = déplace
picture-role-pays = paie
picture-role-goes = s’en va

## In the help picture

picture-help-title = Blox : le meilleur score gagne
picture-lesson-title-move = Entrer ou avancer
picture-lesson-text-move = Fais le trajet exact de la carte, sans rien sauter. Entre par ton bord.
picture-lesson-title-demolish = Démolir
picture-lesson-text-demolish = Arrive sur une tour dorée, paie une carte de sa hauteur et prends ses blocs.
picture-lesson-title-build = Bâtir
picture-lesson-text-build = Un pion, des blocs et une carte font une tour, un étage de plus que les dorées.
picture-lesson-title-knock-off = Éjecter
picture-lesson-text-knock-off = Arrive sur un pion adverse : il retourne dans sa réserve.
picture-help-phases = Les tours dorées peuvent tomber. Plus qu’une ? Phase suivante.
help-alt-text = Quatre exemples de la phase 1 de Blox. Entrer ou avancer : la carte E3 mène un pion exactement trois cases à l’est. Démolir : E3 mène un pion sur une tour de hauteur 1, payée par une seconde carte de valeur 1 : 1 point et 1 bloc. Bâtir : une carte de valeur 2 et deux blocs changent un pion en tour de hauteur 2 : 2 points. Éjecter : E3 mène un pion sur un pion adverse, qui retourne dans sa réserve : 1 point. Les tours de hauteur 1 tombent en phase 1, de hauteur 2 en phase 2 et de hauteur 3 en phase 3 ; une phase finit quand il n’en reste qu’une.

## Lessons

lesson-task-enter = Ta carte ⬇️ S2 fait entrer un pion par le haut, de 2 cases : choisis une case marquée, et touche le bouton qui porte son nom.
lesson-done-enter = Te voilà sur le plateau ! Après chaque coup, tu complètes ta main à 5 cartes.
lesson-retry-enter = Ce bouton-là échange tes cartes, nous y viendrons. Essaie **b5**.
lesson-task-move = Une carte déplace un pion d’un nombre exact de cases : mène le tien 3 cases à l’est, avec ➡️ E3.
lesson-done-move = Exactement. Un pion ne saute jamais : la tour en b2 t’empêchait donc de jouer ⬅️ W2, vers l’ouest.
lesson-retry-move = Pas celui-là. Compte 3 cases à droite de ton pion : la marque y indique E3.
lesson-task-demolish = Les tours dorées peuvent tomber : arrive sur celle en c6, et paie-la avec une seconde carte de chiffre 1.
lesson-done-demolish = Elle tombe : 1 point, et 1 bloc pour bâtir. Les tours grises restent debout pendant cette phase.
lesson-retry-demolish = C’est permis, mais cela ne rapporte rien. Les coups qui marquent viennent en premier : cherche 💥.
lesson-task-keep = Toute carte de chiffre 1 peut payer : démolis la tour en d6, mais garde ⬆️ N1, qui mène ensuite à la tour en c6.
lesson-done-keep = Bien vu ! Pioche un autre 1 pour payer, et c6 pourra tomber à son tour.
lesson-retry-keep = Presque. Un bouton montre la carte qui déplace, puis celle qui paie : trouve le 💥 sans N1.
lesson-task-build = Tu as 2 blocs et une carte de chiffre 2 : change ton pion en tour, pour 2 points.
lesson-done-build = 2 points, et le pion retourne dans ta réserve. Pense à bâtir : avec 7 blocs, tu ne peux plus démolir.
lesson-retry-build = Pour bâtir, le pion reste où il est. Touche le bouton 🏗️ de sa case, **d5**.
lesson-task-knockoff = Arrive pile sur le pion adverse pour l’éjecter et marquer 1 point.
lesson-done-knockoff = Le voilà de retour dans sa réserve, et tu n’as pas eu de seconde carte à payer.
lesson-retry-knockoff = B est toujours là. Il se trouve à 4 cases à l’est de ton pion : cherche 🥊.
lesson-task-escape = Le **!** rouge t’avertit que B peut éjecter ton pion : sors-le de la rangée de B.
lesson-done-escape = À l’abri ! Un pion porte à 4 cases au plus, et seulement sur sa rangée ou sa colonne.
lesson-retry-escape = Ton pion resterait sur la rangée d, à portée de B. Essaie vers le nord.
lesson-task-exchange = Tu peux atteindre la tour en c6, mais tu n’as aucun 1 pour la payer : échange tes cartes.
lesson-done-exchange = Cinq cartes neuves. Cela compte pour ton tour : réserve-le aux mauvaises mains.
lesson-retry-exchange = Tu ne piocherais qu’une carte. Pour en avoir cinq, touche le bouton 🔄, tout en bas.
lesson-task-wait = La partie finit quand il ne reste qu’une tour dorée, et tu perds 5–7 : marque sans la finir.
lesson-done-wait = 7–7, et la partie continue. Un coup qui la finirait porte toujours 🏁 et le résultat.
lesson-retry-wait = Démolir te ferait perdre 6–7, et te déplacer ne rapporte rien. Tes 2 blocs valent 2 points : cherche 🏗️.
lesson-task-win = 7–7, et il reste deux tours dorées : finis la partie en la gagnant.
lesson-done-win = Tu gagnes 8–7 ! Une partie plus longue passe à la phase 2, où les tours de 2 deviennent dorées, coûtent un 2 et rapportent 2 points, puis à la phase 3.
lesson-retry-win = B aurait un coup de plus. Cherche 🏁 : cette fois, le bouton dit que tu gagnes.

review-lost = Ton coup a mis fin à la partie alors que ton adversaire menait.
review-passed-up =
    { $points ->
        [one] Ton coup marquait 1 point de moins.
       *[other] Ton coup marquait { $points } points de moins.
    }
review-exposed =
    { $count ->
        [one] Ton coup laissait le pion en { LIST($squares) } à portée de l’adversaire.
       *[other] Ton coup laissait les pions en { LIST($squares) } à portée de l’adversaire.
    }
picture-played = Joué
picture-better = Mieux
