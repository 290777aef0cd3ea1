import { chapter } from '../../../sdk/index.js';
import type { Bearing } from '../rules/types.js';

const FRENCH: Readonly<Record<Bearing, string>> = {
  north: 'nord',
  south: 'sud',
  east: 'est',
  west: 'ouest',
  'north-east': 'nord-est',
  'north-west': 'nord-ouest',
  'south-east': 'sud-est',
  'south-west': 'sud-ouest',
};

const elides = (bearing: Bearing): boolean => bearing === 'east' || bearing === 'west';

export const compassText = chapter(
  {
    name: (bearing: Bearing): string => bearing,
    at: (bearing: Bearing): string => `to the ${bearing}`,
    towards: (bearing: Bearing): string => bearing,
  },
  {
    name: (bearing) => FRENCH[bearing],
    at: (bearing) => `${elides(bearing) ? 'à l’' : 'au '}${FRENCH[bearing]}`,
    towards: (bearing) => `vers ${elides(bearing) ? 'l’' : 'le '}${FRENCH[bearing]}`,
  },
);
