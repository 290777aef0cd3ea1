import { say, shippedText } from '../../i18n/text.js';
import { playersOf } from '../../manager/lobby/lobbies.js';
import type { Lobby } from '../../manager/lobby/record.js';
import { idsOf, isPerson, NOBODY } from '../../manager/members/players.js';
import type { LobbyEvent } from '../../manager/outbox/events.js';
import type { Game } from '../../sdk/contract.js';
import { firstState } from '../../sdk/replay.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, row } from './message.js';
import { mentions, messageNameAmong, messageNames, timestamp } from './names.js';
import { type Audience, accessNote, type Position, position } from './position.js';
import { tableMessage } from './table.js';
import { learnButton } from './topic.js';

const text = shippedText('lobby');

export async function lobbyMessage(game: Game, event: Omit<LobbyEvent, 'about'>, audience: Audience): Promise<Message> {
  const { lobby, kind, threadId, waited, userIds = [], reason = 'later' } = event;
  const { language } = audience;
  const title = game.words.title(language);
  const [from = '', to = ''] = messageNames(playersOf({ ...lobby, seat: 0 }));
  const people = playersOf(lobby).filter(isPerson);
  const ofTable = lobby.table && tableMessage(game, event, lobby.table, audience);
  if (ofTable) return ofTable;
  switch (kind) {
    case 'paired':
      return { content: text(language, 'paired', { from, to, game: title }) };
    case 'called': {
      const who = mentions(people.filter(({ id }) => lobby.table || userIds.includes(id)));
      return { content: text(language, 'called', { who, game: title }), pings: userIds };
    }
    case 'lapsed': {
      const values = { who: mentions(people), game: title };
      return {
        content: text(language, lobby.table ? 'lapsed-table' : 'lapsed-challenge', values),
        pings: idsOf(people),
      };
    }
    case 'posted':
      return invitation(game, lobby, audience);
    case 'accepted':
    case 'declined':
      return { content: say(language, `challenge-${kind}`, { from, to, game: title }) };
    case 'in-thread':
      return {
        content: say(language, lobby.thread ? 'thread-opened-as-asked' : 'thread-opened', {
          who: mentions(people),
          game: title,
          thread: `<#${threadId}>`,
        }),
        pings: waited ? idsOf(people) : [],
      };
    case 'no-thread':
      return {
        content: lines(
          say(language, 'thread-not-started', { who: mentions(people), game: title }),
          say(language, `no-thread-${reason}`),
        ),
        pings: idsOf(people),
      };
    default:
      return { content: say(language, `challenge-${kind}`, { from, game: title }) };
  }
}

async function invitation(game: Game, lobby: Lobby, audience: Audience): Promise<Message> {
  const { id, challenger, opponent, options, imported, pace, seat, expiresAt } = lobby;
  const { language } = audience;
  const title = game.words.title(language);
  const from = messageNameAmong(challenger, [opponent]);
  const board = imported ? await opening(game, lobby, audience) : undefined;
  const expiry = say(language, 'challenge-expires', { when: timestamp(expiresAt) });
  const buttons = [
    button(makeCustomId('accept', id), say(language, 'button-accept'), 'good'),
    ...(opponent ? [button(makeCustomId('decline', id), say(language, 'button-decline'), 'danger')] : []),
    button(makeCustomId('withdraw', id), say(language, 'button-withdraw')),
    learnButton(game, language),
  ];
  return {
    content: lines(
      opponent
        ? say(language, 'challenge-to-one', { from, to: mentions([opponent]), game: title })
        : say(language, 'challenge-to-anyone', { from, game: title }),
      (lobby.rematchOf !== undefined || (seat !== 0 && !imported)) && say(language, 'challenge-swapped'),
      ...game.words.terms(options, language),
      board?.text,
      `-# ${say(language, `pace-${pace}`)}. ${expiry} ${text(language, 'invitation-new-to-it')}`,
      accessNote(audience),
    ),
    files: board?.files,
    rows: [row(...buttons)],
    pings: opponent ? [opponent.id] : [],
  };
}

function opening(
  game: Game,
  { options, challenger, opponent = NOBODY, seat }: Lobby,
  audience: Audience,
): Promise<Position> {
  // A spectator's view does not depend on the deal, so any seed will do.
  const view = game.rules.view(firstState(game.rules, 'opening', options), 'spectator');
  return position(game, { view, players: playersOf({ challenger, opponent, seat }) }, audience);
}
