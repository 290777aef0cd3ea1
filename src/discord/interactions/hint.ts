import { say } from '../../i18n/text.js';
import { JobsBusy } from '../../jobs/types.js';
import { askForHint } from '../../manager/match/hints.js';
import { hintMessage } from '../messages/preview.js';
import { causeOf } from './channel.js';
import { withinPostLimit } from './limits.js';
import type { Request } from './request.js';
import { sayNo, show } from './steps.js';

/** The members whose hint is being worked out: one at a time, so that nobody can fill the queue alone. */
const waiting = new Set<string>();

export async function giveHint(request: Request): Promise<void> {
  const { player, reply, language } = request;
  if (waiting.has(player.id)) return reply.privately({ content: say(language, 'hint-under-way') });
  waiting.add(player.id);
  await askAndAnswer(request).finally(() => waiting.delete(player.id));
}

async function askAndAnswer(request: Request): Promise<void> {
  const { manager, jobs, place, player, reply, language, log } = request;
  const result = await manager.act(place, withinPostLimit(request, askForHint(player.id)), causeOf(request));
  if (!result.ok) return sayNo(request, result.refusal);
  if (!result.value.value) return show(request, result.value, {});
  const { own, question } = result.value.value;
  const move = await jobs.run('think', question, { member: player.id }).catch((error: unknown) => {
    if (!(error instanceof JobsBusy)) throw error;
  });
  if (move === undefined) return reply.privately({ content: say(language, 'hint-busy') });
  await reply.replace(
    'private',
    await hintMessage(manager.games.of(own), { own, move }, { language, files: true, log }),
  );
}
