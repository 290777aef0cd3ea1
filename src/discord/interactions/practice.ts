import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { practicePlace } from '../../manager/channel/private-places.js';
import type { Proposal } from '../../manager/lobby/challenges.js';
import { findRematch } from '../../manager/lobby/rematch.js';
import { againstComputers } from '../../manager/lobby/tables.js';
import type { Player } from '../../manager/members/players.js';
import { openPractice } from '../../manager/members/private.js';
import type { Game, Level } from '../../sdk/contract.js';
import { defaultOptions } from '../../sdk/contract.js';
import { levelOf } from '../messages/levels.js';
import { lines } from '../messages/message.js';
import type { Components } from './command.js';
import { handFor } from './hand.js';
import type { Request } from './request.js';
import { sayNo, takeStep } from './steps.js';

export function computerPlayer(game: Game, level: Level, language: Language): Player {
  const name = say(language, 'computer-name', { level: levelOf(game, level, language) });
  return { id: '', name, username: name, level };
}

/** Starts the asker's practice match of a game, or reopens it. */
export async function practise(inChannel: Request, proposal: Proposal): Promise<void> {
  const { place, player, language } = inChannel;
  const request = { ...inChannel, place: practicePlace(place.guildId, proposal.game, player.id) };
  await takeStep(request, openPractice(proposal), {
    async privately({ own, reopened }) {
      const hand = await handFor(request, own);
      return {
        ...hand,
        content: lines(hand.content, `-# ${say(language, reopened ? 'practice-reopened' : 'practice-begun')}`),
      };
    },
  });
}

export const PRACTICE_COMPONENTS: Components = {
  /** A first game: on the game's default terms, against its weakest level. */
  practice(request, [id = '']) {
    const { manager, player, language } = request;
    if (!manager.games.has(id)) return sayNo(request, { why: 'unknown' });
    const game = manager.games.get(id);
    const [level] = game.computer?.levels ?? [];
    const opponent = game.rules.seats > 1 && level !== undefined ? computerPlayer(game, level, language) : undefined;
    return practise(request, {
      game: id,
      options: defaultOptions(game),
      imported: false,
      challenger: player,
      ...(opponent && game.rules.seats > 2
        ? { table: againstComputers(player, opponent, game.rules.seats) }
        : { opponent }),
    });
  },
  async again(request, [matchId = '']) {
    const rematch = await findRematch(request.manager, request.place.guildId, matchId, request.player);
    await (rematch.ok ? practise(request, rematch.value) : sayNo(request, rematch.refusal));
  },
};
