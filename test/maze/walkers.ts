const STEP = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const key = ({ x, y }) => `${x},${y}`;
const past = ({ x, y }, direction) => ({ x: x + STEP[direction][0], y: y + STEP[direction][1] });

/** The first step towards the cheapest unexplored door. `price` gives what a door costs besides the walk to it. */
function explore(view, price) {
  const rooms = new Map(view.rooms.map((room) => [key(room), room]));
  const reached = new Map([[key(view.path.at(-1)), { steps: 0, first: undefined }]]);
  const doors = [];
  for (const [at, { steps, first }] of reached) {
    const room = rooms.get(at);
    for (const direction of Object.keys(STEP).filter((each) => room.doors[each] !== 'locked')) {
      const next = key(past(room, direction));
      const way = { steps: steps + 1, first: first ?? direction };
      const astray = view.hint.includes(direction) ? 0 : 1.5;
      if (!rooms.has(next)) doors.push({ ...way, cost: steps + astray + price(room, direction) });
      else if (!reached.has(next)) reached.set(next, way);
    }
  }
  return doors.sort((one, other) => one.cost - other.cost)[0].first;
}

/** Follows the compass into new rooms, and heeds no warning. */
export const reckless = (view) => explore(view, () => 0);

/** The same, but never lets a door lock behind, and leaves for last the rooms that no quiet neighbour vouches for. */
export function careful(view) {
  const behind = (room) =>
    Object.keys(STEP).flatMap((direction) => (room.doors[direction] === 'locked' ? [] : key(past(room, direction))));
  const safe = new Set(view.rooms.filter(({ growl }) => !growl).flatMap(behind));
  return explore(view, (room, direction) => {
    if (room.doors[direction] === 'oneWay') return 1000;
    return safe.has(key(past(room, direction))) ? 0 : 100;
  });
}

/** Every state of a game played by a walker, which sees only the view. */
export function walk(rules, first, walker) {
  const states = [first];
  for (let state = first; !state.ending; states.push(state)) {
    state = rules.play(state, 0, rules.parseMove(walker(rules.view(state, 0)))).value;
  }
  return states;
}
