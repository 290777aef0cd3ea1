import { type ControlRow, capitalised, explain, type Language, type Scene, type Words } from '../../sdk/index.js';
import { diagram } from './diagram.js';
import { go } from './rules/index.js';
import { bearingOf, endOf, stepsIn } from './rules/spots.js';
import type { Direction, Door, MazeTypes, Move, Options, Spot, View } from './rules/types.js';
import { doorsThatAre, heroRoom, isExplored } from './rules/view.js';
import { compassText } from './text/compass.js';
import { helpText } from './text/help.js';
import { refusalText } from './text/refusals.js';
import { storyText } from './text/story.js';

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
  return daily ? storyText[language].dailyTitle : storyText[language].sizes[size];
}

/** `mark` is Markdown's bold, or nothing in a plain text. */
function story({ last, ending, path, best }: View, { language, names }: Scene, mark: string): string {
  const text = storyText[language];
  const name = `${mark}${names[0] ?? text.hero}${mark}`;
  if (!last) return text.enters(name);
  const perfect = ending === 'escaped' && best?.length === path.length;
  return joined(
    ' ',
    text.goes(name, last.direction),
    last.lockedBehind && text.lockedBehind,
    last.fought && (!ending || ending === 'exhausted') && text.fought,
    ending && text.endings[ending],
    best && (perfect ? text.perfect : text.best(stepsIn(best))),
  );
}

function doorList(view: View, door: Door, language: Language): Part {
  const names = doorsThatAre(heroRoom(view), door).map(compassText[language].name);
  return names.length > 0 && `${storyText[language].doors[door]} ${names.join(', ')}.`;
}

function standing(view: View, { language }: Scene): string {
  const text = storyText[language];
  return `${text.hitPoints(view.hp)} · ${text.steps(stepsIn(view.path))}`;
}

/** The senses are here and not in `lastMove`, because the first message has no last move. */
function score(view: View, scene: Scene): string {
  const { language } = scene;
  const text = storyText[language];
  const numbers = `❤️ ${standing(view, scene)}`;
  if (isOver(view, scene) || !view.hint) return numbers;
  const oneWay = doorList(view, 'oneWay', language);
  return joined(
    '\n',
    `🧭 ${text.hint(view.hint, '**')} ${numbers}`,
    joined(' ', heroRoom(view).growl ? `👹 **${text.growl}**` : `👂 ${text.quiet}`, oneWay && `⚠️ ${oneWay}`),
  );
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
  const text = storyText[language];
  const legs = [
    ...(y === 0 ? [] : [text.leg(Math.abs(y), y < 0 ? 'north' : 'south')]),
    ...(x === 0 ? [] : [text.leg(Math.abs(x), x < 0 ? 'west' : 'east')]),
  ];
  return text.position(legs.length === 0 ? text.atEntrance : text.fromEntrance(legs));
}

function whatIsNear(view: View, scene: Scene): string {
  const { language } = scene;
  const text = storyText[language];
  if (isOver(view, scene)) return '';
  return joined(
    ' ',
    view.hint && text.hint(view.hint, ''),
    heroRoom(view).growl ? text.growl : text.quiet,
    ...(['open', 'oneWay', 'locked'] as const).map((door) => doorList(view, door, language)),
  );
}

function altText(view: View, scene: Scene): string {
  const { language } = scene;
  const text = storyText[language];
  return joined(
    ' ',
    `${kindOf(view.options, language)}.`,
    story(view, scene, ''),
    `${standing(view, scene)}.`,
    whereabouts(endOf(view.path), language),
    whatIsNear(view, scene),
    (view.best ? text.wholeMaze : text.visited)(view.rooms.length),
  );
}

function keyedDiagram(view: View, language: Language): string {
  return `${diagram(view)}\n\n${storyText[language][view.best ? 'finalKey' : 'key']}`;
}

function directions(path: readonly Spot[], language: Language): string {
  const bearings = path.flatMap((spot, step) => bearingOf(path[step - 1] ?? spot, spot) ?? []);
  return bearings.map((bearing) => compassText[language].name(bearing).charAt(0).toUpperCase()).join(' ');
}

function exported(view: View, scene: Scene): string {
  const { language } = scene;
  const text = storyText[language];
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
    view.last && `${text.path} ${directions(view.path, language)}`,
    view.best && `${text.bestPath} ${directions(view.best, language)}`,
  )}\n`;
}

function move(view: View, { direction }: Move, language: Language): string {
  const text = storyText[language];
  const room = heroRoom(view);
  const known = isExplored(view, room, direction);
  return joined(
    ', ',
    known ? text.leads.known : text.leads.unknown,
    room.doors[direction] === 'oneWay' && text.locksBehind,
    room.growl && !known && text.mayFight,
  );
}

/** One row whose labels never change, so that no button moves under a tapping thumb. */
function controls(view: View, { language, outcome }: Scene): ControlRow<Move>[] {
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

export const words: Words<MazeTypes> = {
  title: (language) => storyText[language].title,
  help: (language) => helpText[language],
  terms: (options, language) => [kindOf(options, language), storyText[language].hitPoints(options.hp)],
  lastMove: (view, scene) => story(view, scene, '**'),
  score,
  hand,
  altText,
  textBoard: (view, { language }) => `\`\`\`\n${keyedDiagram(view, language)}\n\`\`\``,
  exported,
  move,
  refusal: (refusal, language) => explain(refusal, refusalText[language]),
  controls,
};
