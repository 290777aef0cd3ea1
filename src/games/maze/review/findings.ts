import type { SeenMatch, SeenTurn } from '../../../sdk/index.js';
import { beyond, ENTRANCE, endOf, findAt, isTowards, stepsIn } from '../rules/spots.js';
import { type Direction, type MazeTypes, MONSTER_STRENGTH, type Spot, type View } from '../rules/types.js';
import { doorsThatAre, heroRoom, isExplored } from '../rules/view.js';
import { knownDistances, knownWay, spotsBehind } from './known.js';

export interface SafeDoor {
  readonly room: Spot;
  readonly direction: Direction;
  /** To its room. */
  readonly steps: number;
}

/** A step taken against a warning, while a door that was known to be safe could be reached. */
export interface Warning {
  /** From 1. */
  readonly step: number;
  readonly view: View;
  readonly direction: Direction;
  /** An arrow against the compass, one that follows it, a growl that could kill, or one that could not. */
  readonly kind: 'trap' | 'arrow' | 'deadly' | 'growl';
  /** How many doors could hide the monster. */
  readonly doors: number;
  readonly safe: SafeDoor;
  readonly wentWrong: boolean;
}

export interface Findings {
  /** What the end showed. In a daily maze, `best` is the shortest way through the rooms that were visited. */
  readonly map: View;
  /** Steps through visited rooms, beyond the fewest that would have done. */
  readonly wasted: number;
  readonly mistakes: number;
  readonly bets: number;
  readonly betsLost: number;
  /** The gravest, in the order of the walk. */
  readonly shown: readonly Warning[];
  /** Where the others were passed over. */
  readonly others: readonly Spot[];
}

const SHOWN = 4;

/** The others are fair bets on getting out sooner, however they turn out. */
export const isMistake = ({ kind }: Warning): boolean => kind === 'trap' || kind === 'deadly';

function nearestSafeDoor(view: View, cleared: readonly Spot[]): SafeDoor | undefined {
  for (const [room, steps] of knownDistances(view, endOf(view.path))) {
    const doors = doorsThatAre(room, 'open').filter(
      (door) => !isExplored(view, room, door) && findAt(cleared, beyond(room, door)),
    );
    const direction = doors.find((door) => isTowards(door, view.hint)) ?? doors[0];
    if (direction) return { room: { x: room.x, y: room.y }, direction, steps };
  }
  return undefined;
}

/** `cleared` are the rooms next to one where all was quiet, so far. */
function warningAt({ view, move, after }: SeenTurn<MazeTypes>, cleared: readonly Spot[]): Warning | undefined {
  const { direction } = move;
  const room = heroRoom(view);
  const isArrow = room.doors[direction] === 'oneWay';
  if (isExplored(view, room, direction) || (!isArrow && findAt(cleared, beyond(room, direction)))) return undefined;
  const safe = nearestSafeDoor(view, cleared);
  if (!safe) return undefined;
  const arrow = isTowards(direction, view.hint) ? 'arrow' : 'trap';
  const growl = view.hp <= MONSTER_STRENGTH ? 'deadly' : 'growl';
  const doors = spotsBehind(room).filter((spot) => !findAt(view.rooms, spot) && !findAt(cleared, spot)).length;
  const wentWrong = isArrow ? after.ending === 'trapped' : after.hp < view.hp;
  return { step: view.path.length, view, direction, kind: isArrow ? arrow : growl, doors, safe, wentWrong };
}

/** From each new room to the door of the next, or to where the walk stopped. */
function wastedSteps(turns: readonly SeenTurn<MazeTypes>[]): number {
  let wasted = 0;
  let since = 0;
  for (const [index, { view, after }] of turns.entries()) {
    const isNew = after.rooms.length > view.rooms.length;
    if (!isNew && index < turns.length - 1) continue;
    const known = isNew ? view : after;
    const leg = known.path.slice(since);
    wasted += leg.length - knownWay(known, leg[0] ?? ENTRANCE, endOf(leg)).length;
    since = stepsIn(after.path);
  }
  return wasted;
}

export function study({ turns, last, final }: SeenMatch<MazeTypes>): Findings {
  const cleared: Spot[] = [];
  const warnings = turns.flatMap((turn) => {
    const room = heroRoom(turn.view);
    if (!room.growl) cleared.push(...spotsBehind(room).filter((spot) => !findAt(cleared, spot)));
    return warningAt(turn, cleared) ?? [];
  });
  const gravity = (warning: Warning): number => 2 * Number(isMistake(warning)) + Number(warning.wentWrong);
  const gravest = warnings.toSorted((one, other) => gravity(other) - gravity(one) || other.step - one.step);
  const bets = warnings.filter((warning) => !isMistake(warning));
  const knownBest = !final.best && last.ending === 'escaped';
  return {
    map: knownBest ? { ...final, best: knownWay(last, ENTRANCE, endOf(last.path)) } : final,
    wasted: wastedSteps(turns),
    mistakes: warnings.length - bets.length,
    bets: bets.length,
    betsLost: bets.filter(({ wentWrong }) => wentWrong).length,
    shown: gravest.slice(0, SHOWN).sort((one, other) => one.step - other.step),
    others: gravest.slice(SHOWN).map(({ view }) => endOf(view.path)),
  };
}
