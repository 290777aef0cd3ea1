import type { Size } from './contract.js';

export const HEIGHT = 21;
export const SIDES: Readonly<Record<Size, number>> = { small: 50, medium: 88, full: 126 };
export const MIN_PEOPLES = 2;
export const MAX_PEOPLES = 6;
export const SPHERES_PER_PEOPLE = 8;
export const TURNS = 1000;
export const MAX_PROGRAM_BYTES = 256 * 1024;

// Land and water
export const SEA_LEVEL = 6;
export const MAX_WATER = 84;
export const STEPS_TO_RIPEN = 42;
export const COTTON_HOLDS = 63;
export const PLANT_DRINKS = 5;
export const RAINDROP = 21;
export const SEASON_TURNS = 20;
export const ROCK_LAYERS = 2;
export const CELLS_PER_WELL = 25 * 25;
export const MIN_WELLS_PER_PEOPLE = 2;
export const HOME_RANGE = 7;
export const WILD_PERCENT = 35;

// Spheres
export const MAX_ENERGY = 64;
export const MAX_BEANS = 10;
export const MAX_LOAD = 4;
export const MESSAGE_BYTES = 42;
export const SIGHT = 7;
/** The energy for a level move, or for staying, by the number of cubes carried. */
export const LEVEL_MOVE_COSTS: readonly number[] = [1, 2, 4, 8, 16];
export const CLIMB_FACTOR = 2;
/** The energy for any action but a move. */
export const ACTION_COST = 1;
export const HARVEST_TURNS = { own: 2, wild: 4, foreign: 8 } as const;
export const SEEDS_PER_BEAN = 3;

// Programs
/** Steps that a people may take in a turn. A step is a branch or a function call in the interpreter. */
export const TURN_BUDGET = 200_000;
/** Pays for a whole match's overruns, and never refills. */
export const RESERVE = 15_000_000;
/** Steps for a call that leaves the interpreter, and for one that carries a message or a text. */
export const CALL_COST = 8;
export const TEXT_COST = 200;
export const MEMORY_BYTES = 96 * 1024 * 1024;
export const STACK_BYTES = 512 * 1024;
export const MAX_LOG_LINES = 2000;
export const MAX_LOG_LINE_LENGTH = 1000;
export const MAX_LOG_LENGTH = 100_000;
export const MAX_LOGGED_ERRORS = 100;
/** Built-ins take time but no steps, so a people also has a store of time, which each turn tops up. */
export const TIME_LIMITS = { storeMs: 8000, turnMs: 85 };
export const TRIAL_TURNS = 10;
