import type { ControlRow, Language, Scene, Words } from '../../sdk/index.js';
import { diagram } from './diagram.js';
import { go } from './rules/index.js';
import { bearingOf, endOf, stepsIn } from './rules/spots.js';
import type { Bearing, Direction, Door, MazeTypes, Move, Options, Refusal, Spot, View } from './rules/types.js';
import { MAX_STEPS, MONSTER_STRENGTH, USUAL_HP } from './rules/types.js';
import { doorsThatAre, heroRoom, isExplored } from './rules/view.js';
import { text } from './text.js';

const ORDER: readonly Direction[] = ['west', 'north', 'south', 'east'];
const ARROWS: Readonly<Record<Direction, string>> = { north: '⬆️', south: '⬇️', east: '➡️', west: '⬅️' };

type Part = string | false | undefined;

function joined(separator: string, ...parts: Part[]): string {
  return parts.filter(Boolean).join(separator);
}

function isOver(view: View, scene: Scene): boolean {
  return Boolean(view.ending ?? scene.outcome);
}

function kindOf({ daily, size }: Options, language: Language): string {
  return daily ? text(language, 'daily-title') : text(language, `size-${size}`);
}

/** `mark` is Markdown's bold, or nothing in a plain text. */
function story({ last, ending, path, best }: View, { language, names }: Scene, mark: string): string {
  const name = `${mark}${names[0] ?? text(language, 'hero')}${mark}`;
  if (!last) return text(language, 'enters', { name });
  const perfect = ending === 'escaped' && best?.length === path.length;
  return joined(
    ' ',
    text(language, 'goes', { name, towards: text(language, `towards-${last.direction}`) }),
    last.lockedBehind && text(language, 'locked-behind'),
    last.fought && (!ending || ending === 'exhausted') && text(language, 'fought', { cost: MONSTER_STRENGTH }),
    ending && text(language, `ending-${ending}`, { steps: MAX_STEPS }),
    best && (perfect ? text(language, 'perfect') : text(language, 'best', { count: stepsIn(best) })),
  );
}

function doorList(view: View, door: Door, language: Language): Part {
  const names = doorsThatAre(heroRoom(view), door).map((direction) => text(language, `bearing-${direction}`));
  return names.length > 0 && text(language, `doors-${door.toLowerCase()}`, { directions: names.join(', ') });
}

function standing(view: View, { language }: Scene): string {
  const steps = text(language, 'steps', { count: stepsIn(view.path) });
  return `${text(language, 'hit-points', { count: view.hp })} · ${steps}`;
}

function hint(bearing: Bearing, language: Language, mark: string): string {
  const at = text(language, `at-${bearing}`);
  return text(language, 'hint', { at: `${mark}${at}${mark}` });
}

/** The senses are here and not in `lastMove`, because the first message has no last move. */
function score(view: View, scene: Scene): string {
  const { language } = scene;
  const numbers = `❤️ ${standing(view, scene)}`;
  if (isOver(view, scene) || !view.hint) return numbers;
  const oneWay = doorList(view, 'oneWay', language);
  const heard = heroRoom(view).growl ? `👹 **${text(language, 'growl')}**` : `👂 ${text(language, 'quiet')}`;
  return joined('\n', `🧭 ${hint(view.hint, language, '**')} ${numbers}`, joined(' ', heard, oneWay && `⚠️ ${oneWay}`));
}

function hand(view: View, scene: Scene): string {
  const doors = (['open', 'locked'] as const).map((door) => doorList(view, door, scene.language));
  return joined(
    '\n',
    story(view, scene, '**'),
    score(view, scene),
    !isOver(view, scene) && joined(' ', '🚪', ...doors),
  );
}

function whereabouts({ x, y }: Spot, language: Language): string {
  const leg = (count: number, direction: Direction): string =>
    text(language, 'leg', { count, at: text(language, `at-${direction}`) });
  const legs = [
    ...(y === 0 ? [] : [leg(Math.abs(y), y < 0 ? 'north' : 'south')]),
    ...(x === 0 ? [] : [leg(Math.abs(x), x < 0 ? 'west' : 'east')]),
  ];
  return legs.length === 0 ? text(language, 'position-entrance') : text(language, 'position', { legs });
}

function whatIsNear(view: View, scene: Scene): string {
  const { language } = scene;
  if (isOver(view, scene)) return '';
  return joined(
    ' ',
    view.hint && hint(view.hint, language, ''),
    text(language, heroRoom(view).growl ? 'growl' : 'quiet'),
    ...(['open', 'oneWay', 'locked'] as const).map((door) => doorList(view, door, language)),
  );
}

function altText(view: View, scene: Scene): string {
  const { language } = scene;
  return joined(
    ' ',
    `${kindOf(view.options, language)}.`,
    story(view, scene, ''),
    `${standing(view, scene)}.`,
    whereabouts(endOf(view.path), language),
    whatIsNear(view, scene),
    text(language, view.best ? 'whole-maze' : 'visited', { count: view.rooms.length }),
  );
}

function keyedDiagram(view: View, language: Language): string {
  return `${diagram(view)}\n\n${text(language, view.best ? 'diagram-final-key' : 'diagram-key')}`;
}

function directions(path: readonly Spot[], language: Language): string {
  const bearings = path.flatMap((spot, step) => bearingOf(path[step - 1] ?? spot, spot) ?? []);
  return bearings.map((bearing) => text(language, `initial-${bearing}`)).join(' ');
}

function exported(view: View, scene: Scene): string {
  const { language } = scene;
  return `${joined(
    '\n\n',
    joined(
      '\n',
      kindOf(view.options, language),
      story(view, scene, ''),
      standing(view, scene),
      whatIsNear(view, scene),
    ),
    keyedDiagram(view, language),
    view.last && text(language, 'path', { initials: directions(view.path, language) }),
    view.best && text(language, 'best-path', { initials: directions(view.best, language) }),
  )}\n`;
}

function move(view: View, { direction }: Move, language: Language): string {
  const room = heroRoom(view);
  const known = isExplored(view, room, direction);
  return joined(
    ', ',
    text(language, known ? 'leads-back' : 'leads-on'),
    room.doors[direction] === 'oneWay' && text(language, 'leads-one-way'),
    room.growl && !known && text(language, 'leads-to-monster'),
  );
}

function preview(view: View, step: Move, { language }: Scene): string {
  const room = heroRoom(view);
  const { direction } = step;
  const mayFight = room.growl && !isExplored(view, room, direction);
  return joined(
    ' ',
    text(language, 'preview', { direction: text(language, `bearing-${direction}`), leads: move(view, step, language) }),
    mayFight && view.hp <= MONSTER_STRENGTH && `⚠️ ${text(language, 'preview-fatal')}`,
    stepsIn(view.path) + 1 === MAX_STEPS && `🏁 ${text(language, 'preview-last-step')}`,
  );
}

/** One row whose labels never change, so that no button moves under a tapping thumb. */
function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
  if (view.viewer === 'spectator' || view.ending || outcome) return [];
  const { doors } = heroRoom(view);
  const styles = { open: 'main', oneWay: 'danger', locked: 'plain' } as const;
  const buttons = ORDER.map((direction) => ({
    tap: { move: go(direction) },
    label: text(language, `initial-${direction}`),
    emoji: ARROWS[direction],
    style: styles[doors[direction]],
    disabled: doors[direction] === 'locked',
  }));
  return [{ buttons }];
}

function refusalText(refusal: Refusal, language: Language): string {
  if (refusal.why !== 'locked') return text(language, `refusal-${refusal.why}`);
  return text(language, 'refusal-locked', {
    direction: text(language, `bearing-${refusal.direction}`),
    ways: refusal.open.map((direction) => text(language, `towards-${direction}`)),
  });
}

export const words: Words<MazeTypes> = {
  title: (language) => text(language, 'title'),
  help: (language) => text(language, 'help', { steps: MAX_STEPS, cost: MONSTER_STRENGTH, hp: USUAL_HP }),
  summary: (language) => text(language, 'summary'),
  terms: (options, language) => [kindOf(options, language), text(language, 'hit-points', { count: options.hp })],
  lastMove: (view, scene) => story(view, scene, '**'),
  score,
  hand,
  altText,
  textBoard: (view, { language }) => `\`\`\`\n${keyedDiagram(view, language)}\n\`\`\``,
  exported,
  move,
  preview,
  refusal: refusalText,
  controls,
};
