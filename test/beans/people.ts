import { generateWorld } from '../../src/beans/engine/nature/generate.js';
import { People } from '../../src/beans/engine/sandbox/people.js';
import { Simulation } from '../../src/beans/engine/spheres/simulation.js';

const world = generateWorld('programs', 50, 2);
const simulation = new Simulation({ ...world, spheres: world.spheres.slice(0, 1) });

/** A people of one sphere, after its start and one turn. */
export async function afterOneTurn(source, language = 'en') {
  const people = new People(simulation, 0, language);
  await people.prepare();
  people.start(source);
  people.play([]);
  return people;
}
