import { chapter } from '../../../sdk/index.js';

export const helpText = chapter(
  `**Sink the five hidden ships before yours are found.**

**Place your fleet**
You both do this at once, in secret. You have a carrier (5 squares), a battleship (4), two cruisers (3) and a destroyer (2). Ships lie across or down. They may touch, but not overlap.
Tap **Play**, then 🎲 for a random fleet, or give each ship’s two ends: \`/battleship place from:C3 to:C7\`. You can start over until you tap **Ready**.

**Take turns firing**
The challenger starts, but a rematch swaps the sides. Tap **Play** and pick a square, or type \`/battleship fire at:B7\`.
🌊 **Miss**: only water.
💥 **Hit**: a ship is there. You get no extra shot.
☠️ **Sunk**: that was the last square of a ship. You learn which ship only if the challenge turned on \`name-sunk\`.

Both fleets are shown at the end. Start with \`/battleship challenge\`, and add a \`level\` to play the computer.`,
  `**Coule les cinq navires cachés avant qu’on trouve les tiens.**

**Place ta flotte**
Vous le faites en même temps, en secret. Tu as un porte-avions (5 cases), un cuirassé (4), deux croiseurs (3) et un torpilleur (2). Un navire se place en ligne ou en colonne. Il peut en toucher un autre, pas le chevaucher.
Touche **Jouer**, puis 🎲 pour une flotte au hasard, ou donne les deux bouts de chaque navire : \`/battleship place from:C3 to:C7\`. Tu peux recommencer tant que tu n’as pas touché **Valider**.

**Tirez chacun à votre tour**
Qui a lancé le défi commence, mais une revanche inverse les rôles. Touche **Jouer** et choisis une case, ou tape \`/battleship fire at:B7\`.
🌊 **À l’eau** : il n’y a rien.
💥 **Touché** : un navire est là. Tu ne rejoues pas.
☠️ **Coulé** : c’était la dernière case d’un navire. Tu ne sais lequel que si le défi a activé \`name-sunk\`.

Les deux flottes sont dévoilées à la fin. Lance \`/battleship challenge\`, et ajoute un \`level\` pour affronter l’ordinateur.`,
);
