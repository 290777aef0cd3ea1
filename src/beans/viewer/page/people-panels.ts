import { seatStyle } from '../../../drawing/theme.js';
import { SPHERES_PER_PEOPLE } from '../../engine/constants.js';
import { NONE } from '../../engine/world.js';
import { button, byId, make, token } from './dom.js';
import type { Session } from './session.js';

/** The buttons that choose a people and a sphere. They are made once, so that they keep the focus. Gives their update. */
export function makeChoosers(session: Session): () => void {
  const peoples = session.contents.peoples.map((_, people) => {
    const [name, score] = [make('bdi', '', session.nameOf(people)), make('b', '')];
    name.title = session.nameOf(people);
    return {
      score,
      element: button('people', () => session.chooseSphere(people, session.id), token(people), name, score),
    };
  });
  const ids = Array.from({ length: SPHERES_PER_PEOPLE }, (_, id) =>
    button('', () => session.chooseSphere(session.people, id), String(id)),
  );
  byId('peoples').append(...peoples.map(({ element }) => element));
  byId('ids').append(...ids);
  return () => {
    const { timeline, turn } = session;
    for (const [people, { element, score }] of peoples.entries()) {
      element.setAttribute('aria-pressed', String(people === session.people));
      score.textContent = String(timeline.scores[turn]?.[people]);
    }
    for (const [id, element] of ids.entries()) {
      element.setAttribute('aria-pressed', String(id === session.id));
      const [, failure = NONE] = timeline.deed(session.people * SPHERES_PER_PEOPLE + id, turn) ?? [];
      element.classList.toggle('failed', failure !== NONE);
    }
  };
}

/** The chosen people's account and whole log, where the reader may see them. */
export function showPeople(session: Session): void {
  const { people } = session;
  const own = session.contents.peoples[people]?.own;
  byId('own').hidden = !own;
  if (!own) return;
  byId('account-name').replaceChildren(token(people), make('bdi', '', session.nameOf(people)));
  byId('account').replaceChildren(
    ...own.account.map(({ title, rows }) => {
      const terms = rows.flatMap(([label, value]) => [make('dt', '', label), make('dd', '', value)]);
      return make('div', '', make('h3', '', title), make('dl', '', ...terms));
    }),
  );
  const lines = own.entries.map(({ turn, sphere, kind, text }) => {
    const when = turn < 0 ? session.say('start') : `${session.say('turn')} ${turn}`;
    const place = sphere === null ? when : `${when} · ${seatStyle(people).letter}${sphere}`;
    const visit = (): void => {
      session.chooseSphere(people, sphere ?? session.id);
      session.goTo(turn);
      scrollTo({ top: 0 });
    };
    return make('li', kind, button('place', visit, place), text);
  });
  byId('whole-log').replaceChildren(...(lines.length > 0 ? lines : [make('li', 'note', session.say('empty-log'))]));
}
