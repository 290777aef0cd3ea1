import { seatStyle } from '../../../drawing/theme.js';
import { MAX_BEANS, MAX_ENERGY, MAX_LOAD } from '../../engine/constants.js';
import type { Deed } from '../../engine/match/recording.js';
import { FAILURES } from '../../engine/spheres/failures.js';
import { Action } from '../../engine/spheres/plans.js';
import { NONE, type Position, positionOf } from '../../engine/world.js';
import { byId, gauge, make, token } from './dom.js';
import { bytesOf } from './replay.js';
import type { Session } from './session.js';

export function showSphere(session: Session): void {
  const { timeline, turn, people, id } = session;
  const sphere = timeline.spheres(turn)[session.sphere];
  if (!sphere) return;
  const deed = timeline.deed(session.sphere, turn);
  const position = positionOf(timeline.recording, sphere.cell);
  const name = session.say('sphere-named', { name: `${seatStyle(people).letter}${id}` });
  byId('sphere-name').replaceChildren(token(people), name);
  byId('position').textContent = position.join(', ');
  const facts = [
    ['energy', sphere.energy, MAX_ENERGY],
    ['beans', sphere.beans, MAX_BEANS],
    ['load', deed?.[0] ?? 0, MAX_LOAD],
  ] as const;
  for (const [fact, value, most] of facts) byId(fact).replaceChildren(String(value), gauge(value, most));
  byId('seeds').textContent = String(sphere.seeds);
  byId('order').textContent = deed ? orderText(session, deed, position) : session.say('end');
  showOutcome(session, deed);

  const entries = session.entries?.filter((entry) => Math.max(0, entry.turn) === turn);
  const lines = (entries ?? []).map(({ turn, kind, text }) =>
    make('li', kind, ...(turn < 0 && kind === 'log' ? [make('span', 'place', session.say('start'))] : []), text),
  );
  byId('lines').replaceChildren(
    ...(lines.length > 0 ? lines : [make('li', 'note', session.say(entries ? 'no-lines' : 'private'))]),
  );
}

/** As the program wrote it. */
function orderText(session: Session, [, , action, dx = 0, dy = 0, dz = 0, count]: Deed, [x, y, z]: Position): string {
  if (action === undefined) return session.say('no-order');
  const call = Action[action]?.toLowerCase();
  if (action === Action.SEND) {
    const bytes = session.radios[session.people]?.[`${session.turn}/${session.id}`];
    return bytes === undefined ? `${call}(…)` : `${call}([${bytesOf(bytes).join(', ')}])`;
  }
  return count === undefined ? `${call}()` : `${call}(${[x + dx, y + dy, z + dz, count].join(', ')})`;
}

function showOutcome(session: Session, deed: Deed | undefined): void {
  const outcome = byId('outcome');
  const [, failure = NONE, action] = deed ?? [];
  outcome.className = failure === NONE ? 'worked' : 'failed';
  if (failure === NONE) outcome.textContent = action === undefined ? '' : `✓ ${session.say('worked')}`;
  else outcome.replaceChildren(`✗ ${session.contents.failures[failure]} `, make('code', '', `'${FAILURES[failure]}'`));
}
