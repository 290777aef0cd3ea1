import { isDeepStrictEqual } from 'node:util';
import { say } from '../../i18n/text.js';
import { versus } from '../../i18n/versus.js';
import { JobsBusy } from '../../jobs/types.js';
import { filmOf, findMatch } from '../../manager/match/find.js';
import type { Match } from '../../manager/match/record.js';
import { isFinished, type PastMatch } from '../../manager/results/history.js';
import { decidingChannel } from '../../manager/results/history-index.js';
import { privateReplayNote } from '../messages/history/viewer.js';
import { lines } from '../messages/message.js';
import { messageNames } from '../messages/names.js';
import { sceneOf } from '../messages/position.js';
import { everyone, uploadLimit } from './channel.js';
import { takePublicPost } from './limits.js';
import { sayNoSuchMatch } from './past-match.js';
import type { Request } from './request.js';
import { sayNo } from './steps.js';
import { isOpenToAll, locate } from './visibility.js';

/** The members whose replay is being made: one at a time, so that nobody can fill the queue alone. */
const waiting = new Set<string>();

/** Whether the replay may be posted here: this channel or the whole server could watch the match. */
export function mayPostReplay(request: Request, match: Match): boolean {
  if (match.watchable || match.place.channelId === request.place.channelId) return true;
  const channelId = decidingChannel(match);
  return channelId !== undefined && isOpenToAll(request, locate(request, channelId));
}

/** Of the channel's last finished match. */
export async function postLastReplay(request: Request): Promise<void> {
  const { manager, place } = request;
  const match = await findMatch(manager, place.guildId, (await manager.read(place)).channel.lastMatchId);
  if (!isFinished(match)) return sayNo(request, { why: 'nothing-finished' });
  await postReplay(request, { match, viewer: 'spectator' });
}

/** A spectator's view for the channel or, where that may not be posted, the asker's own for them alone. */
export async function postReplay(request: Request, past: PastMatch): Promise<void> {
  const { player, reply, language } = request;
  if (waiting.has(player.id)) return reply.privately({ content: say(language, 'replay-under-way') });
  waiting.add(player.id);
  await drawAndPost(request, past).finally(() => waiting.delete(player.id));
}

async function drawAndPost(request: Request, { match, viewer }: PastMatch): Promise<void> {
  const { manager, jobs, place, player, reply } = request;
  const isPublic = mayPostReplay(request, match);
  const { last, views } = filmOf(manager, match, isPublic ? 'spectator' : viewer);
  if (isPublic && !(await takePublicPost(request))) return;
  const { language } = isPublic ? await everyone(request, last.language) : request;
  const maxBytes = uploadLimit(request);
  const scene = sceneOf(last, language, 'picture');
  await reply.defer();
  const gif = await jobs
    .run('replay', { game: last.game, rulesVersion: last.rulesVersion, views, scene, maxBytes }, { member: player.id })
    .catch((error: unknown) => {
      if (error instanceof JobsBusy) return say(request.language, 'replay-busy');
      throw error;
    });
  if (!(gif instanceof Uint8Array))
    return reply.privately({ content: gif ?? say(request.language, 'replay-too-large') });
  // A player's data may have been deleted while their name was being drawn.
  const now = await findMatch(manager, place.guildId, last.id);
  if (!isFinished(now)) return sayNoSuchMatch(request);
  if (!isDeepStrictEqual(now.players, last.players)) return drawAndPost(request, { match: now, viewer });

  const { words } = manager.games.of(last);
  const title = words.title(language);
  const description = lines(
    say(language, 'replay-alt', { game: title }),
    words.altText(last.view, sceneOf(last, language, 'plain')),
  );
  const heading = say(language, 'game-title', { game: title, names: versus(messageNames(last.players), language) });
  const content = say(language, 'replay-heading', { heading });
  const files = [{ name: `${last.game}-replay.gif`, data: Buffer.from(gif), description }];
  if (!isPublic) return reply.privately({ content: lines(content, privateReplayNote(language)), files });
  await reply.privately({ content: say(request.language, 'replay-ready') });
  await reply.publicly({ content, files });
}
