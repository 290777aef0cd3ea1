### The playground: the page on which Tourelle is tried without Discord.

## The page

playground = Bac à sable
tagline = Tu joues tous les membres. Rien ne quitte cet ordinateur.
language = Langue
members = Membres
channels = Salons
text-channels = Salons textuels
threads = Fils
called = On attend { $name }
your-turn = on t’attend
clock = Avancer l’horloge
leap-minutes = +10 min
leap-day = +1 jour
leap-week = +1 sem.
screen-of = Écran de { $name }
rename = Ton nom
unread = nouveaux messages
messages = Messages
welcome = Bienvenue dans { $channel } !
welcome-help = Tape / pour voir les commandes.
# Between a name and a command: “Ann used /help”.
used = a utilisé
app = APP
edited = (modifié)
thinking = { $name } réfléchit…
only-you = Visible par toi uniquement
dismiss = Masquer le message
unknown = inconnu
spoiler = Texte masqué
choose = Fais un choix
press-hint = Commence ici : appuie sur { $label }
move-hint = Choisis ton coup : chacun est marqué sur l’image
command-box = Tape / pour une commande
send = Envoyer
commands = Commandes
options = Options
optional = facultatif
choose-file = Choisir un fichier…
yes = Vrai
no = Faux
offline = Le bac à sable est arrêté. Relance-le et cette page reprendra.

## Why a command or a tap did not go through

no-answer = L’application ne répond pas. Réessaie.
bad-request = Cette demande est illisible. Recharge la page et réessaie.
gone = Ce message ou ce salon n’existe plus.
changed = Ce message vient de changer. Regarde-le à nouveau.
bad-name = Un nom compte de 1 à 32 caractères.
file-too-big = Un fichier pèse 10 Mio au plus.
unknown-command = Ce n’est pas une commande. Tape / pour les voir toutes.
stray-text = Cette commande n’a pas d’option pour « { $text } ».
name-options = Chaque valeur suit le nom de son option
usage = Chaque valeur suit le nom de son option, comme ceci : { $line }
missing = L’option « { $option } » est obligatoire.
# $allowed is a list of values, or one of the four texts below.
bad-value = L’option « { $option } » attend { $allowed }.
a-file = un fichier : choisis-le dans la liste
a-number = un nombre
# $range is written like (1…6).
a-number-in = un nombre { $range }
at-most = { $length } caractères au plus

## What Discord’s own app would not let a member do

client-hidden-channel = { $name } ne peut pas voir #{ $channel }.
client-archived = Les commandes ne marchent pas dans un fil archivé.
client-locked = Les commandes ne marchent pas dans un fil verrouillé.
client-not-here = /{ $command } n’est pas proposé ici.
client-not-allowed = { $name } n’a pas le droit d’utiliser /{ $command }.
client-message-gone = Ce message n’existe plus.
client-not-offered = « { $menu } » ne propose pas « { $value } ».
client-file-size = « { $option } » attend un fichier de 10 Mio au plus.
client-length = « { $option } » attend de { $least } à { $most } caractères.
