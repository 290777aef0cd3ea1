import { chapter } from '../../../sdk/index.js';

export const helpText = chapter(
  `**Be the first to reach 1000 points, and hold your rival up on the way.**
You have 6 secret cards. Each turn deals you a seventh, and you use one of them.

**On your turn, do one thing**
🚗 **Score** a 50 or a 100, unless you are blocked.
💥 **Attack** to block your rival, unless they are blocked already. You may attack while blocked yourself.
✅ **Parry** to get going again. Only the parry with the attack’s number works.
🗑️ **Discard** any card, face up.

**Attacks and their parries**
🚦 A1 Red light → P1 Green light
🛞 A2 Flat tyre → P2 Spare wheel
⛽ A3 Empty tank → P3 Fuel

There are 73 cards: thirty 50s, sixteen 100s, 3 of each attack and 6 of each parry. They are dealt only once: when there is none left to draw, the higher total wins.

Start with \`/points challenge\`, then tap **Play** and pick a card.`,
  `**Atteins 1000 points en premier, et retarde ton adversaire en chemin.**
Tu as 6 cartes secrètes. À chaque tour, tu en reçois une septième et tu en utilises une.

**À ton tour, une seule action**
🚗 **Marquer** 50 ou 100 points, sauf si tu es à l’arrêt.
💥 **Attaquer** pour arrêter ton adversaire, sauf si c’est déjà fait. Tu peux attaquer même à l’arrêt.
✅ **Parer** pour repartir. Seule la parade qui porte le numéro de l’attaque convient.
🗑️ **Défausser** n’importe quelle carte, face visible.

**Les attaques et leurs parades**
🚦 A1 Feu rouge → P1 Feu vert
🛞 A2 Crevaison → P2 Roue de secours
⛽ A3 Panne sèche → P3 Essence

Il y a 73 cartes : trente 50, seize 100, 3 de chaque attaque et 6 de chaque parade. Elles ne servent qu’une fois : quand il n’y a plus rien à piocher, le plus haut total gagne.

Lance \`/points challenge\`, puis touche **Jouer** et choisis une carte.`,
);
