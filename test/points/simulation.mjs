// Prints the figures of docs/points.md: npx tsc && node test/points/simulation.mjs [MATCHES]
import { firstPlay, usualDiscard } from '../../dist/src/games/points/computer/index.js';
import { points } from '../../dist/src/games/points/index.js';
import { Action } from '../../dist/src/games/points/rules/types.js';
import { unwrap } from '../../dist/src/result.js';
import { Random } from '../../dist/src/sdk/random.js';

const { rules, computer } = points;
const matches = Number(process.argv[2] ?? 2000);
const eager = (view) => firstPlay(view, [Action.PARRY, Action.ATTACK, Action.SCORE]) ?? usualDiscard(view);

function playOut(seats, match, choose) {
  const random = new Random(`table ${seats}`, match);
  let state = rules.setup({}, random, seats);
  while (!state.over) {
    const [seat] = rules.waitingOn(state);
    state = unwrap(rules.play(state, seat, choose(rules.view(state, seat), seat), random));
  }
  const firsts = rules.outcome(state).ranks.map((rank) => Number(rank === 1));
  return { turns: state.played.length, wins: firsts.map((first) => first / firsts.filter(Boolean).length) };
}

const percent = (shares) => ((100 * shares.reduce((a, b) => a + b)) / shares.length).toFixed(1);

for (let seats = 2; seats <= 6; seats++) {
  const all = Array.from({ length: matches }, (_, match) => playOut(seats, match, eager));
  const median = all.map(({ turns }) => turns).sort((a, b) => a - b)[matches >> 1];
  const shares = all[0].wins.map((_, seat) => percent(all.map(({ wins }) => wins[seat])));
  const hardAmong = (level) =>
    percent(
      Array.from(
        { length: matches / 10 },
        (_, match) =>
          playOut(seats, match, (view, seat) => computer.choose(view, seat === match % seats ? 'hard' : level)).wins[
            match % seats
          ],
      ),
    );
  console.log(`| ${seats} | ${median} | ${shares.join(', ')} | ${hardAmong('racer')} | ${hardAmong('spoiler')} |`);
}
