import { seatStyle } from '../../../drawing/theme.js';
import { HEIGHT, MAX_WATER } from '../../engine/constants.js';
import { sphereIn, wellIn } from '../../engine/spheres/space.js';
import { type Cell, Cube, cellAt, NONE, type World } from '../../engine/world.js';
import { byId, gauge, make } from './dom.js';
import type { Session } from './session.js';

/** In the order of `Cube`. */
const CUBES = ['empty', 'rock', 'sand', 'cotton', 'well', 'sphere'] as const;

/** The chosen column from the top down. Cells that are alike share a row. */
export function showCell(session: Session, world: World): void {
  const { x, y } = session.cell;
  for (const [id, value] of [
    ['x', x],
    ['y', y],
  ] as const) {
    const input = byId<HTMLInputElement>(id);
    if (document.activeElement !== input) input.value = String(value);
  }
  const rows: { top: number; bottom: number; kind: string; cube: string; water: number; plant: string }[] = [];
  for (let z = HEIGHT - 1; z >= 0; z--) {
    const cell = cellAt(world, x, y, z);
    const [cube, water, plant] = [
      cubeText(session, world, cell),
      world.water[cell] ?? 0,
      plantText(session, world, cell),
    ];
    const above = rows.at(-1);
    if (above?.cube === cube && above.water === water && above.plant === plant) above.bottom = z;
    else rows.push({ top: z, bottom: z, kind: CUBES[world.cubes[cell] ?? 0] ?? '', cube, water, plant });
  }
  byId('column').replaceChildren(
    ...rows.map(({ top, bottom, kind, cube, water, plant }) =>
      make(
        'tr',
        '',
        make('td', '', top === bottom ? String(top) : `${bottom}–${top}`),
        make('td', '', make('span', `swatch ${kind}`), cube),
        make('td', '', String(water), gauge(water, MAX_WATER)),
        make('td', '', plant),
      ),
    ),
  );
}

function cubeText(session: Session, world: World, cell: Cell): string {
  const [sphere, well] = [sphereIn(world, cell), wellIn(world, cell)];
  if (sphere) return session.say('sphere-named', { name: `${seatStyle(sphere.people).letter}${sphere.id}` });
  if (well && well.owner !== NONE)
    return session.say('well-of', { letter: seatStyle(well.owner).letter, beans: well.beans });
  return session.say(CUBES[world.cubes[cell] ?? Cube.EMPTY] ?? 'empty');
}

function plantText(session: Session, { growth, sower }: World, cell: Cell): string {
  const [steps, people] = [growth[cell] ?? NONE, sower[cell] ?? NONE];
  if (steps === NONE) return '';
  const whose = people === NONE ? session.say('wild') : session.say('sown-by', { letter: seatStyle(people).letter });
  return `${steps === 0 ? session.say('ripe') : session.say('steps-left', { steps })}, ${whose}`;
}
