import { chapter } from '../../../sdk/index.js';

const english = (noun: string) => (count: number) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const french = (noun: string) => (count: number) => `${count} ${noun}${count > 1 ? 's' : ''}`;

export const units = chapter(
  {
    points: english('point'),
    blocks: english('block'),
    pieces: english('piece'),
    squares: english('square'),
    turns: english('turn'),
    toward: { N: 'north', S: 'south', E: 'east', W: 'west' },
  },
  {
    points: french('point'),
    blocks: french('bloc'),
    pieces: french('pion'),
    squares: french('case'),
    turns: french('coup'),
    toward: { N: 'vers le nord', S: 'vers le sud', E: 'vers l’est', W: 'vers l’ouest' },
  },
);
