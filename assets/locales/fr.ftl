### The comments in en.ftl say more about each variable.

language-name = Français
discord-locales = fr

## Buttons: at most 80 characters each.

button-play = Jouer
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-resume = Reprendre
button-remove = Exclure de la partie
button-claim = Réclamer la victoire
button-rematch = Revanche
button-play-again = Rejouer
button-confirm = Confirmer
button-back = Retour
button-hint = Conseil
button-play-hint = Jouer ce coup
button-take-back = Reprendre le coup
button-refresh = Actualiser

## Challenges. $from is the challenger, $to the member challenged, and $game the game’s title.

challenge-to-one = ⚔️ { $from } défie { $to } à une partie de **{ $game }** !
challenge-to-anyone = ⚔️ { $from } propose une partie de **{ $game }**. Qui relève le défi ?
challenge-posted = Ton défi est lancé.
challenge-accepted = 🤝 { $to } a accepté la partie de **{ $game }** proposée par { $from }.
challenge-declined = { $to } a refusé la partie de **{ $game }** proposée par { $from }.
challenge-withdrawn = { $from } a retiré sa proposition de partie de **{ $game }**.
challenge-expired = La partie de **{ $game }** proposée par { $from } est restée sans réponse.
challenge-closed = La modération a annulé la partie de **{ $game }** proposée par { $from }.
challenge-swapped = Une revanche, en changeant de camp.
challenge-over = La partie de **{ $game }** proposée par { $from } n’est plus ouverte.
challenge-expires = Le défi expire { $when }.

## Threads, opened when a channel already has a game. $who mentions the players.

thread-name = { $game } : { $names }
thread-name-round = Ronde { $round } : { $names }
thread-opened = 🧵 Ce salon est occupé : la partie de **{ $game }** avec { $who } est dans { $thread }.
thread-opened-as-asked = 🧵 La partie de **{ $game }** avec { $who } est dans { $thread }.
thread-first-post = 🧵 Cette partie a son propre post. Son plateau suit.
thread-starting = Ta partie commence.
thread-soon = Ta partie aura son fil. Discord tarde à l’ouvrir, et je te préviendrai ici.
thread-at = Ta partie aura son fil, mais Discord n’en ouvre pas pour l’instant. Je réessaie { $when } et je te préviens ici : inutile de redemander.
thread-not-started = La partie de **{ $game }** avec { $who } n’a pas pu commencer, car ce salon est occupé.
no-thread-permission = Je ne peux pas ouvrir de fil : la modération peut m’autoriser à créer des fils publics et à y écrire.
no-thread-forum-permission = Je ne peux pas créer d’autre post dans ce forum : la modération peut m’autoriser à créer des posts et à y écrire. Sinon, crée-en un et redemande là-bas.
no-thread-no-bot = Je ne peux pas ouvrir de fil : ce serveur a mes commandes, mais pas mon bot. Redemande dans un autre salon.
no-thread-private = Ce fil est privé, et celui que j’ouvrirais ne le serait pas. Crée un autre fil privé et redemande là-bas, ou attends.
no-thread-too-many = Je ne peux pas ouvrir de fil : ce serveur en a trop d’actifs. La modération peut en fermer.
no-thread-not-here = Discord ne me permet aucun fil ici. Redemande dans un salon textuel, ou dans un fil ou un post que tu crées.
no-thread-later = Discord m’empêche d’ouvrir un fil depuis des heures. Redemande dans un autre salon.

## Around the board. $who is the name or the mention of one or more players.

versus = contre
game-title = **{ $game }** : { $names }
game-your-turn = { $who }, à toi de jouer.
game-to-play = Au tour de { $who }.
game-waiting-for = On attend { $who }.
game-paused-by = ⏸️ { $who } a mis la partie en pause.
game-paused = La partie est en pause. Chaque joueur peut la reprendre avec `/game resume`.
game-resumed-by = ▶️ { $who } a repris la partie.
game-over = La partie est finie.
game-earlier = Plus tôt :
game-thinking = { $who } réfléchit…
game-daily-over = C’était ta tentative du jour. Une nouvelle manche s’ouvre à minuit UTC.
game-relocated-by = 📦 { $who } a déplacé la partie dans ce salon.
game-exported = Voici la partie telle que tu la vois.
done = C’est fait.
game-posted-late = 🕓 Publié en retard : c’est arrivé { $when }.
game-same-board = Rien n’a changé depuis son affichage ici il y a moins d’une minute : personne d’autre ne voit ceci.
game-taken-back = ↩️ { $who } reprend son dernier coup.
game-old-copy = Une ancienne copie du plateau.
game-round = 🏆 Tournoi, ronde { $round }
game-round-replay = 🏆 Tournoi, ronde { $round } : on rejoue après la nulle, en changeant de côté
game-tournament-call = { $who } : votre partie est ici.
game-new-thread = 📦 Le fil de cette partie a été verrouillé ou supprimé : elle continue ici.
game-since = 🕓 Depuis ton dernier coup, { $when } : { $move }

## The computer.

computer-name = Bot { LOWERCASE($level) }
preview-confirm = 🔎 **Jouer ce coup ?** { $move }
preview-hint = 💡 **Conseil :** { $move }
preview-no-reason = C’est ce que l’ordinateur jouerait à son meilleur niveau, en ne sachant que ce que tu sais.
hint-under-way = Je réfléchis encore à ton dernier conseil.
hint-busy = Je réfléchis à trop de parties en ce moment. Redemande dans une minute.
practice-begun = Entraînement : personne d’autre ne le voit. Si ce message disparaît, `/games` le rouvre.
practice-reopened = Voici l’entraînement que tu avais commencé. Pour en lancer un autre, abandonne-le avec `/game resign`.
practice-idle = Tu n’as pas cette partie dans ce salon : rien n’a été joué. Voici l’entraînement que tu avais laissé.

## Offers of a draw or a pause. $from and $who are players, $to mentions those who must answer, and $where is a link.

offer-made-draw = 🤝 { $from } propose la nulle à { $to }. L’offre tombe au prochain coup.
offer-agree-draw = Accepter la nulle
offer-made-pause = ⏸️ { $from } demande une pause à { $to }. Sans accord, la pendule continue de tourner.
offer-agree-pause = Accepter la pause
offer-agreeing = Déjà d’accord : { $who }
offer-open-draw = 🤝 { $who } propose la nulle.
offer-declined-draw = { $who } refuse la nulle.
offer-decline-draw = Refuser la nulle
offer-open-pause = ⏸️ { $who } demande une pause.
offer-declined-pause = { $who } refuse la pause.
offer-decline-pause = Refuser la pause
offer-made-takeback = ↩️ { $from } demande à { $to } de pouvoir reprendre son dernier coup. La partie ne serait plus classée.
offer-open-takeback = ↩️ { $who } demande à reprendre son dernier coup : la partie ne serait plus classée.
offer-agree-takeback = Permettre la reprise
offer-decline-takeback = Refuser la reprise
offer-declined-takeback = { $who } refuse la reprise du coup.
offer-made-hint = 💡 { $from } demande à { $to } de permettre les conseils de l’ordinateur, pour tout le monde et jusqu’à la fin. La partie ne serait plus classée.
offer-open-hint = 💡 { $who } demande de permettre les conseils : la partie ne serait plus classée.
offer-agree-hint = Permettre les conseils
offer-decline-hint = Refuser les conseils
offer-declined-hint = { $who } refuse les conseils.
offer-hints-allowed = 💡 { $who }, les conseils sont désormais permis à tout le monde. La partie n’est plus classée.
offer-answer-under-board = `/board` a les boutons pour répondre.
offer-answer-there = Je ne peux pas annoncer ta réponse d’ici. Donne-la avec `/games` dans { $where }
offer-continue-first = Le salon de cette partie est verrouillé ou supprimé. Déplace-la avec son bouton dans `/games`, puis réponds.
offer-answered = Ta réponse est donnée, dans { $where }

## Clocks and reminders. $who mentions those addressed, and $late names those who are out of time.

pace-10m = 10 minutes par tour
pace-1d = 1 jour par tour
pace-3d = 3 jours par tour
pace-none = Sans pendule
clock-deadline = ⏳ Échéance { $when }
clock-reminder = ⏰ { $who }, c’est toujours à toi.
clock-runs-out = Ton temps expire { $when }.
clock-direct-reminder =
    ⏰ Ta partie de { $game } attend ton coup : { $where }
    -# `/settings` désactive ces messages.
clock-dms-closed = Je n’ai pas pu te l’envoyer en message privé, et je n’essaierai plus. Ouvre tes MP, puis utilise `/settings`.
clock-left = { $who }, { $gone } a quitté le serveur. Sans coup de sa part, tu pourras réclamer la victoire { $when } avec `/game claim`.
clock-overdue = ⌛ { $late } n’a plus de temps. { $who }, tu peux réclamer la victoire avec `/game claim`, ou attendre : d’ici là, son coup reste possible.
clock-both-late = ⌛ { $who }, votre temps est écoulé à tous les deux. Continuez, ou arrêtez là avec `/game close`.
clock-overdue-in-group = ⌛ Temps écoulé pour { $late }. { $who }, vous pouvez attendre, ou l’exclure de la partie avec `/game claim`.
clock-all-late = ⌛ { $who }, votre temps est écoulé à tous. Continuez, ou arrêtez là avec `/game close`.
clock-forfeit = ⌛ { $who } : le temps est écoulé. Faute de coup, cette partie du tournoi sera perdue par forfait { $when }, ou plus tôt si ton adversaire réclame la victoire.
clock-stranded = son salon est fermé, alors utilise `/games` sur le serveur pour la continuer ailleurs.

## The end of a game. $who is one or more players.

ended-resigned = 🏳️ { $who } abandonne.
ended-agreed = Les deux joueurs décident d’en rester là.
ended-claimed = ⌛ Le temps est écoulé : { $who } réclame la victoire.
ended-closed = 🔒 { $who } a clos la partie.
ended-closed-by-moderator = 🔒 La modération a clos la partie.
ended-abandoned = 🔒 Personne n’a joué depuis 30 jours : la partie est close.
ended-all-agreed = Tout le monde décide d’en rester là.
ended-forfeit =
    { $count ->
        [one] ⌛ { $who } n’a pas joué à temps, et perd par forfait.
       *[other] ⌛ Personne n’a joué à temps : double forfait pour { $who }.
    }
ended-withdrew =
    { $count ->
        [one] 🏳️ { $who } quitte le tournoi, et perd par forfait.
       *[other] 🏳️ { $who } quittent le tournoi.
    }
result-removed = ⌛ Le temps est écoulé : { $who } exclut { $late } de la partie.
result-wins = 🏆 { $who } gagne !
result-share-win = 🏆 { $who } se partagent la première place.
result-drawn = 🤝 Partie nulle.
result-good-game = Merci pour la partie, { $who } !

## Why a game is unrated, or some of its players are.

unrated-imported = Hors classement : la position de départ était importée.
unrated-short = Hors classement : chaque joueur doit avoir joué deux fois.
unrated-closed = Hors classement : la partie n’a pas de résultat.
unrated-computer = Hors classement : c’était contre l’ordinateur.
unrated-takeback = Hors classement : un coup a été repris.
unrated-hint = Hors classement : les conseils étaient permis.
unrated-erased = Hors classement : un joueur a supprimé ses données.
unrated-limit = Hors classement : ces joueurs ont déjà eu leurs 3 résultats classés ensemble à ce jeu aujourd’hui (UTC).
unrated-damaged = Hors classement : un classement enregistré est illisible. L’hébergeur du bot le trouvera avec `tourelle doctor`.
passed-over-short = Qui n’a pas joué deux fois reste hors classement.
passed-over-erased = Qui a supprimé ses données reste hors classement.
passed-over-limit = Entre joueurs qui ont déjà eu leurs 3 résultats classés ensemble aujourd’hui (UTC), celui-ci ne compte pas.

## /leaderboard.

ranking-daily = ### 🏆 { $game } : le classement du jour
ranking-no-daily-winner = Personne n’a encore réussi.
ranking-heading = ### 🏆 Classement : { $game }
ranking-record = { $wins } V, { $draws } N, { $losses } D
ranking-no-ratings = Aucune partie classée de { $game } ne s’est encore terminée sur ce serveur. `/help game:{ $id }` explique comment en lancer une.

## /game replay.

replay-heading = 🎞️ Le film de la partie de { $heading }
replay-alt = Une animation de toute la partie de { $game }. Elle se termine ainsi :
replay-ready = Le film arrive.
replay-busy = Je dessine trop de films en ce moment. Réessaie dans une minute.
replay-too-large = Ce film dépasse la taille de fichier permise sur ce serveur. `/board` montre la fin de la partie.
replay-under-way = Je dessine encore ton dernier film. Demandes-en un autre quand il sera publié.

## /games, which lists a member’s games.

games-heading = ### Tes parties sur ce serveur
games-none = Tu n’as aucune partie sur ce serveur. `/help` explique comment en lancer une.
games-more = …et { $count } de plus.
games-practice = 🎯 Entraînement en cours : { LIST($games) }.
games-against = **{ $game }** contre { $who }
games-state-mine = à toi
games-state-theirs = à ton adversaire
games-state-paused = en pause
games-state-invited = te défie
games-state-inviting = défi envoyé
games-state-seated = en attente à une table
games-state-starting = attend son fil
games-continue-here = Continuer la partie { $number } ici

## Questions asked before something that cannot be undone, or when two games fit. $match describes a game, as
## ask-against and ask-daily do. An id that ends in -button is a button’s label.

ask-against = **{ $game }** contre { $who }
ask-daily = ta partie du jour (**{ $game }**)
ask-practice = ton entraînement (**{ $game }**)
ask-resign = 🏳️ Abandonner { $match } ?
ask-which = De laquelle s’agit-il ?
ask-rated = La partie est classée, et comptera comme une défaite.
ask-unrated = La partie n’est pas classée.
ask-others-play-on = Les autres continuent sans toi.
ask-only-attempt = Il n’y a pas de seconde tentative pour cette manche.
ask-resign-button = Abandonner
ask-resign-daily-button = Abandonner la partie du jour
ask-withdraw = Retirer le défi ({ $game })
ask-leave-table = Quitter la table de { $game }
ask-decline = Refuser le défi ({ $game })
ask-keep-playing = Continuer à jouer
ask-here-button = { $game }, dans ce salon
ask-daily-button = { $game } : ta partie du jour
ask-practice-button = Entraînement : { $game }
ask-resign-practice-button = Abandonner l’entraînement : { $game }
ask-buttons-only = La partie du jour ne se joue qu’avec ses boutons. La voici.
ask-reopen-daily = La partie du jour se joue avec ses boutons : choisis ceci pour la rouvrir
ask-daily-under-way = 🧩 Ta partie du jour (**{ $game }**) est en cours : `/{ $id } daily` la rouvre.
ask-close = 🔒 Ceci clôt la partie du salon pour tout le monde : { $match }. Pour abandonner ta partie du jour ou ton entraînement, utilise `/game resign`.
ask-close-button = Clore la partie du salon
ask-channel-game = La partie du salon : { $match }
ask-challenge = Défi { $number } : **{ $game }**, { LIST($who) }
ask-close-challenge-button = Clore le défi { $number }
ask-challenge-closed = Le défi est clos.
ask-cancel = Annuler
ask-closed = La partie est close.
ask-resigned = Tu as abandonné.
ask-unchanged = Rien n’a changé.

## Why the bot said no, and the way out. $who is a member’s name, and $link leads to a message.

refusal-thread-awaited = Cette partie est déjà en route. Je te préviens ici dès que Discord me laisse ouvrir son fil.
refusal-same-challenge = Tu as déjà lancé ce défi, et il attend une réponse : { $link }
refusal-same-game = Cette partie a déjà commencé : { $link }
refusal-too-many-challenges =
    { $limit ->
        [one] Tu as { $limit } défi en attente sur ce serveur, et c’est la limite. `/games` le montre : retire-le d’abord.
       *[other] Tu as { $limit } défis en attente sur ce serveur, et c’est la limite. `/games` les liste : retires-en un d’abord.
    }
refusal-too-many-games =
    { $limit ->
        [one] Tu as { $limit } partie en cours sur ce serveur, et c’est la limite. `/games` la montre : termine-la d’abord.
       *[other] Tu as { $limit } parties en cours sur ce serveur, et c’est la limite. `/games` les liste : termines-en une d’abord.
    }
refusal-challenger-full =
    { $limit ->
        [one] La personne qui a lancé ce défi a { $limit } partie en cours sur ce serveur, et c’est la limite. Accepte quand elle sera finie.
       *[other] La personne qui a lancé ce défi a { $limit } parties en cours sur ce serveur, et c’est la limite. Accepte quand l’une sera finie.
    }
refusal-unknown-viewers = Sans mon bot sur ce serveur, je ne sais pas qui voit le salon de cette partie : je ne peux pas la déplacer ici. Continue là-bas, ou dans un fil privé.
refusal-wider-place = Cette partie a commencé dans un lieu privé, et plus de monde voit celui-ci. Continue-la dans un fil privé, ou dans un salon réservé aux mêmes personnes.
refusal-no-game = Il n’y a pas de partie dans ce salon. `/help` explique comment en lancer une.
refusal-game-over = La partie de ce salon est finie. `/board` en montre la fin, et un nouveau défi en lance une autre.
refusal-daily-over = Cette partie du jour est finie. Chaque manche t’en donne une.
refusal-practice-over = Cet entraînement est terminé. Un défi avec `private` en lance un autre.
refusal-private-opponent = `private` sert à jouer contre l’ordinateur. Enlève cette option, ou bien `opponent`.
refusal-private-thread = Une partie privée ne publie rien, et n’a donc pas besoin de fil. Enlève `private`, ou bien `thread`.
refusal-answer-awaited = Tu l’as déjà demandé, et la réponse n’est pas encore arrivée.
refusal-nothing-to-take-back = Tu n’as aucun coup à reprendre.
refusal-no-takeback = Aucun coup ne se reprend dans ce jeu ({ $game }).
refusal-no-takeback-between-people = Dans ce jeu ({ $game }), un coup révèle ce qu’on ne peut plus cacher : il ne se reprend que contre l’ordinateur.
refusal-no-hint = L’ordinateur ne joue pas à ce jeu ({ $game }) : il n’a pas de conseil à donner.
refusal-hint-out-of-turn = Un conseil se demande à son tour. Redemande quand ce sera à toi.
refusal-match-gone = Cette partie est finie, ou a changé de salon. `/games` liste les tiennes.
refusal-too-many-posts = Tu m’as fait beaucoup publier depuis une minute. Réessaie { $when } ; tes coups, eux, passent toujours.
refusal-not-your-game = Tu ne joues pas dans cette partie. `/board` te permet de la suivre.
refusal-paused = La partie est en pause. Reprends-la avec `/game resume`.
refusal-not-paused = La partie n’est pas en pause. Touche **Jouer** sous le plateau, ou utilise `/hand`.
refusal-challenge-self = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou n’indique personne pour ouvrir le défi à tous.
refusal-challenge-gone = Ce défi n’est plus ouvert.
refusal-own-challenge = C’est ton propre défi : quelqu’un d’autre doit l’accepter.
refusal-answer-there = Je ne peux pas faire cela d’ici. Utilise les boutons de l’invitation elle-même, dans { $link }
refusal-table-gone = Cette table a commencé ou a été fermée. `/lobby` montre ce qui est ouvert.
refusal-already-seated = Tu as déjà une place à cette table. Je t’appellerai au début de la partie.
refusal-not-seated = Tu n’as pas de place à cette table.
refusal-seats-kept = Les places qui restent sont réservées aux personnes invitées. `/lobby` montre ce qui est ouvert.
refusal-not-your-table = Cette table est tenue par { $who } : personne d’autre ne peut la lancer plus tôt ni y ajouter un ordinateur.
refusal-too-few-seated = Ce jeu se joue au moins à { $limit }. Attends que quelqu’un arrive, ou ajoute un ordinateur si la table le propose.
refusal-not-your-challenge = Seule la personne qui a lancé ce défi peut le retirer, et seule la personne défiée peut le refuser.
refusal-stale-menu = Tu as déjà joué ce tour : ce choix n’a donc rien fait. Utilise les boutons sous la dernière image.
refusal-stale-offer = Cette offre n’est plus valable, ou a déjà sa réponse. `/board` montre où en est la partie.
refusal-offer-declined = Cette offre a été refusée. Tu pourras la refaire après le prochain coup.
refusal-own-offer = C’est ta propre offre : c’est à ton adversaire de l’accepter.
refusal-already-offered = Tu as déjà proposé la nulle à ce tour.
refusal-already-done = C’est déjà fait. `/board` montre la partie.
refusal-not-your-turn = Ce n’est pas ton tour : c’est à { $who } de jouer.
refusal-meant-for = Ce défi s’adresse à { $who }. Tu peux lancer le tien dans un autre salon.
refusal-challenge-waiting = Aucune partie n’a commencé ici : un défi lancé par { $who } attend une réponse. `/board` le montre, pour l’accepter ou le retirer.
refusal-busy = Une partie de { $game } occupe ce salon. Choisis un autre salon, ou attends qu’elle se termine.
refusal-other-game = Dans ce salon, c’est une partie de { $game } : utilise `/{ $id }`, ou `/hand`.
refusal-challenge-bot = Un autre bot ne peut pas accepter de défi. Choisis une personne, ou moi, ou n’indique personne pour ouvrir le défi à tous.
refusal-file-too-large = Ce fichier dépasse la limite de { $kib } Kio. Envoie-en un plus petit.
refusal-file-unreadable = Je n’ai pas pu lire ce fichier. Enregistre-le en texte brut, et joins-le à nouveau.
refusal-already-asked = Tu as déjà demandé une pause à ce tour. `/game export` te donne la partie en fichier.
refusal-no-opponent = Il faut pour cela un adversaire humain. `/game resign` met fin à cette partie.
refusal-level-and-opponent = `level` sert à jouer contre l’ordinateur. Retire cette option, ou bien `opponent`.
refusal-attempt-used = Tu as déjà fait ta tentative du jour. Une nouvelle manche s’ouvre à minuit UTC.
refusal-own-turn = La partie attend ton coup : il n’y a rien à réclamer. Touche **Jouer** sous le plateau.
refusal-both-late = Votre temps est écoulé à tous les deux : personne ne peut réclamer la victoire. Continue, ou utilise `/game close`.
refusal-all-late = Votre temps est écoulé à tous : personne ne peut réclamer la victoire. Continue, ou utilise `/game close`.
refusal-not-late = Ton adversaire a encore du temps. Sans coup de sa part, tu pourras réclamer la victoire { $when }.
refusal-cannot-close = Seule la modération peut clore une partie, sauf si ses deux joueurs sont en retard. Un joueur a `/game resign` et `/game draw`.
refusal-own-match = Tu joues dans cette partie : même en modérant, tu ne peux pas la clore. Utilise `/game resign`, ou demande à un autre membre de la modération.
refusal-own-match-left = Tu as joué dans cette partie : même en modérant, tu ne peux pas la clore. Laisse les autres finir, ou demande à un autre membre de la modération.
refusal-nothing-finished = Aucune partie terminée n’est conservée pour ce salon : il n’y a rien à revoir.
refusal-not-your-rematch = Seuls les joueurs de cette partie peuvent demander la revanche. `/help` explique comment lancer la tienne.
refusal-opponent-gone = Les données de ton adversaire ont été supprimées : lance plutôt un nouveau défi.
refusal-not-stranded = Cette partie n’a plus besoin d’être déplacée. `/games` montre où elle est.
refusal-no-tournament = Ce salon n’a pas de tournoi. `/lobby` liste ceux du serveur, et `/tournament create` en crée un.
refusal-tournament-here = Ce salon a déjà un tournoi. Choisis un autre salon, ou annule-le avec `/tournament cancel`.
refusal-tournament-over = Ce tournoi est terminé. `/tournament standings` montre le résultat.
refusal-tournament-started = Ce tournoi a commencé. `/tournament standings` le montre, et `/tournament withdraw` t’en retire.
refusal-tournament-place = Un tournoi ouvre un fil par partie : crée-le dans un salon textuel ou d’annonces, pas dans un fil.
refusal-tournament-threads = Un tournoi publie ici et ouvre des fils tout seul. Il me faut pour cela mon bot sur le serveur, avec le droit d’écrire dans ce salon, d’y créer des fils publics et d’y écrire.
refusal-already-entered = Tu participes déjà à ce tournoi.
refusal-not-entered = Il n’y a personne à retirer : ce membre ne joue pas dans ce tournoi.
refusal-too-few-entrants = Il faut au moins deux personnes pour un tournoi. Attends d’autres inscriptions, ou annule-le avec `/tournament cancel`.
refusal-too-few-programs = Moins de deux personnes inscrites ont encore un programme. Attends qu’elles en renvoient un, ou annule le concours avec `/tournament cancel`.
refusal-tournament-full = Ce tournoi est complet : sa limite est de { $limit }.
refusal-not-in-tournament = Ce n’est pas possible dans une partie de tournoi. Tu peux continuer, proposer la nulle avec `/game draw`, ou abandonner avec `/game resign`.
refusal-servers-only = Les parties se jouent dans les salons d’un serveur. Réessaie là-bas.
refusal-unknown = Cette commande ou ce bouton n’existe plus. Tape `/` pour voir les commandes actuelles.
refusal-store-failed = Mes sauvegardes sont inaccessibles : ce coup n’a pas été joué et rien n’a changé. Réessaie dans un instant.
refusal-damaged = La sauvegarde de ce salon est abîmée. Elle est conservée pour l’hébergeur du bot ; en attendant, joue dans un autre salon.
refusal-newer = La partie de ce salon vient d’une version plus récente du bot. Elle est intacte : demande à l’hébergeur de le mettre à jour.
refusal-failed = Un problème est survenu de mon côté. `/board` montre où en est la partie.

## When the server’s setup stands in the bot’s way.

access-text = Je ne peux pas joindre de fichier ici : les plateaux que je poste de moi-même sont en texte. La modération peut m’y autoriser.
access-muted = Je ne peux pas écrire ici de moi-même : il n’y aura pas de rappel. La modération peut m’autoriser à voir ce salon et à y écrire.
access-outside = Je ne suis pas dans ce fil privé : il n’y aura pas de rappel. Mentionne-moi ici pour m’y ajouter.
access-locked = Ce fil est verrouillé. La modération peut le rouvrir, ou `/games` déplace la partie dans un autre salon.
access-gone = Ce salon a été supprimé. La partie est intacte, et peut continuer ailleurs.
server-no-bot-user =
    ℹ️ Ce serveur a mes commandes, mais le bot n’en est pas membre. Tu peux jouer, mais les rappels, les fils et tout ce que je publie de moi-même ont besoin du bot, et les parties d’ici sont effacées après { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } sans commande ni clic. Avec la permission Gérer le serveur, on peut [ajouter le bot](<{ $link }>).
server-filtered = AutoMod a bloqué le texte de ce message, peut-être à cause d’un nom.

## /settings.

settings-saved = ✅ Enregistré.
settings-yours = ### Tes réglages
settings-servers = ### Les réglages de ce serveur
settings-line = - `{ $name }` : { $value }
settings-on = activé
settings-off = désactivé
settings-refused = désactivé, car tes MP étaient fermés : ouvre-les, puis réactive ce réglage
settings-language-auto = Celle du serveur
settings-threads-busy = Quand le salon est occupé
settings-threads-always = Toujours
settings-results-in = { $where } (choisis-le à nouveau pour arrêter)
settings-cannot-post = Je ne peux pas écrire dans { $where }. Autorise-moi à le voir et à y écrire, ou choisis-en un autre. Rien n’a changé.
settings-how-to-change = Lance `/settings` avec une option pour la changer. Celles du serveur demandent « Gérer le serveur ».
settings-needs-manage-server = Il faut la permission « Gérer le serveur » pour changer les réglages du serveur. Rien n’a changé.

## /privacy.

privacy-exported = Voici tout ce que je conserve sur toi, tous serveurs confondus. D’une partie, il n’y a que ce que tu en vois.
privacy-confirm =
    Voici ce qui sera supprimé, sur **tous les serveurs** :
    - tes réglages, tes points, ton profil et ses trophées, et tes places aux classements
    - tes parties en solo ou contre l’ordinateur, tes essais et tes résultats du jour
    - tes programmes Beans, leurs journaux et leurs films, et les matchs de Beans qui les attendent
    - ton nom, dans les parties que gardent tes adversaires et dans les titres de mes fils
    Tes défis sont annulés, et tu abandonnes tes parties en cours, qui sont perdues. L’essai du jour et les parties classées d’aujourd’hui restent décomptés. Les messages déjà publiés restent sur Discord.
    { "**" }C’est définitif.** `/privacy export` t’en donne d’abord une copie.
privacy-confirm-button = Supprimer mes données
privacy-cancel-button = Les garder
privacy-deleting = La suppression de tes données est en cours. Tu n’as rien d’autre à faire : je la finirai même si je redémarre.
privacy-deleted = Tes données sont supprimées. Les messages déjà publiés sur Discord y restent.
privacy-partly-deleted = Tes données sont supprimées, sauf celles d’enregistrements abîmés. Je les ai signalés dans mon journal à la personne qui m’héberge, qui peut les retirer.
privacy-policy = -# Politique de confidentialité : <{ $url }>
privacy-kept = Rien n’a été supprimé.

## Descriptions of commands and options: at most 100 characters each.

about-opponent = Ton adversaire ; sans cette option, tout le monde peut accepter
about-hand = Voir ta main et choisir un coup ; personne d’autre ne la voit
about-board = Réafficher la partie de ce salon
about-help = Voir les jeux et lire leurs règles
about-which-game = Quel jeu
about-game = Agir sur la partie de ce salon
about-resign = Abandonner la partie, ou retirer ton défi
about-draw = Proposer la nulle, ou accepter celle de ton adversaire
about-resume = Reprendre une partie en pause
about-export = Recevoir la partie et ses coups, tels que tu les vois, en fichiers texte
about-pace = Le temps pour un tour ; 3 jours, sauf autre choix du serveur
about-level = Jouer tout de suite contre l’ordinateur, à ce niveau
about-thread = Jouer dans un fil à part
about-private = S’entraîner contre l’ordinateur, dans un message que personne d’autre ne voit
about-takeback = Reprendre ton dernier coup, si les autres acceptent ; la partie n’est plus classée
about-hint = Demander conseil à l’ordinateur, si les autres acceptent ; la partie n’est plus classée
about-claim = Réclamer la victoire quand ton adversaire n’a plus de temps
about-close = Clore la partie sans résultat : pour la modération, ou si les deux joueurs sont en retard
about-replay = Publier le film d’une partie terminée, par défaut la dernière de ce salon
about-games = Lister tes parties sur ce serveur, celles qui t’attendent d’abord
about-leaderboard = Afficher les meilleurs joueurs de ce serveur
about-settings = Voir ou changer tes réglages, et ceux du serveur
about-pings = Recevoir une notification quand c’est ton tour
about-dm-reminders = Recevoir aussi les rappels en message privé
about-language = Serveur : la langue des messages publics
about-default-pace = Serveur : le temps pour un tour quand le défi ne le précise pas
about-tidy = Serveur : retirer le plateau précédent après chaque tour
about-confirm = Voir chaque coup avant de le confirmer
about-threads = Serveur : quand une partie a son propre fil
about-keep-boards = Serveur : garder les images des tours précédents
about-results = Serveur : un salon qui reçoit tous les résultats ; le même une seconde fois pour arrêter
about-privacy = Voir ou supprimer ce que le bot conserve sur toi
about-privacy-export = Recevoir dans un fichier tout ce que le bot conserve sur toi
about-privacy-delete = Supprimer, après confirmation, tout ce que le bot conserve sur toi

## A game that the host has taken out

suspension-match-suspended = { $who } Le jeu `{ $game }` n’est pas sur ce bot pour l’instant. La partie est conservée et sa pendule est arrêtée. Elle reprendra au retour du jeu.
suspension-lobby-suspended = { $who } Le jeu `{ $game }` n’est pas sur ce bot pour l’instant. Le défi est conservé jusqu’à son retour.
suspension-match-restored = **{ $game }** est de retour, et cette partie reprend.
suspension-lobby-restored = { $who } **{ $game }** est de retour, et le défi tient toujours.
suspension-match-over = La partie de `{ $game }` de ce salon est terminée.
suspension-lobby-over = Le défi à `{ $game }` a pris fin.
suspension-listed = en attente du retour de son jeu sur ce bot
suspension-refusal = Le jeu `{ $game }` n’est pas sur ce bot pour l’instant. Ses parties et ses défis sont conservés, et reprendront à son retour. Demande à la personne qui héberge le bot. Un modérateur peut libérer le salon avec `/game close`.
