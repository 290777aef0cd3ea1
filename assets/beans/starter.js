/// <reference path="beans.d.ts" />
// A first Beans program: it picks ripe beans and takes them to a well.
// Each of your 8 spheres runs its own copy of this file, so the variables below are one sphere's memory.
//
// Ideas for a better score:
// - plant() after a harvest: one bean makes three seeds, and your own plants are quicker to pick.
// - Carry dry cotton to the water with move(x, y, z, 1).
// - Tell the others what you found with send().

const SIGHT = 7;
const LOOKOUT_HEIGHT = 16; // From the ground, a sphere sees very little of the ground.
const FULL_ENOUGH = 3;

// What this sphere has seen, from 'x,y' to [x, y, z].
const plants = new Map();
const wells = new Map();
let wanderTo = null;

function getClientName() {
  return 'Starter';
}

function initGame() {
  log(`I start at ${getPos()}.`);
}

// Called once a turn. Only the last order counts, so each branch gives one.
function playTurn() {
  const [x, y, z] = getPos();
  // Looking uses up the budget, so the spheres take turns.
  if (getTurn() % 8 === getIdAtPos(x, y, z) % 8) lookAround();
  const plantAt = nearest(plants);
  const wellAt = nearest(wells);
  const beans = getNbBean();

  if (getTurn() > 0 && !success() && Math.random() < 0.5) {
    stepAside(); // Two spheres probably wanted the same cell.
  } else if (getCultureAtPos(x, y, z - 1) === 0 && beans < 10) {
    harvest(); // It takes several turns in a row.
  } else if (wellAt && (beans >= FULL_ENOUGH || (beans > 0 && !plantAt))) {
    if (landOn(wellAt)) give(x, y, z - 1, beans);
  } else if (plantAt && beans < FULL_ENOUGH) {
    if (landOn(plantAt)) plants.delete(`${x},${y}`); // Somebody was quicker.
  } else {
    explore();
  }
}

// Notes the ripe plants and the wells that are in sight, on top of their columns.
function lookAround() {
  const [myX, myY, myZ] = getPos();
  for (let x = myX - SIGHT; x <= myX + SIGHT; x++) {
    for (let y = myY - SIGHT; y <= myY + SIGHT; y++) {
      let z = myZ;
      while (getCubeAtPos(x, y, z) === 'empty') z--;
      if (getCubeAtPos(x, y, z + 1) === 'empty') note(x, y, z);
    }
  }
}

function note(x, y, z) {
  const cube = getCubeAtPos(x, y, z);
  if (cube === null) return; // Out of sight.
  const key = `${x},${y}`;
  if (cube === 'cotton' && getCultureAtPos(x, y, z) === 0) plants.set(key, [x, y, z]);
  else plants.delete(key);
  if (cube === 'well') wells.set(key, [x, y, z]);
}

// The closest of some places. A well that another people has claimed is forgotten: beans given to it would be theirs.
function nearest(places) {
  const [myX, myY] = getPos();
  const distance = ([x, y]) => Math.abs(x - myX) + Math.abs(y - myY);
  let best = null;
  for (const [key, place] of places) {
    const owner = places === wells ? getBreedAtPos(...place) : null;
    if (owner !== null && owner !== -1 && owner !== getBreed()) places.delete(key);
    else if (!best || distance(place) < distance(best)) best = place;
  }
  return best;
}

// Takes one step towards the top of a column. Gives true once the sphere rests there.
function landOn([toX, toY]) {
  const [x, y, z] = getPos();
  const below = getCubeAtPos(x, y, z - 1);
  if (x !== toX || y !== toY) stepTowards(toX, toY);
  else if (below === 'empty') move(x, y, z - 1, 0);
  else if (below === 'sphere') stepAside();
  else return true;
  return false;
}

// Flies level, and climbs over whatever is in the way.
function stepTowards(toX, toY) {
  const [x, y, z] = getPos();
  const alongX = Math.abs(toX - x) > Math.abs(toY - y);
  const nextX = alongX ? x + Math.sign(toX - x) : x;
  const nextY = alongX ? y : y + Math.sign(toY - y);
  if (getCubeAtPos(nextX, nextY, z) === 'empty') move(nextX, nextY, z, 0);
  else if (getCubeAtPos(x, y, z + 1) === 'empty') move(x, y, z + 1, 0);
  else stepAside();
}

function stepAside() {
  const [x, y, z] = getPos();
  const step = Math.random() < 0.5 ? -1 : 1;
  if (Math.random() < 0.5) move(x + step, y, z, 0);
  else move(x, y + step, z, 0);
}

// Climbs for the view, then flies to a random place. Out of energy, a sphere sinks to the ground and recharges.
function explore() {
  const [x, y, z] = getPos();
  const [width, depth] = getMapSize();
  if (!wanderTo || (x === wanderTo[0] && y === wanderTo[1])) {
    wanderTo = [Math.floor(Math.random() * width), Math.floor(Math.random() * depth)];
  }
  if (z < LOOKOUT_HEIGHT && getCubeAtPos(x, y, z + 1) === 'empty') move(x, y, z + 1, 0);
  else if (getTurn() > 16) stepTowards(wanderTo[0], wanderTo[1]); // Home has a well: have a good look first.
}
