frame = dans { $name }, ligne { $line }
frame-file = hors de toute fonction, ligne { $line }

console-not-shown = (une valeur impossible à afficher)
console-time = { $label } : l’horloge est arrêtée dans Beans, où le travail se compte en pas

habit-input = Il n’y a pas d’entrée à lire avec { $name } : interroge le monde dans playTurn(), avec des appels comme getPos() et getCubeAtPos(x, y, z).
habit-print = { $name } n’existe pas ici : donne tes ordres avec des appels comme move(x, y, z, n), et écris dans ton journal avec console.log().
habit-process = { $name } n’existe pas ici, car ce n’est pas Node : lis le monde avec des appels comme getPos(), écris avec console.log(), et termine un tour en sortant de playTurn().
habit-import = Un programme ne peut pas utiliser { $name } : envoie un seul fichier qui contient tout ton code. Les appels du jeu sont déjà là.
habit-node-modules = Un programme ne peut pas utiliser require, et n’a ni fichiers ni entrée à lire : envoie un seul fichier, et interroge le monde avec des appels comme getPos().
habit-files = { $name } n’existe pas ici, car un programme n’a pas de fichiers : mets tes données dans le programme. Les variables hors des fonctions durent tout le match.
habit-timers = { $name } n’existe pas ici, car un programme ne peut pas attendre : sors de playTurn(), qui est rappelée au tour suivant, et compte les tours avec getTurn().
habit-clock = { $name } n’existe pas ici, et l’horloge est arrêtée : limite une recherche en comptant ses itérations.
habit-network = { $name } n’existe pas ici, car un programme n’a pas de réseau : mets tes données dans le programme. Les sphères se parlent avec send() et listenPrivate().
habit-exports = module.exports n’existe pas ici : retire-le et déclare function playTurn() au premier niveau, ou écris export function playTurn().
habit-browser = { $name } n’existe pas ici, car ce n’est ni un navigateur ni Node : utilise globalThis, ou une variable hors des fonctions.
habit-shared = { $name } n’existe pas ici : chaque sphère exécute sa propre copie du programme, garde ses variables d’un tour à l’autre, et parle avec send() et listenPrivate().
habit-clone = { $name } n’existe pas ici : copie des données simples avec JSON.parse(JSON.stringify(valeur)).
habit-python = { $name } vient de Python : JavaScript a true, false, null, liste.length et for (let i = 0; i < n; i++).
habit-generic = Ce fichier est aussi du JavaScript valide, où <{ $name }> est une comparaison : donne un type à une variable pour qu’il soit lu comme du TypeScript.
habit-namespace = Un namespace TypeScript est omis du programme : déplace son contenu au premier niveau, ou dans un objet.
habit-language = Cela ressemble à du { $name }, et Beans n’exécute que JavaScript et TypeScript : pars du programme de départ.
habit-await = await ne marche que dans une fonction async, et il n’y a rien à attendre : chaque appel du jeu répond aussitôt, alors retire-le.
habit-waiting = Une fonction async en était encore à un await à la fin de son tour. Attendre n’apporte rien : donne un ordre et sors, et playTurn() est rappelée au tour suivant.
habit-quotes = Cette ligne a des guillemets courbes, comme en écrit un traitement de texte : utilise des guillemets droits.
habit-fence = Le fichier a gardé les accents graves d’un bloc de code de discussion : retire ces lignes.
habit-loop = S’il s’agit d’une boucle de jeu sans fin, retire-la : le jeu appelle playTurn() à chaque tour, alors donne un ordre et sors.
habit-nested = { $wanted } est hors de portée du jeu : déclare-la au premier niveau du fichier, hors de toute classe, de tout objet et de toute fonction.
habit-misnamed = Le programme a { $name }() : si c’est la bonne, renomme-la { $wanted }, avec les mêmes majuscules.
