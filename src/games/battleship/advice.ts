import type { Language } from '../../sdk/index.js';
import { turnOf } from './rules/battle.js';
import { isFull, MAX_RESTARTS } from './rules/placing.js';
import type { Fleet, Refusal, View } from './rules/types.js';
import { text } from './text.js';

/** Those of a command that does not fit this stage of the game. The others are mended by choosing other squares. */
const WRONG_STAGE: readonly Refusal['why'][] = [
  'still-placing',
  'fleet-fixed',
  'fleet-full',
  'fleet-incomplete',
  'nothing-placed',
  'too-many-restarts',
];

function nextStep(view: View, fleet: Fleet): string {
  if (!view.placing) return view.viewer === turnOf(view) ? 'fire' : 'wait-for-shot';
  if (fleet.ready) return 'wait-for-fleet';
  if (!isFull(fleet)) return 'place';
  return fleet.restarts < MAX_RESTARTS ? 'confirm-or-clear' : 'confirm';
}

export function advice(view: View, { why }: Refusal, language: Language): string | undefined {
  return view.own && WRONG_STAGE.includes(why) ? text(language, `advice-${nextStep(view, view.own)}`) : undefined;
}
