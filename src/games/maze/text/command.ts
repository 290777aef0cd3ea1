import { chapter } from '../../../sdk/index.js';
import { MAX_HP, MIN_HP, MONSTER_STRENGTH, USUAL_HP } from '../rules/types.js';

export const MAX_NAME_LENGTH = 32;

/** Descriptions for `/maze`, its subcommands and their options: at most 100 characters each. */
export const commandText = chapter(
  {
    maze: 'Find your way out of a maze, past monsters and traps',
    start: 'Enter a new maze, on your own',
    name: `Your hero’s name, up to ${MAX_NAME_LENGTH} characters; yours by default`,
    hp: `Hit points, from ${MIN_HP} to ${MAX_HP} (${USUAL_HP} by default); each monster costs ${MONSTER_STRENGTH}`,
    size: 'How big a maze; medium by default',
    go: 'Go through a door of the room that you are in',
    direction: 'north, south, east or west; n, up and the like work too',
    daily: 'Today’s maze, the same for the whole server: one private attempt, ranked by steps',
  },
  {
    maze: 'Trouve la sortie d’un labyrinthe, entre monstres et pièges',
    start: 'Entre dans un nouveau labyrinthe, en solo',
    name: `Le nom de ton héros, ${MAX_NAME_LENGTH} caractères au plus ; le tien par défaut`,
    hp: `Les points de vie, de ${MIN_HP} à ${MAX_HP} (${USUAL_HP} par défaut) ; chaque monstre en coûte ${MONSTER_STRENGTH}`,
    size: 'La taille du labyrinthe ; moyen par défaut',
    go: 'Franchis une porte de la salle où tu te trouves',
    direction: 'nord, sud, est ou ouest ; n, haut, etc. marchent aussi',
    daily: 'Le labyrinthe du jour, le même pour tout le serveur : un seul essai, privé, classé au nombre de pas',
  },
);
