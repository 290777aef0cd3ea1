import { chapter, type Language } from '../../sdk/index.js';
import { turnOf } from './rules/battle.js';
import { isFull, MAX_RESTARTS } from './rules/placing.js';
import type { Fleet, Refusal, View } from './rules/types.js';

const TEXT = chapter(
  {
    place: 'Place your ships with `/battleship place`, or leave them to `/battleship random`.',
    confirmOrClear: 'Confirm your fleet with `/battleship ready`, or start over with `/battleship clear`.',
    confirm: 'Confirm your fleet with `/battleship ready`.',
    waitForFleet: 'Your opponent is still placing their ships. The board will say when the battle begins.',
    waitForShot: 'It is your opponent’s turn to fire.',
    fire: 'It is your turn: use `/battleship fire`.',
  },
  {
    place: 'Place tes navires avec `/battleship place`, ou laisse faire `/battleship random`.',
    confirmOrClear: 'Valide ta flotte avec `/battleship ready`, ou recommence avec `/battleship clear`.',
    confirm: 'Valide ta flotte avec `/battleship ready`.',
    waitForFleet: 'Ton adversaire place encore ses navires. Le plateau annoncera le début de la bataille.',
    waitForShot: 'C’est à ton adversaire de tirer.',
    fire: 'C’est à toi : tire avec `/battleship fire`.',
  },
);

/** Those of a command that does not fit this stage of the game. The others are mended by choosing other squares. */
const WRONG_STAGE: readonly Refusal['why'][] = [
  'still-placing',
  'fleet-fixed',
  'fleet-full',
  'fleet-incomplete',
  'nothing-placed',
  'too-many-restarts',
];

function nextStep(view: View, fleet: Fleet): keyof typeof TEXT.en {
  if (!view.placing) return view.viewer === turnOf(view) ? 'fire' : 'waitForShot';
  if (fleet.ready) return 'waitForFleet';
  if (!isFull(fleet)) return 'place';
  return fleet.restarts < MAX_RESTARTS ? 'confirmOrClear' : 'confirm';
}

export function advice(view: View, { why }: Refusal, language: Language): string | undefined {
  return view.own && WRONG_STAGE.includes(why) ? TEXT[language][nextStep(view, view.own)] : undefined;
}
