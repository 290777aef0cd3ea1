import { program } from './sandbox-programs.js';

// These are measured as they stand: a change to their text needs new figures from the released commit.

/** One step a line, so the line where the budget ends moves if anything before it took one step more or fewer. */
const RULER = `for (let lap = 0; ; lap++) { if (lap % 100 === 0) log(lap);\n${'step();\n'.repeat(96)}}`;
const measured = (turn, { top = '', init = '' } = {}) =>
  program(`if (getTurn() < 2) { ${turn} } else ${RULER}`, { top: `function step() {} ${top}`, init });

const OBJECTS = `const loop = { get a() { step(); return 1; } }; loop.self = loop;
  log(loop, new Map([[1, 2]]), { toJSON: () => [1] }); console.log('%s', [1, [2]], 3n, new Error('e')); console.warn();`;
const CALLS = `const [x, y, z] = getPos(); getCubeAtPos(x, y, z); getWaterAtPos(x, y, 99); getBreedAtPos(x, y, z);
  getIdAtPos(x, y, z); getCultureAtPos(x, y, z); getNbBean(); getNbSeed(); getStamina(); getNbSphere(); getMapSize();
  getBreed(); success(); Math.random(); plant(); harvest(); give(x, y, z, 1); move(x, y, z, 0); send([1, 2]);
  listenPublic(); listenPrivate();`;

export const COST_PROGRAMS = {
  start: measured(''),
  calls: measured(`for (let i = 0; i < 101; i++) { ${CALLS} }`),
  logs: measured(`for (let i = 0; i < 3; i++) { ${OBJECTS} }`, { init: OBJECTS }),
  errors: measured("Object.keys(console).forEach(step); if (typeof print === 'undefined') readline();"),
  promises: `${measured('return (async () => { await 0; move(); })();')}`,
  flood: program(`for (let i = 0; i < 1500; i++) { ${OBJECTS} }`, { top: 'function step() {}' }),
};

/** Each sphere holds this many blocks of 1000 bytes, and then logs. */
export const hoarder = (blocks) =>
  program("console.log(new Map([[1, { a: [2] }]]), { b: 'c' })", {
    top: `let held = null; for (let i = 0; i < ${blocks}; i++) held = [held, new ArrayBuffer(1000)];`,
  });
