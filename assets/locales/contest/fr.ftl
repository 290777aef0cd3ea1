### Un tournoi joué par des programmes. $submit et $starter sont des commandes, et $who est la personne qui l’organise.

variant-standard = Petite carte, { $turns } tours
variant-short = Court : petite carte, { $turns } tours
variant-medium = Carte moyenne, { $turns } tours
variant-full = Grande carte, { $turns } tours
all-pairs = Toutes les paires, en aller-retour

how-to-enter = Envoie un programme avec { $submit }, puis appuie sur **Participer**. { $starter } t’en donne un pour commencer.
collected-long = 📦 { $who }, qui organise, recevra une copie de ton programme à la fin. Personne d’autre ne peut le lire.
collected-short = 📦 { $who } reçoit une copie de chaque programme
not-collected = 🔒 Personne d’autre ne peut lire ton programme, pas même qui organise.
small-print = Tu peux remplacer ton programme jusqu’au début, où il est figé. Le bot joue ensuite toutes les parties.

progress = Parties jouées : { $played } sur { $matches }
filming = Toutes les parties sont jouées. Je filme les deux meilleurs…
cancelled = Il est annulé, sans vainqueur. Parties jouées : { $played } sur { $matches }.
left-out =
    { $count ->
        [one] { $count } membre n’avait pas de programme au début, et ne participe pas.
       *[other] { $count } membres n’avaient pas de programme au début, et ne participent pas.
    }
seeds-secret = Les graines restent secrètes jusqu’à la fin.
seeds =
    { $rounds ->
        [one] Pour rejouer une partie, avec ses deux programmes :
       *[other] Pour rejouer une partie, avec ses deux programmes (pour une autre ronde, remplace `r1` par `r2` à `r{ $rounds }`) :
    }
film-alt = Le film d’une partie entre les deux meilleurs : { $first } marque { $firstScore }, et { $second } marque { $secondScore }.

button-logs = Mes journaux
button-entries = Programmes (organisation)

program-needed = Il te faut d’abord un programme. Envoies-en un avec { $submit }, puis appuie de nouveau sur **Participer**. { $starter } t’en donne un pour commencer.
joined = ✅ Tu participes. C’est le dernier programme envoyé avec { $submit } avant le début qui jouera.
no-format = Dans un concours, toutes les paires jouent en aller-retour : enlève `format`.
no-pace = Les programmes jouent tout seuls : enlève `pace`. `variant` fixe la carte et le nombre de tours, et `starts` la fin des inscriptions.
no-thread = Un concours appartient à un salon : crée-le là, et non dans un fil.
cannot-post = Un concours publie ici de lui-même. Il faut pour cela que mon bot soit sur le serveur, et puisse envoyer des messages dans ce salon.
exported = Voici le concours, pour un tableur.
your-logs = Voici tes journaux de toutes les parties, et ton programme tel qu’il a été figé.
no-logs = Tu n’avais pas de programme dans ce concours : tu n’as donc pas de journal.
expired = Les journaux et les programmes d’un concours sont gardés { $days } jours, et ceux-ci ne sont plus là.
entries = Voici les programmes, tels qu’ils ont été figés. Leurs noms sont ceux des commandes de `matches.csv`.
no-entries = Il ne reste aucun programme. Ils sont gardés { $days } jours, et qui se retire reprend le sien.
organiser-only = Seule la personne qui a créé ce concours reçoit les programmes.

log-heading = Ronde { $round } : { $first } contre { $second }
log-cut = […] Le milieu de ce journal est omis.
note-unplayed = pas jouée
note-forfeit = forfait
note-failed = n’a pas pu être jouée
note-stopped = un programme a manqué de temps, donc le résultat peut changer en rejouant
note-draw = nulle
csv-round = Ronde
csv-first = Premier
csv-second = Second
csv-first-score = Score du premier
csv-second-score = Score du second
csv-winner = Vainqueur
csv-note = Remarque
csv-seed = Graine
csv-command = Commande
