## L’en-tête

format-knockout = Élimination directe
format-round-robin = Toutes rondes
format-swiss = Système suisse
format-contest = Concours
summary = { $format } · { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } · { $stage }
stage-open = à venir
stage-running = ronde { $round } sur { $rounds }
stage-over = terminé
stage-cancelled = annulé
winners = { $count ->
        [one] Vainqueur : { LIST($names) }
       *[other] Vainqueurs : { LIST($names) }
    }
many-winners = { $count } joueurs se partagent la première place

## Un classement

column-player = Joueur
column-points = Pts
column-record = V-N-D
tie-break-buchholz = Buchholz
    .short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-head-to-head = Confrontation directe
    .short = CD
tie-break-wins = Victoires
    .short = V
tie-break-score = Score total
    .short = ST
tie-break-key = { $short } : { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } { $count ->
        [one] pt
       *[other] pts
    } ({ $wins } V, { $draws } N, { $losses } D)
withdrawn = { $name } (abandon)
players-left-out = { $count ->
        [one] { $count } autre joueur n’est pas affiché
       *[other] { $count } autres joueurs ne sont pas affichés
    }
struck-key = Nom barré : abandon

## Un tableau

round = Ronde { $round }
quarter-finals = Quarts
semi-finals = Demi-finales
final = Finale
bye = exempt
part = Section { $part } sur { $parts } du tableau, rondes { $from } à { $to } sur { $rounds }
latest-rounds = Le tableau est affiché à partir de la ronde { $from }
pairing-open = { $first } affronte { $second }
pairing-bye = { $first } passe sans jouer
pairing-won = { $winner } a battu { $loser }
pairing-forfeit = { $winner } a battu { $loser } par forfait
pairing-neither = { $first } et { $second } quittent le tournoi
pairings-left-out = { $count ->
        [one] { $count } autre rencontre n’est pas affichée
       *[other] { $count } autres rencontres ne sont pas affichées
    }

## L’export

csv-place = Place
csv-name = Nom
csv-username = Nom d’utilisateur
csv-seed = Tête de série
csv-entry = Numéro
csv-points = Points
csv-draws = Nuls
csv-losses = Défaites
csv-withdrawn = Abandon
csv-round = Ronde
csv-pairing = Rencontre
csv-first = Joue en premier
csv-second = Joue en second
csv-result = Résultat
csv-winner = Vainqueur
csv-forfeit = Forfait
csv-replays = Parties nulles
csv-yes = oui
result-open = non terminée
result-bye = exempt
result-won = victoire
result-draw = partie nulle
result-neither = double défaite
