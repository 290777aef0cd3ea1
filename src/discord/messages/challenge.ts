import { clockText } from '../../i18n/clocks.js';
import { hostText } from '../../i18n/host.js';
import { seating } from '../../manager/lobby/challenges.js';
import type { Challenge, ChallengeNews } from '../../manager/match/record.js';
import { NOBODY } from '../../manager/members/players.js';
import type { Game } from '../../sdk/contract.js';
import { firstState } from '../../sdk/replay.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, row } from './message.js';
import { mention, messageName, timestamp } from './names.js';
import { type Audience, type Position, position, reachNote } from './position.js';

export async function challengeMessage(game: Game, news: ChallengeNews, audience: Audience): Promise<Message> {
  const { challenge, event } = news;
  const text = hostText[audience.language];
  const title = game.words.title(audience.language);
  const from = messageName(challenge.challenger);
  const to = challenge.opponent ? messageName(challenge.opponent) : '';
  if (event === 'posted') return invitation(game, challenge, audience);
  return {
    content: event === 'accepted' || event === 'declined' ? text[event](from, to, title) : text[event](from, title),
  };
}

async function invitation(game: Game, challenge: Challenge, audience: Audience): Promise<Message> {
  const { id, challenger, opponent, options, imported, pace, seat, expiresAt } = challenge;
  const clock = clockText[audience.language];
  const text = hostText[audience.language];
  const title = game.words.title(audience.language);
  const from = messageName(challenger);
  const board = imported ? await opening(game, challenge, audience) : undefined;
  const buttons = [
    button(makeCustomId('accept', id), text.accept, 'good'),
    ...(opponent ? [button(makeCustomId('decline', id), text.decline, 'danger')] : []),
    button(makeCustomId('withdraw', id), text.withdraw),
  ];
  return {
    content: lines(
      opponent ? text.challenges(from, mention(opponent), title) : text.challengesAnyone(from, title),
      seat !== 0 && text.swapped,
      ...game.words.terms(options, audience.language),
      board?.text,
      `-# ${clock.paces[pace]}. ${clock.expires(timestamp(expiresAt))} ${text.newToIt}`,
      reachNote(audience),
    ),
    files: board?.files,
    rows: [row(...buttons)],
    pings: opponent ? [opponent.id] : [],
  };
}

function opening(
  game: Game,
  { options, challenger, opponent = NOBODY, seat }: Challenge,
  audience: Audience,
): Promise<Position> {
  // A spectator's view does not depend on the deal, so any seed will do.
  const view = game.rules.view(firstState(game.rules, 'opening', options), 'spectator');
  return position(game, { view, players: seating(challenger, opponent, seat) }, audience);
}
