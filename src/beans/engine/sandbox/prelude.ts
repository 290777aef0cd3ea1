import { MAX_LOG_LINE_LENGTH, MESSAGE_BYTES } from '../constants.js';

/** What the prelude may ask of the host. Those from LISTEN_PUBLIC on carry text. */
export enum Call {
  CUBE,
  WATER,
  BREED_AT,
  ID,
  CULTURE,
  POSITION,
  BEANS,
  SEEDS,
  STAMINA,
  SPHERES,
  MAP_SIZE,
  TURN,
  BREED,
  SUCCESS,
  LAST_FAILURE,
  RANDOM,
  MOVE,
  GIVE,
  PLANT,
  HARVEST,
  LISTEN_PUBLIC,
  LISTEN_PRIVATE,
  SEND,
  LOG,
  CONSOLE,
  NAME,
  THROWN,
  MISSING,
}

/** Written out for each order, which saves the two steps of set-up that `lastFailure` takes. */
const aim = (name: string, call: Call, usual?: number): string => `(x, y, z, n = ${usual}) => {
  const numbers = typeof x === 'number' && typeof y === 'number' && typeof z === 'number' && typeof n === 'number';
  if (!numbers || host(${call}, x, y, z, n) === ${REFUSED}) {
    refuse('${name}(x, y, z, n)', 'four whole numbers, with n at least 0', x, y, z, n);
  }
}`;

/** What the host may ask of the prelude. */
export enum Entry {
  REPORT,
  NAME,
  INIT,
  PLAY,
}

/** The host's answers for a cell out of sight, and for numbers that the call cannot take. */
export const UNSEEN = -2;
export const REFUSED = -3;
/** In the order of `Cube`. */
const CUBE_NAMES = ['empty', 'rock', 'sand', 'cotton', 'well', 'sphere'] as const;
export const PROGRAM_FILE = 'program.js';
/** Each with the method that it stands for, if that is another. */
const CONSOLE_METHODS = [
  ['table'],
  ['dir'],
  ['count'],
  ['countReset'],
  ['group'],
  ['groupCollapsed', 'group'],
  ['groupEnd'],
  ['timeEnd'],
  ['timeLog', 'timeEnd'],
];

/**
 * Runs in each sphere before its program: it takes the host's one function, defines the API and returns the entry point.
 * Only numbers and short strings cross, so a program's getters and proxies run in here, under its budget.
 * One more call or branch, in its set-up or in an existing call, would change scores: see test/beans/costs.long.test.ts.
 */
export const PRELUDE = `(host) => {
  'use strict';
  const { String, TypeError, Error, Promise } = globalThis;
  const { parse, stringify } = JSON;
  const { isArray } = Array;
  const { isView } = ArrayBuffer;
  const slice = Function.prototype.call.bind(String.prototype.slice);
  const CUBES = ${JSON.stringify(CUBE_NAMES)};

  const short = (text) => slice(text, 0, ${MAX_LOG_LINE_LENGTH + 1});
  const kind = (value) =>
    typeof value === 'number' || value === undefined || value === null ? String(value)
    : isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : 'a ' + typeof value;
  const refuse = (call, expected, ...values) => {
    throw new TypeError(call + ' expects ' + expected + ', but got ' + values.map(kind).join(', '));
  };
  const look = (name, call, names) => (x, y, z) => {
    const value = typeof x === 'number' && typeof y === 'number' && typeof z === 'number' ? host(call, x, y, z) : ${REFUSED};
    if (value > ${UNSEEN}) return names ? names[value] : value;
    return value === ${UNSEEN} ? null : refuse(name + '(x, y, z)', 'three whole numbers', x, y, z);
  };
  const triple = (packed) => [packed & 255, (packed >> 8) & 255, packed >> 16];
  const show = (value) => {
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return String(stringify(value));
    } catch {
      return String(value);
    }
  };
  const log = (...values) => {
    let text = '';
    for (let index = 0; index < values.length; index++) text += (index ? ' ' : '') + short(show(values[index]));
    host(${Call.LOG}, short(text), values);
  };
  const print = (method, values) => void host(${Call.CONSOLE}, method, values);
  const nothing = () => {};
  const report = (thrown) => {
    let text = 'A value that cannot be shown was thrown';
    let stack = '';
    try {
      text = show(thrown);
      stack = String(thrown.stack);
    } catch {}
    host(${Call.THROWN}, short(text), short(stack));
  };

  // Inherited, so that a program's own var lastFailure still starts undefined.
  const lastFailure = () => host(${Call.LAST_FAILURE}) ?? null;
  Object.setPrototypeOf(globalThis, Object.create(Object.prototype, { lastFailure: { value: lastFailure, writable: true } }));
  Math.random = () => host(${Call.RANDOM});
  Object.assign(globalThis, {
    getCubeAtPos: look('getCubeAtPos', ${Call.CUBE}, CUBES),
    getWaterAtPos: look('getWaterAtPos', ${Call.WATER}),
    getBreedAtPos: look('getBreedAtPos', ${Call.BREED_AT}),
    getIdAtPos: look('getIdAtPos', ${Call.ID}),
    getCultureAtPos: look('getCultureAtPos', ${Call.CULTURE}),
    getPos: () => triple(host(${Call.POSITION})),
    getNbBean: () => host(${Call.BEANS}),
    getNbSeed: () => host(${Call.SEEDS}),
    getStamina: () => host(${Call.STAMINA}),
    getNbSphere: () => host(${Call.SPHERES}),
    getMapSize: () => triple(host(${Call.MAP_SIZE})),
    getTurn: () => host(${Call.TURN}),
    getBreed: () => host(${Call.BREED}),
    success: () => host(${Call.SUCCESS}) === 1,
    move: ${aim('move', Call.MOVE, 0)},
    give: ${aim('give', Call.GIVE)},
    plant: () => void host(${Call.PLANT}),
    harvest: () => void host(${Call.HARVEST}),
    send: (bytes) => {
      const expected = 'an array of up to ${MESSAGE_BYTES} whole numbers from 0 to 255';
      const length = isArray(bytes) || isView(bytes) ? bytes.length : undefined;
      if (typeof length !== 'number') refuse('send(bytes)', expected, bytes);
      if (length > ${MESSAGE_BYTES}) throw new TypeError('send(bytes) expects ' + expected + ', but got ' + length + ' of them');
      let text = '';
      for (let index = 0; index < length; index++) {
        const byte = bytes[index];
        if (typeof byte !== 'number' || (byte & 255) !== byte) refuse('send(bytes)', expected, byte);
        text += index ? ',' + byte : byte;
      }
      host(${Call.SEND}, text);
    },
    listenPublic: () => parse(host(${Call.LISTEN_PUBLIC}) ?? 'null'),
    listenPrivate: () => parse(host(${Call.LISTEN_PRIVATE}) ?? 'null'),
    log,
    console: {
      __proto__: {
        ${CONSOLE_METHODS.map(([name, method = name]) => `${name}: (...values) => print('${method}', values),`).join('')}
        assert: (holds, ...values) => (holds ? undefined : print('assert', values)),
        trace: (...values) => print('trace', [new Error().stack, ...values]),
        dirxml: log, time: nothing, timeStamp: nothing, clear: nothing, profile: nothing, profileEnd: nothing,
      },
      log, info: log, warn: log, error: log, debug: log,
    },
  });

  const missing = (name) => host(${Call.MISSING}, name);
  return (entry, thrown) => {
    let result;
    if (entry === ${Entry.PLAY}) result = typeof playTurn === 'function' ? playTurn() : missing('playTurn');
    else if (entry === ${Entry.INIT}) {
      if (typeof playTurn !== 'function') missing('playTurn');
      else result = typeof initGame === 'function' ? initGame() : missing('initGame');
    } else if (entry === ${Entry.REPORT}) report(thrown);
    else if (typeof getClientName !== 'function') missing('getClientName');
    else host(${Call.NAME}, short(String(getClientName() ?? '')));
    if (result instanceof Promise) return result.then(undefined, report);
  };
}`;
