import { chapter } from '../../../sdk/index.js';
import { MAX_STEPS, MONSTER_STRENGTH, USUAL_HP } from '../rules/types.js';

export const helpText = chapter(
  [
    `Lead your hero to the exit, alive, in at most ${MAX_STEPS} steps. Start with \`/maze start\`, then tap the arrows or use \`/maze go\`. The map fills in as you walk.`,
    '',
    '🧭 **The compass** points to the exit as the crow flies. The corridors may not agree.',
    `👹 **Monsters** cost ${MONSTER_STRENGTH} hit points each, and then stay dead. You start with ${USUAL_HP}, so the third is fatal. You hear a growl when one is behind an open door, but not which door.`,
    '🚪 **Doors** are open, locked, or marked with an arrow: those lock behind you. Some are shortcuts. The others lead into a **trap**, which ends the game.',
    '',
    '**Care beats luck**',
    '- There is always a quiet way out, with no growl and no door that locks behind. It is seldom the shortest.',
    '- In a quiet room, no open door has a monster behind it. If you hear a growl, go round, or risk a fight to save steps.',
    '- A shortcut always heads the way the compass points. An arrow that does not is a trap.',
    '',
    'At the end you see the whole maze, with your path and a best one.',
    '`/maze daily` is the same maze for the whole server: one private attempt a day, and the fewest steps rank first. Its map stays secret.',
  ].join('\n'),
  [
    `Mène ton héros à la sortie, vivant, en ${MAX_STEPS} pas au plus. Commence avec \`/maze start\`, puis touche les flèches ou utilise \`/maze go\`. Le plan se dessine au fil de tes pas.`,
    '',
    '🧭 **La boussole** indique la sortie à vol d’oiseau. Les couloirs ne sont pas toujours d’accord.',
    `👹 **Les monstres** coûtent ${MONSTER_STRENGTH} points de vie chacun, et ne reviennent pas. Tu en as ${USUAL_HP} au départ : le troisième monstre est fatal. Tu entends grogner quand l’un d’eux est derrière une porte ouverte, sans savoir laquelle.`,
    '🚪 **Les portes** sont ouvertes, verrouillées, ou marquées d’une flèche : celles-là sont sans retour. Certaines sont des raccourcis. Les autres mènent dans un **piège**, et la partie s’arrête là.',
    '',
    '**La prudence paie**',
    '- Il existe toujours un chemin calme, sans grognement ni porte sans retour. C’est rarement le plus court.',
    '- Dans une salle calme, aucune porte ouverte ne cache de monstre. Si ça grogne, fais le tour, ou risque un combat pour gagner des pas.',
    '- Un raccourci va toujours dans le sens de la boussole. Une flèche qui s’en écarte est un piège.',
    '',
    'À la fin, tu découvres tout le labyrinthe, avec ton trajet et le meilleur chemin.',
    '`/maze daily` est le même labyrinthe pour tout le serveur : un essai privé par jour, classé au nombre de pas. Son plan reste secret.',
  ].join('\n'),
);
