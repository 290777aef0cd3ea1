import { clockText } from '../../i18n/clocks.js';
import { hostText } from '../../i18n/host.js';
import { lobbyText } from '../../i18n/lobby.js';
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

export async function lobbyMessage(game: Game, event: Omit<LobbyEvent, 'about'>, audience: Audience): Promise<Message> {
  const { lobby, kind, threadId, waited, reason = 'later' } = event;
  const text = { ...hostText[audience.language], ...lobbyText[audience.language] };
  const title = game.words.title(audience.language);
  const [from = '', to = ''] = messageNames(playersOf({ ...lobby, seat: 0 }));
  const people = playersOf(lobby).filter(isPerson);
  switch (kind) {
    case 'posted':
      return invitation(game, lobby, audience);
    case 'accepted':
    case 'declined':
      return { content: text[kind](from, to, title) };
    case 'in-thread':
      return { content: text.inThread(mentions(people), title, `<#${threadId}>`), pings: waited ? idsOf(people) : [] };
    case 'no-thread':
      return { content: lines(text.notStarted(mentions(people), title), text.noThread[reason]), pings: idsOf(people) };
    default:
      return { content: text[kind](from, title) };
  }
}

async function invitation(game: Game, lobby: Lobby, audience: Audience): Promise<Message> {
  const { id, challenger, opponent, options, imported, pace, seat, expiresAt } = lobby;
  const clock = clockText[audience.language];
  const text = hostText[audience.language];
  const title = game.words.title(audience.language);
  const from = messageNameAmong(challenger, [opponent]);
  const board = imported ? await opening(game, lobby, audience) : undefined;
  const buttons = [
    button(makeCustomId('accept', id), text.accept, 'good'),
    ...(opponent ? [button(makeCustomId('decline', id), text.decline, 'danger')] : []),
    button(makeCustomId('withdraw', id), text.withdraw),
  ];
  return {
    content: lines(
      opponent ? text.challenges(from, mentions([opponent]), title) : text.challengesAnyone(from, title),
      (lobby.rematchOf !== undefined || (seat !== 0 && !imported)) && text.swapped,
      ...game.words.terms(options, audience.language),
      board?.text,
      `-# ${clock.paces[pace]}. ${clock.expires(timestamp(expiresAt))} ${text.newToIt}`,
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
