import PQueue from 'p-queue';
import { canPost } from '../../manager/channel/record.js';
import type { ChannelState } from '../../manager/channel/state.js';
import type { OldBoard } from '../../manager/outbox/boards.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import { oldBoardLine } from '../messages/board.js';
import { publicLanguage } from '../messages/position.js';
import type { Services } from './bot-api.js';

/** A board that would wait longer than some seconds is left as it is. */
const MAX_WAITING = 200;
/** Half of what the bot may ask of Discord. */
const A_SECOND = 20;
const AT_ONCE = 4;

/** Shrinks or deletes old boards. Nothing waits for it, and it gives way to every other request. */
export class Tidier {
  readonly #queue = new PQueue({ concurrency: AT_ONCE, intervalCap: A_SECOND, interval: 1000 });
  readonly #waiting = new Set<OldBoard>();

  constructor(private readonly services: Services) {}

  add(state: ChannelState, boards: readonly OldBoard[]): void {
    if (!canPost(state.channel.access) || state.settings.removedAt !== undefined) return;
    for (const board of boards) {
      if (this.#waiting.size >= MAX_WAITING) return;
      this.#waiting.add(board);
      void this.#queue
        .add(() => this.#tidy(state, board))
        .catch((err: unknown) => this.services.log.debug({ err }, 'An old board was left as it is'))
        .finally(() => this.#waiting.delete(board));
    }
  }

  /** Those whose players it has yet to name. */
  events(): MatchEvent[] {
    return [...this.#waiting].flatMap((board) => (board.why === 'copy' ? [] : [board.event]));
  }

  idle(): Promise<void> {
    return this.#queue.onIdle();
  }

  stop(): void {
    this.#queue.clear();
  }

  async #tidy({ place: { channelId }, settings, match }: ChannelState, board: OldBoard): Promise<void> {
    const { api, manager } = this.services;
    const { messageId, why } = board;
    if (settings.keepBoards && !settings.tidy && why !== 'overtaken') {
      // An open game's board carries its moves, which the new board has taken over.
      if (why === 'replaced' && manager.games.of(board.event.match).rules.open)
        await api.quiet().then(() => api.removeControls(channelId, messageId));
      return;
    }
    await api.quiet();
    if (settings.tidy && why !== 'overtaken') return api.remove(channelId, messageId);
    const language = publicLanguage(settings, (why === 'copy' ? match : board.event.match)?.language ?? 'en');
    await api.shrink(channelId, messageId, oldBoardLine(manager.games, board, language));
  }
}
