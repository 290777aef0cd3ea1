// The calls of a Beans program. Keep this file beside yours, and begin yours with
//   /// <reference path="beans.d.ts" />
// so that your editor completes them.
//
// A program defines three functions, and each sphere runs its own copy of it:
//   getClientName()  gives the name of your people
//   initGame()       runs once, just before the first turn
//   playTurn()       runs on every turn; the last order that it gives is the sphere's action

/** Whole numbers from 0. `z` is the height. */
type BeansPosition = [x: number, y: number, z: number];

type BeansCube = 'empty' | 'rock' | 'sand' | 'cotton' | 'well' | 'sphere';

/** Why an order failed. */
type BeansFailure =
  | 'blocked' // Under a cube or a descending sphere
  | 'captive' // Carried by another sphere
  | 'exhausted' // Not enough energy
  | 'not-adjacent' // The cell is not a neighbour
  | 'outside' // It would leave the world
  | 'occupied' // A cube was in the way
  | 'collision' // Another sphere wanted the cell
  | 'short-load' // Fewer cubes lifted than asked
  | 'no-plant' // No plant below
  | 'not-ripe' // The plant is not ripe
  | 'full' // No room for another bean
  | 'interrupted' // A rival was next to it
  | 'no-cotton' // No cotton below
  | 'already-planted' // The cotton already has a plant
  | 'no-seed' // No seed and no bean
  | 'no-receiver' // No sphere or well in that cell
  | 'too-few-beans' // Fewer beans than it offered
  | 'receiver-full'; // The receiver had too little room

interface BeansPublicMessage {
  event: 'blocked' | 'captive' | 'harvest-interrupted' | 'well-claimed';
  /** The people of the sphere concerned. */
  people: number;
  /** That sphere's id within its people. */
  id: number;
  pos: BeansPosition;
}

/** What fills a cell, or `null` if the sphere cannot see it. Sight reaches 7 cells along each axis. */
declare function getCubeAtPos(x: number, y: number, z: number): BeansCube | null;

/** The water in a cell, from 0 to 84, or `null` if unseen. A plant grows while its cell holds from 5 to 83. */
declare function getWaterAtPos(x: number, y: number, z: number): number | null;

/** The people of the sphere, plant or well in a cell; -1 if it is wild, unowned or absent; `null` if unseen. */
declare function getBreedAtPos(x: number, y: number, z: number): number | null;

/** The id, within its people, of the sphere in a cell; -1 if there is none; `null` if unseen. */
declare function getIdAtPos(x: number, y: number, z: number): number | null;

/** The steps that a cell's plant needs to ripen: 0 when ripe, -1 if there is no plant, `null` if unseen. */
declare function getCultureAtPos(x: number, y: number, z: number): number | null;

/** Where this sphere is. `getIdAtPos(...getPos())` is its id. */
declare function getPos(): BeansPosition;

/** The beans that this sphere carries, from 0 to 10. */
declare function getNbBean(): number;

/** The seeds that this sphere carries, from 0 to 2. */
declare function getNbSeed(): number;

/** This sphere's energy, from 0 to 64. Ending a turn at rest on the ground fills it. */
declare function getStamina(): number;

/** How many spheres each people has. */
declare function getNbSphere(): number;

/** How many cells the world has along each axis. */
declare function getMapSize(): BeansPosition;

/** The turn being played, from 0. */
declare function getTurn(): number;

/** The number of this sphere's people, from 0. */
declare function getBreed(): number;

/**
 * Order: go to one of the six adjacent cells, carrying up to `n` (0 to 4) of the cubes directly below.
 * Any other target means staying in place with that load.
 * Flying level or staying costs 1, 2, 4, 8 or 16 energy with 0 to 4 cubes; up costs double, and down is free.
 */
declare function move(x: number, y: number, z: number, n: number): void;

/** Order: sow a seed in the empty cotton directly below. With no seed in hand, one bean first becomes three seeds. */
declare function plant(): void;

/**
 * Order: pick the ripe plant directly below. Repeat it 2 turns in a row for your people's plant, 4 for a wild one
 * and 8 for another people's. A rival sphere in an adjacent cell makes it start again.
 */
declare function harvest(): void;

/** Order: hand up to `n` beans to the adjacent sphere or well cube. A well's first bean claims it for good. */
declare function give(x: number, y: number, z: number, n: number): void;

/** Order: send up to 42 integers from 0 to 255 to your people, who can hear them on the next turn only. */
declare function send(bytes: number[]): void;

/** The next of this turn's public messages, or `null` when none is left. */
declare function listenPublic(): BeansPublicMessage | null;

/** The next message that your people sent last turn, or `null` when none is left. */
declare function listenPrivate(): number[] | null;

/** Whether last turn's action went exactly as ordered. Lifting 2 cubes after asking for 3 is a failure. */
declare function success(): boolean;

/** Why last turn's action did not go exactly as ordered, or `null` when `success()` is true. */
declare function lastFailure(): BeansFailure | null;

/** Adds a line to your people's log, which is capped and which only you receive. It is not an order. */
declare function log(...values: unknown[]): void;

/** Writes to the same log, and shows values as Node does. The clock stands still, so timers measure nothing. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  trace(...values: unknown[]): void;
  group(...values: unknown[]): void;
  groupCollapsed(...values: unknown[]): void;
  groupEnd(): void;
  assert(condition?: unknown, ...values: unknown[]): void;
  dir(value?: unknown, options?: { depth?: number | null }): void;
  table(rows?: unknown, columns?: readonly string[]): void;
  count(label?: string): void;
  countReset(label?: string): void;
  time(label?: string): void;
  timeLog(label?: string): void;
  timeEnd(label?: string): void;
  clear(): void;
}
declare var console: Console;
