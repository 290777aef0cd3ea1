import { say } from '../../i18n/text.js';
import type { Match } from '../../manager/match/record.js';
import { matchView } from '../../manager/match/view.js';
import { type Cursor, historyPage, type PastMatch } from '../../manager/results/history.js';
import type { Subject } from '../../manager/results/history-index.js';
import { stepsOf } from '../../manager/results/history-steps.js';
import type { Viewer } from '../../sdk/contract.js';
import { parseCount } from '../messages/custom-id.js';
import { exportFile } from '../messages/hand.js';
import { historyList, parsePaging } from '../messages/history/list.js';
import { movesFile } from '../messages/history/steps.js';
import { viewerMessage } from '../messages/history/viewer.js';
import { CONTENT_LIMIT, lines, type Message } from '../messages/message.js';
import { keptFor } from '../messages/retention.js';
import type { ComponentRequest, Components } from './command.js';
import { pastMatch, readerOf } from './past-match.js';
import { mayPostReplay, postReplay } from './replay.js';
import type { Request } from './request.js';
import { sayNo } from './steps.js';

export async function showHistory(request: Request, subject: Subject, cursor?: Cursor): Promise<void> {
  const { manager, player, reply, language } = request;
  const page = await historyPage(manager.store, subject, readerOf(request), cursor);
  const list = historyList(manager.games, subject, page, player.id, language);
  const content = lines(list.content, !page.older && keptFor(request));
  await reply.replace('private', content.length <= CONTENT_LIMIT ? { ...list, content } : list);
}

/** The position and the moves of a match, running or finished. */
export function sendExport(request: Request, { match, viewer }: { match: Match; viewer: Viewer }): Promise<void> {
  const { manager, reply, language } = request;
  const game = manager.games.of(match);
  const files = [
    exportFile(game, matchView(manager.games, match, viewer), language),
    movesFile(game, match, stepsOf(game, match, viewer), language),
  ];
  return reply.privately({ content: say(language, 'game-exported'), files });
}

function viewerAt(request: Request, past: PastMatch, step: number, asText: boolean): Promise<Message> {
  const postsReplay = mayPostReplay(request, past.match);
  return viewerMessage(request.manager.games, past, { step, asText, postsReplay }, request);
}

/** An id only names the match. What is shown of it is decided afresh for whoever tapped. */
function ofPast(
  act: (request: ComponentRequest, past: PastMatch, parts: readonly string[]) => Promise<void>,
): Components[string] {
  return async (request, [matchId, ...parts]) => {
    const { interaction } = request;
    const past = await pastMatch(request, interaction.isStringSelectMenu() ? interaction.values[0] : matchId);
    if (past) await act(request, past, parts);
  };
}

export const HISTORY_COMPONENTS: Components = {
  history(request, parts) {
    const paging = parsePaging(request.place.guildId, parts);
    return paging ? showHistory(request, paging.subject, paging.cursor) : sayNo(request, { why: 'unknown' });
  },
  // A message of its own, so that the list stays at its page.
  'past-open': ofPast(async (request, past) => request.reply.privately(await viewerAt(request, past, 0, false))),
  past: ofPast(async (request, past, [step, form]) => {
    await request.reply.replace('private', await viewerAt(request, past, parseCount(step), form === 'text'));
  }),
  'past-replay': ofPast(postReplay),
  'past-export': ofPast(sendExport),
};
