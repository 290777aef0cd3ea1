import { isDeepStrictEqual } from 'node:util';
import { say } from '../../i18n/text.js';
import { versus } from '../../i18n/versus.js';
import { JobsBusy } from '../../jobs/types.js';
import { findFilm, findMatch } from '../../manager/match/find.js';
import { lines } from '../messages/message.js';
import { messageNames } from '../messages/names.js';
import { sceneOf } from '../messages/position.js';
import { everyone, uploadLimit } from './channel.js';
import { takePublicPost } from './limits.js';
import type { Request } from './request.js';
import { sayNo } from './steps.js';

/** The members whose replay is being made: one at a time, so that nobody can fill the queue alone. */
const waiting = new Set<string>();

export async function postReplay(request: Request): Promise<void> {
  const { player, reply, language } = request;
  if (waiting.has(player.id)) return reply.privately({ content: say(language, 'replay-under-way') });
  waiting.add(player.id);
  await drawAndPost(request).finally(() => waiting.delete(player.id));
}

async function drawAndPost(request: Request): Promise<void> {
  const { manager, jobs, place, player, reply } = request;
  const film = await findFilm(manager, place);
  if (!film.ok) return sayNo(request, film.refusal);
  if (!(await takePublicPost(request))) return;
  const { last, views } = film.value;
  const { language } = await everyone(request, last.language);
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
  const { players } = (await findMatch(manager, place.guildId, last.id)) ?? {};
  if (!isDeepStrictEqual(players, last.players)) return drawAndPost(request);

  const { words } = manager.games.of(last);
  const title = words.title(language);
  const description = lines(
    say(language, 'replay-alt', { game: title }),
    words.altText(last.view, sceneOf(last, language, 'plain')),
  );
  const heading = say(language, 'game-title', { game: title, names: versus(messageNames(last.players), language) });
  await reply.privately({ content: say(request.language, 'replay-ready') });
  await reply.publicly({
    content: say(language, 'replay-heading', { heading }),
    files: [{ name: `${last.game}-replay.gif`, data: Buffer.from(gif), description }],
  });
}
