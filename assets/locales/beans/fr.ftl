# Beans: contests on Discord, and the notes of the engine.

## Descriptions of /beans and its options: at most 100 characters each.

booking-about-beans = Un concours de programmation : ton programme contre les autres
booking-about-starter = Recevoir un programme de départ, et les types de l’API
booking-about-submit = Inscrire ton programme ; personne d’autre ne le voit
booking-about-program = Un fichier JavaScript ou TypeScript de 256 Kio au plus
booking-about-match = Faire jouer ton programme contre d’autres, et recevoir le film
booking-about-withdraw = Retirer ton programme de ce serveur ; ton classement reste
booking-about-opponent = Le membre dont le programme joue ; celui de la maison par défaut
booking-about-another-opponent = Un membre de plus dont le programme joue
booking-about-size = La carte ; petite par défaut
booking-about-seed = Un texte qui reproduit un match ; il est alors hors classement

## /beans starter and /beans submit. $line is the program’s line at fault, or 0 if it is not known.

booking-under-way = Tu as déjà un match ou un essai de Beans en cours. Réessaie quand il sera fini.
booking-starter =
    Voici un programme qui sait déjà récolter et livrer. Garde `beans.d.ts` à côté : ton éditeur complétera l’API.
    Inscris-le avec `/beans submit`, puis essaie `/beans match`. Les règles sont dans `/help game:beans`.
booking-stored = ✅ **{ $name }** a réussi son essai : c’est maintenant ton programme ici. `/beans match` le fait jouer.
booking-fault-syntax =
    { $line ->
        [0] ❌ Ton programme a une erreur de syntaxe.
       *[other] ❌ Ton programme a une erreur de syntaxe à la ligne { $line }.
    }
booking-fault-exception =
    { $line ->
        [0] ❌ Ton programme a levé une erreur pendant son essai.
       *[other] ❌ Ton programme a levé une erreur à la ligne { $line } pendant son essai.
    }
booking-fault-missing-function = ❌ Ton programme doit définir `getClientName`, `initGame` et `playTurn`.
booking-fault-over-budget =
    { $line ->
        [0] ❌ Ton programme a épuisé son temps de calcul. Cherche une boucle sans fin.
       *[other] ❌ Ton programme a épuisé son temps de calcul à la ligne { $line }. Cherche une boucle sans fin.
    }
booking-fault-memory =
    { $line ->
        [0] ❌ Ton programme a manqué de mémoire.
       *[other] ❌ Ton programme a manqué de mémoire à la ligne { $line }.
    }
booking-previous-stays = Ton programme précédent reste inscrit. Corrige celui-ci et renvoie-le.
booking-nothing-stored = Rien n’a été enregistré. Corrige-le et renvoie-le, ou pars de `/beans starter`.
booking-already-on-trial = Ton dernier fichier est encore à l’essai. Renvoie celui-ci quand tu auras sa réponse.
booking-trials-busy = Trop de programmes sont à l’essai en ce moment. Réessaie dans une minute.

## /beans match, and its result. $who is a member.

booking-no-own-program = Tu n’as pas encore de programme sur ce serveur. `/beans starter` t’en donne un, et `/beans submit` l’inscrit.
booking-no-program = { $who } n’a pas de programme sur ce serveur. `/beans submit` permet d’en inscrire un.
booking-already-booked = Tu as déjà un match en attente ou en cours. Demandes-en un autre quand il sera fini.
booking-queue-full =
    { $limit ->
        [one] La file d’attente est pleine ({ $limit } match au plus par serveur). Réessaie dans quelques minutes.
       *[other] La file d’attente est pleine ({ $limit } matchs au plus par serveur). Réessaie dans quelques minutes.
    }
booking-house = La maison
booking-size-small = petite carte
booking-size-medium = carte moyenne
booking-size-full = grande carte
booking-heading = 🌱 **Beans**, { $size } : { $names }
booking-status-waiting = ⏳ En attente de son tour…
booking-status-finished = 🏁 Terminé.
booking-status-failed = ⚠️ Je n’ai pas pu jouer ce match. Redemande-le.
booking-status-cancelled = Annulé : un de ses programmes a été supprimé.
booking-ready = { $who }, ton match est terminé.
booking-beans =
    { $count ->
        [one] { $count } haricot
       *[other] { $count } haricots
    }
booking-inert = devenu inerte
booking-seed = Graine : { $seed }
booking-unrated-house = Hors classement : la maison jouait.
booking-unrated-seed = Hors classement : la graine était choisie.
booking-unrated-staged = Hors classement : la personne qui l’a demandé n’y avait pas de programme.
booking-unrated-stopped = Hors classement : il a fallu arrêter un programme au chronomètre.
booking-unrated-repeat = Hors classement : ces programmes ont déjà été classés ensemble aujourd’hui.
booking-no-film = Pas de film : il me faut le droit de joindre des fichiers ici, assez de place, et pas de longue panne.
booking-film-alt = Le film du match, vu du ciel : des sphères récoltent des haricots sur des îles et les portent aux puits. Scores finaux : { $scores }.
booking-chart-alt = La courbe du score de chaque peuple, tour par tour. Scores finaux : { $scores }.
booking-my-log = Mon journal
booking-log = Voici le journal de ton programme pour ce match, avec ses erreurs.
booking-empty-log = Ton programme n’a rien écrit pendant ce match, et n’a fait aucune erreur. `log(texte)` écrit ici.
booking-page-attached = Enregistrez `beans-match.html` et ouvrez-le dans un navigateur pour revoir le match tour par tour.
booking-page-too-large = La visionneuse dépasse la limite d’envoi de ce serveur. `tourelle beans --html` en crée une sur votre ordinateur.
booking-no-log =
    Je n’ai pas de journal pour toi sur ce match : seuls ses auteurs en ont un, conservé { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.

## A member who names themselves as an opponent

booking-self-house = Tu as indiqué ton propre nom, et un programme ne peut pas jouer contre lui-même ici : le tien affronte donc celui de la maison. Pour comparer deux versions, lance `tourelle beans new.js old.js --seeds 20` sur ton ordinateur.
booking-self-once = Tu as aussi indiqué ton propre nom. Un programme ne joue qu’une fois par match : le tien affronte simplement les autres.
booking-self-no-program = Tu as aussi indiqué ton propre nom, mais tu n’as pas de programme sur ce serveur : les autres jouent sans toi.

## A rating that other members’ matches have changed

booking-rating-changed =
    { $count ->
        [one] { $who }, ton programme y a joué, et ton classement a changé.
       *[other] { $who }, vos programmes y ont joué, et vos classements ont changé.
    }
booking-news =
    { $count ->
        [one] 📈 Ton programme a joué { $count } match classé demandé par quelqu’un d’autre. Ton classement à Beans : { $rating }.
       *[other] 📈 Ton programme a joué { $count } matchs classés demandés par d’autres. Ton classement à Beans : { $rating }.
    }
booking-news-direct = Sur { $server } · Un tel message par jour au plus. `/settings` coupe les messages privés, et `/beans withdraw` retire ton programme.

## /beans withdraw

booking-withdrawn = Ton programme est retiré, et personne ne peut plus demander de match contre lui. Ton classement reste. Voici son fichier, que `/beans submit` inscrirait de nouveau.
booking-withdrawn-booked =
    { $count ->
        [one] Il joue encore le match déjà demandé, qui compte comme d’habitude.
       *[other] Il joue encore les { $count } matchs déjà demandés, qui comptent comme d’habitude.
    }
booking-withdrawn-contest = Un concours déjà commencé garde sa propre copie, sauf si tu le quittes avec `/tournament withdraw`. Pour jouer dans un concours à venir, inscris un programme avant son début.
booking-withdraw-nothing = Tu n’as pas de programme sur ce serveur : il n’y a rien à retirer.
booking-withdraw-on-trial = Ton dernier fichier est encore à l’essai. Retire ton programme quand tu auras sa réponse.

## The rules, for /help

summary = Programme le peuple qui récoltera le plus de haricots.
rules =
    ## Beans
    Tu écris un programme JavaScript. Il pilote tes huit sphères au-dessus d’un archipel pendant 1000 tours, sans ton aide. Le peuple qui a le plus de haricots dans ses puits gagne.
    - Une sphère fait une chose par tour : se déplacer, récolter, planter, donner des haricots ou envoyer un message. Chacune a sa mémoire, et ne voit que ce qui est proche.
    - Les haricots poussent dans le coton. Les plants sauvages s’épuisent : plante les tiens, dans du coton humide mais pas noyé.
    - Le premier peuple qui dépose un haricot dans un puits le garde pour de bon.
    - Les sphères peuvent porter des cubes, donc creuser, irriguer, enterrer une rivale ou l’emporter. Voler coûte de l’énergie ; se poser la rend.
    {"**"}Pour participer**
    1. `/beans starter` te donne un programme qui marche, et l’API documentée.
    2. `/beans submit` inscrit ta version, en privé.
    3. `/beans match` la fait jouer contre la maison, ou contre les membres que tu nommes, et publie le film.
rules-picture-title = Ton programme pilote les sphères
rules-picture-you = Toi
rules-picture-rival = Rival
rules-picture-plant = Sème dans le coton humide
rules-picture-harvest = Récolte les haricots mûrs
rules-picture-deliver = Remplis tes puits et gagne
rules-picture-alt-text = Une île vue du ciel, où les sphères de deux programmes volent entre champs et puits. Elles sèment dans le coton humide, récoltent les haricots mûrs et remplissent leurs puits. Le peuple qui en a le plus gagne.

## The film and the chart. There is little room: keep each about as short as the English.

film-turn = Tour { $turn }/{ $turns }
film-people = Peuple { $letter }
film-rainy = Pluies
film-dry = Sec
film-wins = gagne !
film-draw = Match nul
film-shared = { $letters } premiers ex æquo
film-chart = Haricots dans les puits
film-turns = Tour
film-seed = Graine : { $seed }
film-key-sphere = Sphère
film-key-well = Puits
film-key-cotton = Coton
film-key-growing = Pousse
film-key-ripe = Mûr

## The notes in a program’s log

log-full = Le journal est plein ({ $lines } lignes ou { $characters } caractères) : seules les erreurs suivent.
log-errors-left-out = Les erreurs au-delà des { $count } premières sont omises.
log-fault = { $place } : { $detail }
log-start = Au départ
log-turn = Tour { $turn }
log-sphere = sphère { $sphere }
log-line = ligne { $line }
log-inert = { $fault }. Le peuple est désormais inerte.
log-missing-function = Le programme doit définir { $name }()
log-over-budget = Le programme a épuisé ses { $steps } pas par tour et sa réserve de { $reserve }
log-out-of-memory = Le programme a épuisé ses { $mebibytes } Mio de mémoire
log-out-of-time = L’horloge a arrêté le programme : il passe trop de temps dans les fonctions intégrées
log-crash = L’interpréteur est tombé en panne ({ $error })
