import { ComponentType } from 'discord.js';
import type { TurnMark } from '../../manager/match/play.js';
import { isPrivate } from '../../manager/match/record.js';
import type { MatchView } from '../../manager/match/view.js';
import type { Game, Scene, Tap } from '../../sdk/contract.js';
import { makeCustomId, parseCount } from './custom-id.js';
import { button, type Row, row } from './message.js';

function makeTap(game: Game, tap: Tap<unknown>): string {
  return 'move' in tap ? `m${game.rules.makeMove(tap.move)}` : `p${tap.page}`;
}

/** The id of a control of this match. A private match is not the channel's, so its controls go through `own`. */
export function idIn(
  match: Pick<MatchView, 'id' | 'day' | 'practice'>,
  name: string,
  ...parts: readonly (string | number)[]
): string {
  const id = makeCustomId(name, match.id, ...parts);
  return isPrivate(match) ? makeCustomId('own', id) : id;
}

function controlId(match: MatchView, last: string | number): string {
  return idIn(match, 'tap', `r${match.revision}`, last);
}

/** For a button that plays a move, in its short form, with no preview. */
export function confirmedId(match: MatchView, move: string): string {
  return idIn(match, 'confirm', `r${match.revision}`, `m${move}`);
}

export function parseTap(text: string): Tap<string> {
  return text.startsWith('p') ? { page: text.slice(1) } : { move: text.slice(1) };
}

/** For a button that plays this move. */
export function moveId(game: Game, match: MatchView, move: unknown): string {
  return controlId(match, makeTap(game, { move }));
}

export function controlRows(game: Game, match: MatchView, scene: Scene): Row[] {
  return rowsOfControls(game, match.view, scene, (last) => controlId(match, last));
}

/** A game's controls as components. A button's id ends with its tap; a menu's taps are its values. */
export function rowsOfControls(
  game: Game,
  view: unknown,
  scene: Scene,
  idOf: (last: string | number) => string,
): Row[] {
  return game.words.controls(view, scene).map((controls, index) => {
    if ('buttons' in controls) {
      return row(
        ...controls.buttons.map(({ tap, label, style, emoji, disabled }) => ({
          ...button(idOf(makeTap(game, tap)), label, style, emoji),
          disabled,
        })),
      );
    }
    const options = controls.menu.map(({ tap, label, description, emoji }) => ({
      value: makeTap(game, tap),
      label,
      description,
      emoji: emoji === undefined ? undefined : { name: emoji },
    }));
    return row({
      type: ComponentType.StringSelect,
      custom_id: idOf(index),
      placeholder: controls.placeholder,
      options,
    });
  });
}

export interface Tapped {
  readonly mark: TurnMark;
  readonly tap: Tap<string>;
}

/** Reads back the arguments of an id made by `controlRows`, with the value chosen if it was a menu. */
export function parseTapped([matchId = '', count = '', last = '']: readonly string[], chosen: string = last): Tapped {
  const tap = parseTap(chosen);
  const made = count.startsWith('r') ? { revision: parseCount(count.slice(1)) } : { played: parseCount(count) };
  return { mark: { matchId, ...made }, tap };
}
