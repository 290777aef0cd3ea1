/// <reference path="beans.d.ts" />
// The house program. Each sphere is a farmer with plots of its own: it sows the free cotton that it finds, comes back
// when a plant should be ripe, and carries dry or spare cotton to where it draws water from a wet plot.
//
// A job is a generator, and `yield` ends the turn. A place is a column, numbered y * side + x.

const SIGHT = 7;
const SHORE = 7; // Cotton any lower drowns.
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
const WET = 40;
const FLOODED = 84;
const LONGEST_HAUL = 8;
const MAX_PLOTS = 11; // As many as one sphere can go round while a plant ripens.

let side, people, home, heights, sandy, life;
let x, y, z, turn;
let hasWell = false;
/** This sphere's plots: place -> { sown, due, pace }. */
const plots = new Map();
/** Cotton that looked bare or worth picking: place -> whether it held a ripe plant. */
const leads = new Map();
/** Sand beside this sphere's wet plots, where cotton would draw water: place -> the height of that plot. */
const banks = new Map();
/** Wells that are ours or nobody's: place -> the turn before which it is not worth trying. */
const wells = new Map();

function getClientName() {
  return 'House';
}

function initGame() {
  side = getMapSize()[0];
  people = getBreed();
  heights = new Int8Array(side * side).fill(UNKNOWN);
  sandy = new Uint8Array(side * side);
  [x, y, z] = getPos();
  home = here();
  life = live();
}

function playTurn() {
  [x, y, z] = getPos();
  turn = getTurn();
  if (!hasWell) listenForClaims();
  if (life.next().done) life = live();
}

function listenForClaims() {
  for (let message = listenPublic(); message; message = listenPublic()) {
    if (message.event === 'well-claimed' && message.people === people) hasWell = true;
  }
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
  const closing = LAST_TURN - turn < toWell + 18 && turn <= LAST_TURN;
  if (well !== null && beans > 0) {
    if (closing) return deliver(well, beans);
    // A rival could claim the home well, so that comes before any sowing.
    if (!hasWell && (getIdAtPos(x, y, z) < 2 || getNbSeed() > 0)) return deliver(well, 1);
    if (beans === MAX_BEANS || (beans > 6 && toWell < 3)) return deliver(well, beans - (getNbSeed() > 0 ? 0 : 1));
  }
  if (beans === MAX_BEANS) return explore();

  const plot = cheapest(
    plots.keys(),
    (place) => Math.max(plots.get(place).due - turn, distance(place)) + distance(place),
  );
  const spare = plot === null ? Infinity : plots.get(plot).due - turn - distance(plot);
  if (plots.size >= MAX_PLOTS) return tend(plot);
  const canSow = isSowingTime() && beans + getNbSeed() > 0;
  const lead = cheapest(leads.keys(), (place) => (canSow || leads.get(place) ? distance(place) : Infinity));
  if (lead !== null && distance(lead) < Math.max(2, spare + 2)) return tend(lead);
  return spare > 30 ? explore() : tend(plot);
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
  const water = getWaterAtPos(x, y, z - 1);
  let pace = plot ? plot.pace : 1;
  if (plot && ours && steps > 0) {
    pace = Math.min(2, (turn - plot.sown) / Math.max(1, STEPS_TO_RIPEN - steps));
    const wait = Math.max(steps * pace, water < 5 || water === FLOODED ? 25 : 0);
    // A plant that has stalled for good is given up, to make room for another.
    if (turn - plot.sown < 3 * STEPS_TO_RIPEN) plots.set(place, { sown: plot.sown, due: turn + wait, pace });
    return;
  }
  // A companion will come back for its plant, but a sphere with nothing to sow has to start somewhere.
  if (steps > 0 || (steps === 0 && ours && !plot && plots.size > 0 && isSowingTime())) return;
  for (let tries = 0; tries < 10 && getCultureAtPos(x, y, z - 1) === 0; tries++) {
    yield harvest();
    if (!success()) break; // A rival is alongside: come back later.
  }
  if (plot && getCultureAtPos(x, y, z - 1) === 0) plots.set(place, { ...plot, due: turn + 10 });
  if (getCultureAtPos(x, y, z - 1) !== -1 || !isSowingTime()) return;

  const isWet = water >= WET && water < FLOODED;
  if (turn < LAST_TURN - 250 && (!plot || plots.size < MAX_PLOTS - 2)) lookBeside(isWet);
  // Taking the top off a deep bed of cotton makes two plots out of one.
  const isSpare = plots.size < MAX_PLOTS - 2 && getCubeAtPos(x, y, z - 2) === 'cotton' && !hasLeadNear();
  if ((isSpare || !isWet) && (yield* irrigate())) return;
  if (water === FLOODED) return;
  yield* sow(isWet ? 1 : pace);
}

function hasLeadNear() {
  for (const place of leads.keys()) if (distance(place) <= 3) return true;
  return false;
}

function* sow(pace) {
  if (getNbBean() + getNbSeed() === 0) {
    leads.set(here(), false);
    return;
  }
  yield plant();
  if (success()) plots.set(here(), { sown: turn, due: turn + STEPS_TO_RIPEN * pace, pace });
}

/** Carries the bare cotton below to a bank, and sows it. Gives false if it is better left where it is. */
function* irrigate() {
  const source = here();
  // A bank right beside this cube would lose its water with it.
  const bank = cheapest(banks.keys(), (place) =>
    distance(place) < 2 ? Infinity : distance(place) + (heights[place] < banks.get(place) ? 0 : 4),
  );
  if (LAST_TURN - turn < 250 || bank === null || distance(bank) > LONGEST_HAUL) return false;
  const level = banks.get(bank);
  banks.delete(bank);
  if (heights[bank] >= level) {
    yield* sow(1); // So that nobody takes it meanwhile. The seed will travel with its cube.
    if (!(yield* dig(bank)) || !(yield* flyTo(source, 0)) || getCubeAtPos(x, y, z - 1) !== 'cotton') return true;
    plots.delete(source);
  }
  if (getCubeAtPos(x, y, z - 2) === 'cotton') leads.set(source, false);
  yield* carryTo(bank);
  sandy[here()] = 0;
  if (getCultureAtPos(x, y, z - 1) === -1) yield* sow(1);
  else plots.set(here(), { sown: turn, due: turn + STEPS_TO_RIPEN, pace: 1 });
  return true;
}

/** Takes the top cube of sand off a bank, and tips it away from the plots. */
function* dig(bank) {
  if (!(yield* flyTo(bank, 0)) || getCubeAtPos(x, y, z - 1) !== 'sand') return false;
  const tips = SIDEWAYS.map(([dx, dy]) => bank + 2 * (dy * side + dx)).filter((place) => sandy[place]);
  const tip = cheapest(tips, (place) => heights[place] - spread(place) / (plots.size + 1));
  if (tip === null) return false;
  yield* carryTo(tip);
  return true;
}

/** Sets the cube below down on sand, at that place or near it. Let go in flight, it could bury a sphere or a plant. */
function* carryTo(place) {
  heights[here()] = z - 2;
  let target = place;
  while (!(yield* flyTo(target, 1)) || getCubeAtPos(x, y, z - 2) !== 'sand') {
    const [dx, dy] = anySide();
    target = placeAt(x + dx, y + dy);
  }
  heights[here()] = z - 1;
  banks.delete(here());
}

/** How far a place is from this sphere's plots, in all. */
function spread(place) {
  let total = 0;
  for (const plot of plots.keys()) {
    total += Math.abs((plot % side) - (place % side)) + Math.abs(Math.floor(plot / side) - Math.floor(place / side));
  }
  return total;
}

/** Gives from any of the well's four sides, so that spheres do not queue. */
function* deliver(well, beans) {
  const sides = SIDEWAYS.map(([dx, dy]) => well + dy * side + dx);
  const dock = cheapest(sides, (place) => distance(place) + Math.random() * 3);
  const [wellX, wellY] = [well % side, Math.floor(well / side)];
  if (!(yield* flyTo(dock, 0)) || getCubeAtPos(wellX, wellY, z) !== 'well') wells.set(well, turn + 6);
  else if (isOpenWell(wellX, wellY, z)) yield give(wellX, wellY, z, beans);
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
  const reach = wells.size === 0 ? 8 + turn / 10 : 8 + Math.min(20, turn / 25);
  const around = (centre) => centre + (Math.random() * 2 - 1) * reach;
  yield* survey(placeAt(around(home % side), around(Math.floor(home / side))));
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

function lookBeside(isWet) {
  for (const [dx, dy] of SIDEWAYS) {
    const place = here() + dy * side + dx;
    noteColumn(x + dx, y + dy, z - 1);
    // Cotton must lie level with the cube below this sphere, or with the one under that. One cube can be dug out.
    const drop = z - 1 - heights[place];
    const fits = drop === 0 || drop === 1 || (drop === 2 && getCubeAtPos(x, y, z - 2) === 'cotton');
    if (isWet && fits && sandy[place] && heights[place] + 1 >= SHORE) banks.set(place, z - 1);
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
  sandy[place] = cube === 'sand' ? 1 : 0;
  if (cube !== 'sand') banks.delete(place);
  if (cube === 'well') {
    if (isOpenWell(atX, atY, top)) wells.set(place, 0);
    else wells.delete(place);
    return top;
  }
  if (cube === 'cotton' && !plots.has(place)) {
    const steps = getCultureAtPos(atX, atY, top);
    if (steps === 0 || (steps === -1 && getWaterAtPos(atX, atY, top) < FLOODED)) leads.set(place, steps === 0);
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
  const [dx, dy] = anySide();
  move(x + dx, y + dy, z, load);
}

function anySide() {
  return SIDEWAYS[Math.floor(Math.random() * SIDEWAYS.length)];
}

/** The nearest place on the map. */
function placeAt(atX, atY) {
  const inside = (value) => Math.max(0, Math.min(side - 1, Math.round(value)));
  return inside(atY) * side + inside(atX);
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
