/// <reference path="beans.d.ts" />
// The house program. Each sphere is a farmer with plots of its own: it sows the free cotton that it finds, comes back
// when a plant should be ripe, and in its spare time carries dry cotton to the shore, where it draws on the sea.
//
// A job is a generator, and `yield` ends the turn. A place is a column, numbered y * side + x.

const SIGHT = 7;
const SEA_LEVEL = 6;
const SHORE = SEA_LEVEL + 1; // Cotton any lower drowns. At this height it drinks from sunken cotton below or beside it.
const LOOKOUT = 17;
const STEPS_TO_RIPEN = 42;
const MAX_BEANS = 10;
const UNKNOWN = -1;
const WILD = -1;
const SIDEWAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const LAST_TURN = 999;
const DRY_PACE = 1.5; // Turns a step. Rain alone gives about 2.
const LONGEST_HAUL = 12;

let side, people, home, heights, life;
let x, y, z, turn;
/** This sphere's plots: place -> { sown, due, pace }. */
const plots = new Map();
/** Cotton that looked bare or worth picking: place -> whether it held a ripe plant. */
const leads = new Map();
/** Shallows where cotton could be piled up to the shore's height. */
const shallows = new Set();
/** Wells that are ours or nobody's: place -> the turn before which it is not worth trying. */
const wells = new Map();

function getClientName() {
  return 'House';
}

function initGame() {
  side = getMapSize()[0];
  people = getBreed();
  heights = new Int8Array(side * side).fill(UNKNOWN);
  [x, y, z] = getPos();
  home = here();
  life = live();
}

function playTurn() {
  [x, y, z] = getPos();
  turn = getTurn();
  if (life.next().done) life = live();
}

function* live() {
  yield* survey(here());
  for (;;) {
    const before = turn;
    yield* nextJob();
    if (turn === before) yield;
  }
}

function nextJob() {
  const beans = getNbBean();
  const well = cheapest(wells.keys(), (place) => distance(place) + Math.max(0, wells.get(place) - turn));
  const toWell = well === null ? Infinity : distance(well);
  const closing = LAST_TURN - turn < toWell + 16 && turn <= LAST_TURN;
  if (well !== null && beans > 0) {
    if (closing) return deliver(well, beans);
    if (beans === MAX_BEANS || (beans > 6 && toWell < 3)) return deliver(well, beans - (getNbSeed() > 0 ? 0 : 1));
  }
  if (beans === MAX_BEANS) return explore();

  const plot = cheapest(plots.keys(), (place) => Math.max(0, plots.get(place).due - turn) + distance(place));
  const spare = plot === null ? Infinity : plots.get(plot).due - turn - distance(plot);
  const canSow = isSowingTime() && beans + getNbSeed() > 0;
  const lead = cheapest(leads.keys(), (place) => (canSow || leads.get(place) ? distance(place) : Infinity));
  if (spare <= 2 && (lead === null || distance(plot) <= distance(lead) + 6)) return tend(plot);
  if (lead !== null && distance(lead) < spare + 8) return tend(lead);
  return spare > 12 ? explore() : tend(plot);
}

// Farming

function* tend(place) {
  leads.delete(place);
  const plot = plots.get(place);
  if (!(yield* flyTo(place, 0))) {
    if (plot) plot.due = turn + 10;
    return;
  }
  plots.delete(place);
  if (getCubeAtPos(x, y, z - 1) !== 'cotton') return;
  const steps = getCultureAtPos(x, y, z - 1);
  const ours = getBreedAtPos(x, y, z - 1) === people;
  let pace = plot ? plot.pace : 1.3;
  if (plot && ours && steps > 0) {
    pace = Math.min(2.5, (turn - plot.sown) / Math.max(1, STEPS_TO_RIPEN - steps));
    plots.set(place, { sown: plot.sown, due: turn + steps * pace, pace });
    return;
  }
  // A companion will come back for its plant, but a sphere with nothing to sow has to start somewhere.
  if (steps > 0 || (steps === 0 && ours && !plot && plots.size > 0 && isSowingTime())) return;
  for (let tries = 0; tries < 10 && getCultureAtPos(x, y, z - 1) === 0; tries++) yield harvest();
  if (getCultureAtPos(x, y, z - 1) !== -1 || !isSowingTime()) return;

  const drowned = z - 1 < SHORE;
  if (drowned) return;
  if (pace > DRY_PACE && (yield* irrigate())) return;
  yield* sow(Math.max(1, pace * 0.95));
}

function* sow(pace) {
  if (getNbBean() + getNbSeed() === 0) {
    leads.set(here(), false);
    return;
  }
  yield plant();
  if (success()) plots.set(here(), { sown: turn, due: turn + STEPS_TO_RIPEN * pace, pace });
}

/** Carries the bare cotton below to the shallows. Gives false if it is better left where it is. */
function* irrigate() {
  if (z - 1 === SHORE || LAST_TURN - turn < 250) return false;
  const site = cheapest(shallows, (place) => distance(place) + 6 * (SEA_LEVEL - heights[place]));
  if (site === null || distance(site) > LONGEST_HAUL) return false;
  if (getCubeAtPos(x, y, z - 2) === 'cotton') leads.set(here(), false);
  heights[here()]--;
  yield* flyTo(site, 1);
  noteColumn(x, y, z - 1);
  if (z - 1 >= SHORE) yield* sow(1);
  return true;
}

function* deliver(well, beans) {
  if (!(yield* flyTo(well, 0))) {
    wells.set(well, turn + 15);
    return;
  }
  if (getCubeAtPos(x, y, z - 1) === 'well' && isOpenWell(x, y, z - 1)) yield give(x, y, z - 1, beans);
  else wells.delete(well);
}

function isSowingTime() {
  return LAST_TURN - turn > STEPS_TO_RIPEN + 20 || turn > LAST_TURN;
}

function isOpenWell(atX, atY, atZ) {
  const owner = getBreedAtPos(atX, atY, atZ);
  return owner === WILD || owner === people;
}

// Looking

function* explore() {
  const reach = 8 + Math.min(20, turn / 25);
  const around = (centre) => Math.max(3, Math.min(side - 4, Math.round(centre + (Math.random() * 2 - 1) * reach)));
  yield* survey(around(Math.floor(home / side)) * side + around(home % side));
}

/** The ground hides itself from a low sphere, so this one climbs, and reads a few rows on each of the last turns. */
function* survey(place) {
  for (let tries = 0; tries < 30 && distance(place) > 2; tries++) yield step(place, 0);
  const height = Math.min(LOOKOUT, Math.max(z, SHORE) + 5);
  for (let tries = 0; tries < 10 && z < height; tries++) {
    yield isFree(x, y, z + 1, 0) ? move(x, y, z + 1, 0) : dodge(0);
  }
  for (let row = -SIGHT; row <= SIGHT; row++) {
    noteRow(y + row);
    if (row === -3 || row === 2) yield move(x, y, z + 1, 0);
  }
}

function noteRow(atY) {
  if (atY < 0 || atY >= side) return;
  let guess = z - 4;
  for (let atX = Math.max(0, x - SIGHT); atX <= x + SIGHT && atX < side; atX++) {
    const known = heights[atY * side + atX];
    guess = noteColumn(atX, atY, Math.max(z - SIGHT, known === UNKNOWN ? guess : known));
  }
}

/** Finds the top of a column from a guess at its height, notes what it offers, and gives the height. */
function noteColumn(atX, atY, guess) {
  let top = guess;
  let cube = getCubeAtPos(atX, atY, top);
  if (cube === 'empty') {
    while (cube === 'empty') cube = getCubeAtPos(atX, atY, --top);
  } else {
    for (; top < z; top++) {
      const above = getCubeAtPos(atX, atY, top + 1);
      if (above === 'empty' || above === 'sphere') break;
      cube = above;
    }
  }
  if (cube === null || cube === 'sphere') return top;
  const place = atY * side + atX;
  heights[place] = top;
  if (cube === 'well') {
    if (isOpenWell(atX, atY, top)) wells.set(place, 0);
    else wells.delete(place);
    return top;
  }
  if (top === SEA_LEVEL - 1 || (top === SEA_LEVEL && cube === 'cotton')) shallows.add(place);
  else shallows.delete(place);
  if (cube === 'cotton' && !plots.has(place)) {
    const steps = getCultureAtPos(atX, atY, top);
    if (steps === 0 || (steps === -1 && top >= SHORE)) leads.set(place, steps === 0);
    else leads.delete(place);
  }
  return top;
}

// Flying

/** Lands on a column with a load of 0 or 1 cube. Gives false if the place is taken or the way too long. */
function* flyTo(place, load) {
  for (let tries = 2 * distance(place) + 24; tries > 0; tries--) {
    if (here() !== place) {
      yield step(place, load);
      continue;
    }
    const ground = getCubeAtPos(x, y, z - 1 - load);
    if (ground === 'sphere') {
      yield dodge(load);
      if (load === 0) return false;
    } else if (ground === 'empty' || ground === null) yield move(x, y, z - 1, load);
    else return true;
  }
  return false;
}

function step(place, load) {
  if (!success() && Math.random() < 0.5) return dodge(load);
  const under = getStamina() < 12 ? getCubeAtPos(x, y, z - 1 - load) : 'rock';
  if (under === 'empty' || under === null) return move(x, y, z - 1, load);
  const dx = (place % side) - x;
  const dy = Math.floor(place / side) - y;
  const byX = dx !== 0 && isFree(x + Math.sign(dx), y, z, load);
  const byY = dy !== 0 && isFree(x, y + Math.sign(dy), z, load);
  if (byX && (!byY || Math.abs(dx) > Math.abs(dy))) return move(x + Math.sign(dx), y, z, load);
  if (byY) return move(x, y + Math.sign(dy), z, load);
  return isFree(x, y, z + 1, 0) ? move(x, y, z + 1, load) : dodge(load);
}

function dodge(load) {
  const [dx, dy] = SIDEWAYS[Math.floor(Math.random() * SIDEWAYS.length)];
  move(x + dx, y + dy, z, load);
}

function isFree(atX, atY, atZ, load) {
  return getCubeAtPos(atX, atY, atZ) === 'empty' && (load === 0 || getCubeAtPos(atX, atY, atZ - 1) === 'empty');
}

function here() {
  return y * side + x;
}

function distance(place) {
  return Math.abs((place % side) - x) + Math.abs(Math.floor(place / side) - y);
}

function cheapest(places, costOf) {
  let best = null;
  let lowest = Infinity;
  for (const place of places) {
    const cost = costOf(place);
    if (cost < lowest) {
      best = place;
      lowest = cost;
    }
  }
  return best;
}
