import type { ControlRow, Scene } from '../../sdk/contract.js';
import { capitalised } from '../../sdk/wording.js';
import { go } from './rules.js';
import { compassText } from './text/compass.js';
import type { Direction, Move, View } from './types.js';
import { heroRoom } from './view.js';

const ORDER: readonly Direction[] = ['west', 'north', 'south', 'east'];
const ARROWS: Readonly<Record<Direction, string>> = { north: '⬆️', south: '⬇️', east: '➡️', west: '⬅️' };

/** One row whose labels never change, so that no button moves under a tapping thumb. */
export function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  if (view.viewer === 'spectator' || view.ending || outcome) return [];
  const { doors } = heroRoom(view);
  const styles = { open: 'main', oneWay: 'danger', locked: 'plain' } as const;
  const buttons = ORDER.map((direction) => ({
    tap: { move: go(direction) },
    label: capitalised(compassText[language].name(direction)).charAt(0),
    emoji: ARROWS[direction],
    style: styles[doors[direction]],
    disabled: doors[direction] === 'locked',
  }));
  return [{ buttons }];
}
