import { RateLimitError } from 'discord.js';
import { setAccess } from '../../manager/channel/access.js';
import type { Place } from '../../manager/channel/record.js';
import { serverSettings } from '../../manager/channel/settings.js';
import { idsOf } from '../../manager/members/players.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import type { Step } from '../../manager/step.js';
import { doWhatIsDueIn, withdraw } from '../../manager/tournament/entries.js';
import { FIXTURES } from '../../manager/tournament/fixture.js';
import type { ThreadAnswer, ThreadWanted } from '../../manager/tournament/matches.js';
import { attendFixture } from '../../manager/tournament/matches.js';
import { TOURNAMENTS } from '../../manager/tournament/record.js';
import { publicLanguage } from '../messages/position.js';
import { roundThreadName } from '../messages/thread.js';
import type { Announcer } from './announcer.js';
import type { Services } from './bot-api.js';
import { accessAfter, isPermanent } from './errors.js';
import { openNamedThread, unnameIfUnused } from './threads.js';

type Host = Services & { readonly announcer: Announcer };

/** What the scheduler does for tournaments, which need nobody once they have started. */
export function tournamentDuties(host: Host): Duty[] {
  const { store } = host.manager;
  return [
    {
      collection: TOURNAMENTS,
      async attend(id) {
        const due = await store.get(TOURNAMENTS, id);
        if (due) await take(host, due.place, doWhatIsDueIn(due.id));
      },
    },
    {
      collection: FIXTURES,
      async attend(id, lostBy) {
        const due = await store.get(FIXTURES, id);
        const wanted = due && (await take(host, due.place, attendFixture(due.id, lostBy)));
        if (wanted) await openThread(host, due.id, wanted);
      },
    },
  ];
}

async function take<Value>({ manager, announcer }: Host, place: Place, step: Step<Value>): Promise<Value> {
  const result = await manager.act(place, step);
  // It would stay due for ever: the scheduler must report it and pass it over.
  if (!result.ok) throw new Error(`Its step was refused: ${result.refusal.why}`);
  await Promise.all([result.value, ...result.value.others].map((saved) => announcer.announce(saved)));
  return result.value.value;
}

async function openThread(host: Host, fixtureId: string, wanted: ThreadWanted): Promise<void> {
  const { manager, api } = host;
  const { tournament, players } = wanted;
  const { place } = tournament;
  const ids = idsOf(players);
  const hasLeft = await Promise.all(ids.map((id) => api.hasLeft(place.guildId, id)));
  const gone = ids.filter((_, index) => hasLeft[index]);
  // Withdrawing calls the fixture again.
  for (const id of gone) await manager.act(place, withdraw(tournament.id, id));
  if (gone.length > 0) return;

  const answer = await askForThread(host, wanted);
  await take(host, place, attendFixture(fixtureId, 0, answer));
  if ('threadId' in answer) await unnameIfUnused(manager, { ...place, channelId: answer.threadId }, players);
}

async function askForThread(
  { manager, api, log }: Host,
  { tournament, round, players }: ThreadWanted,
): Promise<ThreadAnswer> {
  const { place, channelKind: kind } = tournament;
  const language = publicLanguage(await serverSettings(manager.store, place.guildId), tournament.language);
  const game = manager.games.get(tournament.game);
  try {
    const name = roundThreadName(round, players, language);
    return { threadId: await openNamedThread(api, { parentId: place.channelId, kind }, name, game, language) };
  } catch (err) {
    log.warn({ err, ...place }, 'A thread could not be opened');
    if (accessAfter(err, false) === 'gone') await manager.act(place, setAccess('gone'));
    if (isPermanent(err)) return { isRefused: true };
    return { waitMs: err instanceof RateLimitError ? err.retryAfter : undefined };
  }
}
