import { boundsOf, ENTRANCE, endOf, findAt, isSame, OFFSETS } from './rules/spots.js';
import type { Direction, SeenRoom, View } from './rules/types.js';
import { doorsThatAre, isExplored } from './rules/view.js';

const PASSAGES: Readonly<Record<Direction, string>> = { north: '|', south: '|', east: '-', west: '-' };
const ARROWS: Readonly<Record<Direction, string>> = { north: '^', south: 'v', east: '>', west: '<' };
const CONTENTS = { monster: 'M', slain: 'x', exit: '*', trap: '#' } as const;

function symbolOf(view: View, room: SeenRoom): string {
  if (isSame(room, endOf(view.path))) return '@';
  if (isSame(room, ENTRANCE)) return 'E';
  if (room.holds !== 'nothing') return CONTENTS[room.holds];
  if (view.best) return room.visited ? '.' : ' ';
  return room.growl ? '!' : ' ';
}

/** The map in plain characters, four across and two down for each room. */
export function diagram(view: View): string {
  const { left, top, columns, rows } = boundsOf(view.rooms);
  const lines = Array.from({ length: 2 * rows + 3 }, () => Array<string>(4 * columns + 5).fill(' '));
  for (const room of view.rooms) {
    const write = (across: number, down: number, text: string): void => {
      lines[2 * (room.y - top + 1) + down]?.splice(4 * (room.x - left + 1) + across, text.length, ...text);
    };
    const symbol = symbolOf(view, room);
    write(-1, 0, findAt(view.best ?? [], room) ? `(${symbol})` : `[${symbol}]`);
    for (const direction of doorsThatAre(room, 'open', 'oneWay')) {
      const { x, y } = OFFSETS[direction];
      write(2 * x, y, (room.doors[direction] === 'open' ? PASSAGES : ARROWS)[direction]);
      if (!isExplored(view, room, direction)) write(4 * x, 2 * y, '?');
    }
  }
  const drawn = lines.map((line) => line.join('').trimEnd()).filter((line) => line !== '');
  const margin = Math.min(...drawn.map((line) => line.search(/\S/)));
  return drawn.map((line) => line.slice(margin)).join('\n');
}
