import { chapter } from '../../../sdk/index.js';

export const helpText = chapter(
  `**Demolish towers, build taller ones, score the most points.**
You have 4 pieces and 5 secret cards. A card moves a piece exactly that far: ⬇️ S3 is 3 squares south. A piece never jumps over anything. From your reserve it enters by any column: A from the top with a ⬇️ card, B from the bottom with a ⬆️ card.

**On your turn, do one thing**
💥 **Demolish**: land on a tower as tall as the phase number, and pay a second card with that number. You get a point and a block for each level. Not while you hold 7 blocks or more.
🏗️ **Build**: turn one of your pieces into a tower one level above the phase number. It costs that many blocks and a card with that number, and scores a point a level. The piece returns to your reserve.
🥊 **Knock off**: land on an opposing piece to send it home, for 1 point.
📥 **Add** a piece, or 👣 **move** one, to an empty square.
🔄 **Exchange** all 5 cards.
You then draw back to 5.

**Three phases**
Towers of 1 fall in phase 1, towers of 2 in phase 2, towers of 3 in phase 3. A phase ends when at most one of its towers is left. The game ends with the last phase, or after 100 turns in a row with no tower built or demolished.

Start with \`/blox challenge\`, then tap **Play** and pick a move. \`/blox pause\` keeps the game for later.`,
  `**Démolis des tours, bâtis-en de plus hautes, marque le plus de points.**
Tu as 4 pions et 5 cartes secrètes. Une carte déplace un pion d’un nombre exact de cases : ⬇️ S3, c’est 3 cases vers le sud (W, c’est l’ouest). Un pion ne saute jamais rien. Depuis ta réserve, il entre par la colonne de ton choix : A par le haut avec une carte ⬇️, B par le bas avec une carte ⬆️.

**À ton tour, une seule action**
💥 **Démolir** : arrive sur une tour dont la hauteur est le numéro de la phase, et paie une seconde carte de ce chiffre. Tu gagnes un point et un bloc par étage. Interdit avec 7 blocs ou plus.
🏗️ **Bâtir** : remplace un de tes pions par une tour d’un étage de plus que le numéro de la phase. Elle coûte autant de blocs et une carte de ce chiffre, et rapporte un point par étage. Le pion retourne dans ta réserve.
🥊 **Éjecter** : arrive sur un pion adverse pour le renvoyer chez lui, et marque 1 point.
📥 **Faire entrer** un pion, ou en 👣 **déplacer** un, sur une case vide.
🔄 **Échanger** tes 5 cartes.
Tu complètes ensuite ta main à 5 cartes.

**Trois phases**
Les tours de 1 tombent en phase 1, celles de 2 en phase 2, celles de 3 en phase 3. Une phase s’achève quand il reste au plus une de ses tours. La partie finit avec la dernière phase, ou après 100 coups de suite sans tour bâtie ni démolie.

Lance \`/blox challenge\`, puis touche **Jouer** et choisis un coup. \`/blox pause\` garde la partie pour plus tard.`,
);
