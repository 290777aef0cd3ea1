/**
 * What a player may type for a direction, once made `plain`: the English initial first, and the emoji's arrow last.
 * Up, down and the rest have no initials: `d` would be "down" to some and "droite" to others.
 */
export const SPELLINGS: Readonly<Record<'north' | 'south' | 'east' | 'west', readonly string[]>> = {
  north: ['n', 'north', 'nord', 'up', 'haut', '↑', '⬆'],
  south: ['s', 'south', 'sud', 'down', 'bas', '↓', '⬇'],
  east: ['e', 'east', 'est', 'right', 'droite', '→', '➡'],
  west: ['w', 'o', 'west', 'ouest', 'left', 'gauche', '←', '⬅'],
};
