import { setTimeout as delay } from 'node:timers/promises';
import { changeServer, KEPT_AFTER_REMOVAL, SERVERS } from '../../src/manager/channel/settings.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { waitFor } from '../faults/life.js';
import type { BloxChannel } from '../load/blox-channel.js';
import { copyMatches, unusedId } from '../load/copies.js';
import { median } from '../load/median.js';
import { Reminders } from '../load/reminders.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const LIMIT_MS = 40_000;
const GAMES_DELETED = 10_000;
const COPIES_A_COMMIT = 100;
/** The longest deletion that reminders are set for. */
const DELETION_MS = 180_000;
/** No multiple of the scheduler's interval, so that reminders fall all through it. */
const REMINDER_EVERY_MS = 230;
/** Time to set every reminder before the first is due. */
const LEAD_MS = 5000;
const REPLIES = 5;
const TARGET = { unit: 's', atMost: 2 };

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

function worst(measure: string, times: readonly number[], detail: string): Row {
  return {
    measure,
    value: Math.max(...times) / 1000,
    ...TARGET,
    detail: `the worst of ${times.length}, median ${seconds(median(times))}; ${detail}`,
  };
}

/** One after another, from the time that it gives. */
async function spread(reminders: Reminders, channels: readonly BloxChannel[]): Promise<number> {
  const start = Date.now() + LEAD_MS;
  await Promise.all(channels.map((channel, index) => reminders.set(channel, start + index * REMINDER_EVERY_MS)));
  return start;
}

/** Discord refuses the bot's posts in this channel until the limit is lifted. */
function limit({ discord }: Rig, { place }: BloxChannel): { refused: () => Promise<unknown>; lift: () => void } {
  const posts = new RegExp(`^/channels/${place.channelId}/messages`);
  const wasRefused = (): boolean => discord.requests.some(({ path, status }) => status === 429 && posts.test(path));
  return {
    lift: discord.fail({ path: posts, status: 429, retryAfter: LIMIT_MS / 1000 }),
    refused: () => discord.until(wasRefused, LIMIT_MS),
  };
}

async function besideLimit(rig: Rig): Promise<Row> {
  const [limited, ...others] = rig.channels as [BloxChannel, ...BloxChannel[]];
  const reminders = new Reminders(rig);
  await rig.start();
  const { refused, lift } = limit(rig, limited);
  const start = await spread(reminders, rig.channels);
  await refused();
  await delay(start + LIMIT_MS - Date.now());
  lift();
  const times = await reminders.lateness(others, start + LIMIT_MS);
  const own = median(await reminders.lateness([limited], start));
  return worst('Reminder late, beside a channel limited for 40 s', times, `that channel's came after ${seconds(own)}`);
}

async function besideDeletion(rig: Rig): Promise<Row> {
  const { manager, channels } = rig;
  const guildId = unusedId();
  const models = await Promise.all(channels.slice(0, COPIES_A_COMMIT).map(({ place }) => manager.read(place)));
  // A server that played lately is not deleted.
  for (const { match } of models) if (match) match.movedAt -= KEPT_AFTER_REMOVAL;
  for (let copied = 0; copied < GAMES_DELETED; copied += models.length) await copyMatches(rig, guildId, models);
  const reminders = new Reminders(rig);
  await rig.start();
  const start = await spread(reminders, channels);
  await changeServer(manager.store, guildId, { removedAt: start - KEPT_AFTER_REMOVAL });
  const isDeleted = async (): Promise<boolean> => !(await manager.store.get(SERVERS, [guildId]));
  if (!(await waitFor(isDeleted, LEAD_MS + DELETION_MS, 100))) throw new Error('The server was not deleted in time');
  const end = Date.now();
  for await (const _ of manager.store.list(MATCHES, [guildId])) throw new Error('A match outlived its server');
  const times = await reminders.lateness(channels, end);
  return worst(`Reminder late, while ${GAMES_DELETED} games are deleted`, times, `deleted in ${seconds(end - start)}`);
}

async function behindLimitedPost(rig: Rig): Promise<Row> {
  const [free, ...limited] = rig.channels as [BloxChannel, ...BloxChannel[]];
  const reminders = new Reminders(rig);
  await rig.start();
  // The first turn of a process loads the fonts and draws the sprites.
  await free.turn();
  const times: number[] = [];
  const usual: number[] = [];
  for (const channel of limited) {
    const { refused } = limit(rig, channel);
    await reminders.set(channel, Date.now());
    await refused();
    times.push(await channel.turn());
    usual.push(await free.turn());
  }
  return worst('Reply to a move, behind a limited post in its channel', times, `${seconds(median(usual))} elsewhere`);
}

/** Nothing may wait on another channel or server, nor a reply on a post. */
export default async function* isolation({ seed }: Run): AsyncIterable<Row> {
  const cases = [
    [besideLimit, Math.ceil(LIMIT_MS / REMINDER_EVERY_MS)],
    [besideDeletion, Math.ceil(DELETION_MS / REMINDER_EVERY_MS)],
    [behindLimitedPost, 1 + REPLIES],
  ] as const;
  for (const [measure, channels] of cases) {
    const rig = await Rig.open({ servers: 2, channels, keep: 1000 }, seed);
    try {
      const row = await measure(rig);
      await rig.verify();
      yield row;
    } finally {
      await rig.close();
    }
  }
}
