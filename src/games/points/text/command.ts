import { chapter } from '../../../sdk/index.js';

/** At most 100 characters each. */
export const commandText = chapter(
  {
    points: 'Play 1000 points: a card race where you can stop your rival',
    challenge: 'Challenge someone to a race to 1000 points',
    play: 'Play a card: score points, attack, or parry an attack',
    discard: 'Throw a card away, face up; this takes your turn',
    card: 'A card from your hand: 50, 100, an attack (A1 to A3) or a parry (P1 to P3)',
  },
  {
    points: 'Joue aux 1000 points : une course de cartes où tu peux stopper ton adversaire',
    challenge: 'Défie quelqu’un dans une course aux 1000 points',
    play: 'Joue une carte : marque des points, attaque ou pare une attaque',
    discard: 'Défausse une carte, face visible ; cela compte pour ton tour',
    card: 'Une carte de ta main : 50, 100, une attaque (A1 à A3) ou une parade (P1 à P3)',
  },
);
