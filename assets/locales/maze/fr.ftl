### The maze. The notes for translators are in en.ftl.

title = Labyrinthe
summary = Trouve la sortie en solo, entre monstres et pièges.
daily-title = Labyrinthe du jour
size-small = Petit labyrinthe
size-medium = Labyrinthe moyen
size-large = Grand labyrinthe
help =
    Mène ton héros à la sortie, vivant, en { $steps } pas au plus. Commence avec `/maze start`, puis touche les flèches ou utilise `/maze go`. Le plan se dessine au fil de tes pas.

    🧭 **La boussole** indique la sortie à vol d’oiseau. Les couloirs ne sont pas toujours d’accord.
    👹 **Les monstres** coûtent { $cost } points de vie chacun, et ne reviennent pas. Tu en as { $hp } au départ : le troisième monstre est fatal. Tu entends grogner quand l’un d’eux est derrière une porte ouverte, sans savoir laquelle.
    🚪 **Les portes** sont ouvertes, verrouillées, ou marquées d’une flèche : celles-là sont sans retour. Certaines sont des raccourcis. Les autres mènent dans un **piège**, et la partie s’arrête là.

    {"**"}La prudence paie**
    - Il existe toujours un chemin calme, sans grognement ni porte sans retour. C’est rarement le plus court.
    - Dans une salle calme, aucune porte ouverte ne cache de monstre. Si ça grogne, fais le tour, ou risque un combat pour gagner des pas.
    - Un raccourci va toujours dans le sens de la boussole. Une flèche qui s’en écarte est un piège.

    À la fin, tu découvres tout le labyrinthe, avec ton trajet et le meilleur chemin.
    `/maze daily` est le même labyrinthe pour tout le serveur : un essai privé par jour, classé au nombre de pas. Son plan reste secret.

## Commands

description = Trouve la sortie d’un labyrinthe, entre monstres et pièges
command-start = Entre dans un nouveau labyrinthe, en solo
command-go = Franchis une porte de la salle où tu te trouves
command-daily = Le labyrinthe du jour, le même pour tout le serveur : un seul essai, privé, classé au nombre de pas
option-name = Le nom de ton héros, { $max } caractères au plus ; le tien par défaut
option-hp = Les points de vie, de { $min } à { $max } ({ $usual } par défaut) ; chaque monstre en coûte { $cost }
option-size = La taille du labyrinthe ; moyen par défaut
option-direction = nord, sud, est ou ouest ; n, haut, etc. marchent aussi

## Directions

bearing-north = nord
bearing-south = sud
bearing-east = est
bearing-west = ouest
bearing-north-east = nord-est
bearing-north-west = nord-ouest
bearing-south-east = sud-est
bearing-south-west = sud-ouest

at-north = au nord
at-south = au sud
at-east = à l’est
at-west = à l’ouest
at-north-east = au nord-est
at-north-west = au nord-ouest
at-south-east = au sud-est
at-south-west = au sud-ouest

towards-north = vers le nord
towards-south = vers le sud
towards-east = vers l’est
towards-west = vers l’ouest

initial-north = N
initial-south = S
initial-east = E
initial-west = O

## Words that players type

typed-fillers = va aller vers le la l à au en
typed-diagonal-start = n nord s sud
typed-diagonal-end = e est o ouest

## The story of a step

hero = Le héros
enters = { $name } entre dans le labyrinthe.
goes = { $name } va { $towards }.
locked-behind = La porte se verrouille.
fought = Un monstre ! Le vaincre coûte { $cost } points de vie.
ending-escaped = La lumière du jour : c’est la sortie. Félicitations !
ending-slain = Un monstre, celui de trop : plus aucun point de vie. Beau combat, tu auras ta revanche !
ending-trapped = C’est un piège : d’ici, aucun chemin ne mène à la sortie. Dommage ! Tu feras mieux la prochaine fois.
ending-exhausted = Cela fait { $steps } pas, et aucun héros ne peut en faire plus. Tu auras ta revanche !
perfect = Impossible de faire plus court.
best = Le meilleur chemin fait { $count } pas.

## How things stand

steps = { $count } pas
hit-points =
    { $count ->
        [one] { $count } point de vie
       *[other] { $count } points de vie
    }
hint = La sortie est { $at }.
growl = Un monstre grogne derrière une porte ouverte.
quiet = Tout est calme.
doors-open = Ouvert : { $directions }.
doors-oneway = Sans retour : { $directions }.
doors-locked = Verrouillé : { $directions }.

## What a door leads to

leads-back = vers une salle déjà visitée
leads-on = vers une nouvelle salle
leads-one-way = sans retour
leads-to-monster = peut-être un monstre

## A step to confirm

preview = Direction **{ $direction }** : { $leads }.
preview-fatal = Tu ne survivrais pas à un combat.
preview-last-step = C’est ton dernier pas : s’il ne mène pas à la sortie, tu perds.

## The map in plain words

position-entrance = Le héros est à l’entrée.
position = Le héros est à { LIST($legs) } de l’entrée.
leg =
    { $count ->
        [one] { $count } salle { $at }
       *[other] { $count } salles { $at }
    }
visited = Salles visitées : { $count }.
whole-maze = Le plan montre les { $count } salles, avec le trajet du héros et le meilleur chemin.
path = Trajet : { $initials }
best-path = Meilleur chemin : { $initials }
diagram-key = @ héros, E entrée, ? inexploré, ! grognement, x monstre vaincu, < > ^ v sans retour
diagram-final-key = @ héros, E entrée, * sortie, M monstre, x vaincu, # piège, . trajet, (meilleur chemin), < > ^ v sans retour

## Refusals

refusal-over = Ce labyrinthe est terminé. `/maze start` en crée un nouveau.
refusal-locked = La porte { $direction } est verrouillée ; essayer ne t’a rien coûté. Tu peux aller { LIST($ways, type: "disjunction") }.
refusal-diagonal = Il n’y a pas de porte dans les coins. Une direction à la fois : `nord`, `sud`, `est` ou `ouest`.
refusal-no-such-direction = Ce n’est pas une direction. Écris `nord`, `sud`, `est` ou `ouest` ; `n`, `haut`, etc. marchent aussi.

## Pictures

picture-steps =
    { $count ->
       *[other] pas
    }
picture-exit = Sortie
picture-found = Trouvée !
picture-growl = Un monstre grogne tout près
picture-quiet = Tout est calme
picture-ending-escaped = Enfin dehors !
picture-ending-slain = Un monstre de trop
picture-ending-trapped = C’était un piège
picture-ending-exhausted = À bout de forces
picture-abandoned = Labyrinthe abandonné
picture-key-open = Ouverte
picture-key-oneway = Sans retour
picture-key-locked = Verrouillée
picture-key-entrance = Entrée
picture-key-growl = Grognement
picture-key-slain = Vaincu
picture-key-monster = Monstre
picture-key-trap = Piège
picture-key-path = Ton trajet
picture-key-best = Idéal : { $count } pas
picture-help-title = Atteins la sortie en vie
picture-help-compass = La boussole indique la sortie
picture-help-monster = Un monstre coûte { $cost } points de vie
picture-help-growl = Tu l’entends depuis la salle voisine
picture-help-oneway = Porte sans retour : raccourci ou piège ?
picture-help-trap = Un piège met fin à la partie
picture-help-alt = Un petit labyrinthe avec un héros, une sortie, un monstre et un piège. La boussole indique la sortie. Un monstre coûte { $cost } points de vie et s’entend depuis la salle voisine. Une porte fléchée est sans retour : c’est un raccourci, ou elle mène dans un piège, qui met fin à la partie.

## Lessons

lesson-compass-task = La boussole indique la sortie au nord-est : prends la porte ouverte qui t’en rapproche.
lesson-compass-done = Bravo. Le plan se dessine au fil de tes pas, et chaque « ? » est une salle encore inconnue.
lesson-compass-retry = Par là, tu t’éloignes de la sortie. Le nord est verrouillé : essaie l’est.
lesson-growl-task = Un monstre grogne derrière l’une des nouvelles portes, et tu es trop faible pour te battre : reviens sur tes pas.
lesson-growl-done = Sage décision ! Chaque combat coûte { $cost } points de vie, et il existe toujours un chemin calme.
lesson-growl-retry = Quel courage ! Mais rien ne dit quelle nouvelle porte cache le monstre. La salle au nord est sûre.
lesson-trap-task = La flèche est une porte sans retour, et elle t’éloigne de la sortie : gagne une nouvelle salle sans la prendre.
lesson-trap-done = Piège évité ! Une flèche ne peut être un raccourci que si elle va dans le sens de la boussole.
lesson-trap-retry = Pas par là : le sud est un piège, et l’ouest te ramène en arrière. Essaie la porte ordinaire, à l’est.
lesson-exit-task = La boussole indique maintenant plein nord, donc la sortie est dans ta colonne : file droit vers elle.
lesson-exit-done = La lumière du jour ! À toi d’explorer un vrai labyrinthe.
lesson-exit-retry = Tu y es presque. Suis la boussole : elle pointe droit vers le haut.

review-summary = Bilan
review-label = Pas { $step }
review-ending-escaped = Tu as trouvé la sortie en { steps }.
review-ending-slain = Un monstre a eu raison de toi après { steps }.
review-ending-trapped = Un piège s’est refermé sur toi après { steps }.
review-ending-exhausted = Tu cherchais encore la sortie après { steps }.
review-ending-abandoned = La partie s’est arrêtée après { steps }.
review-best-known = Par les salles que tu as visitées, le plus court chemin fait { steps }.
review-clean = Tu n’as fait aucune vraie erreur.
review-heeded = Tu n’as pris aucun risque inutile.
review-mistakes =
    { $count ->
        [one] Tu as fait une vraie erreur : ignorer le signe d’un danger mortel.
       *[other] Tu as fait { $count } vraies erreurs, en ignorant chaque fois le signe d’un danger mortel.
    }
review-bets =
    { $count ->
        [one] Tu as tenté un pari raisonnable malgré un avertissement, et { $lost ->
            [0] tu l’as gagné.
           *[other] tu l’as perdu.
        }
       *[other] Tu as tenté { $count } paris raisonnables malgré un avertissement, et { $lost ->
            [0] tu les as tous gagnés.
           *[other] tu en as perdu { $lost }.
        }
    }
review-wasted = Tu aurais pu t’épargner { steps } dans des salles déjà connues.
review-method = Chaque pas est jugé sur ce que tu savais alors. Le meilleur chemin suppose de connaître toute la carte : un trajet plus long n’est pas une erreur.
review-method-daily = Chaque pas est jugé sur ce que tu savais alors. C’est le labyrinthe du jour : les salles que tu n’as pas visitées restent secrètes.
review-map-alt = La carte, avec ton trajet et les avertissements ignorés.
review-then-alt = La carte telle que tu la connaissais alors.
review-step-mistake = Le pas { $step }, { $towards }, était une erreur.
review-step-bet = Le pas { $step }, { $towards }, était un pari raisonnable.
review-heard =
    { $doors ->
        [one] Tu entendais grogner, et seule cette porte pouvait cacher le monstre.
       *[other] Tu entendais grogner, et { $doors } portes pouvaient cacher le monstre.
    }
review-warning-growl = Avec { $hp } points de vie, tu pouvais te permettre un combat.
review-warning-deadly = Un combat coûte { $cost } points de vie, et tu n’en avais que { $hp }.
review-warning-arrow = Cette porte est sans retour. Elle suivait la boussole : c’était un raccourci ou un piège.
review-warning-trap = Cette porte est sans retour, et la sortie était { $at }. Une flèche qui ne suit pas la boussole est toujours un piège.
review-safe =
    { $count ->
        [0] La porte { $at } était sûre, et menait à une nouvelle salle.
       *[other] À { steps } de là, une porte sûre menait à une nouvelle salle.
    }
review-result-fought = Le monstre était là.
review-result-empty = La chance t’a souri : le monstre était ailleurs.
review-result-trapped = C’était un piège.
review-result-shortcut = La chance t’a souri : c’était un raccourci.

review-key-best = Chemin idéal
review-key-known = Plus court connu
review-secret = Reste secret
review-key-mistake = Une erreur
review-key-bet = Un pari raisonnable
review-key-taken = La porte choisie
review-key-safe = Une porte sûre
review-exit = sortie { $at }
review-title-trap = Une flèche contre la boussole
review-title-arrow = Une flèche : raccourci ou piège ?
review-title-deadly = Un grognement, et trop peu de forces
review-title-growl = Un grognement derrière une porte
