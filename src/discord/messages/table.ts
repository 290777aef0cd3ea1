import { type Language, say, shippedText } from '../../i18n/text.js';
import { freeSeats, type Lobby, type Table } from '../../manager/lobby/record.js';
import { idsOf, isPerson } from '../../manager/members/players.js';
import type { LobbyEvent } from '../../manager/outbox/events.js';
import type { Game } from '../../sdk/contract.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, row } from './message.js';
import { mentions, messageName, messageNameAmong, messageNames, timestamp } from './names.js';
import { type Audience, accessNote } from './position.js';
import { learnButton } from './topic.js';

const text = shippedText('lobby');

/** Nothing, for the events that read the same for a table as for a challenge. */
export function tableMessage(
  game: Game,
  { kind, lobby }: Omit<LobbyEvent, 'about'>,
  table: Table,
  audience: Audience,
): Message | undefined {
  const { language } = audience;
  const title = game.words.title(language);
  const from = messageNameAmong(lobby.challenger, table.seated);
  switch (kind) {
    case 'posted':
      return { ...invitation(game, lobby, table, audience), pings: idsOf(table.invited) };
    case 'seated':
      return invitation(game, lobby, table, audience);
    case 'handed-over':
      return {
        content: text(language, 'table-handed-over', { who: mentions([lobby.challenger]), game: title }),
        pings: idsOf([lobby.challenger]),
      };
    case 'accepted':
      return { content: text(language, 'table-started', { game: title, names: messageNames(table.seated) }) };
    case 'withdrawn':
      return { content: text(language, 'table-left', { game: title }) };
    case 'expired':
    case 'closed':
    case 'over':
      return { content: text(language, `table-${kind}`, { from, game: title }) };
    default:
      return undefined;
  }
}

function invitation(game: Game, lobby: Lobby, table: Table, audience: Audience): Message {
  const { id, challenger, options, pace, expiresAt, rematchOf } = lobby;
  const { language } = audience;
  const from = messageNameAmong(challenger, table.seated);
  const values = { game: game.words.title(language), count: table.seated.length, size: table.size };
  return {
    content: lines(
      rematchOf ? text(language, 'table-rematch', values) : text(language, 'table-heading', values),
      ...game.words.terms(options, language),
      ...seatLines(table, language),
      text(language, 'table-how', { from }),
      table.seated.some(({ level }) => level) && `-# ${text(language, 'table-unrated')}`,
      `-# ${say(language, `pace-${pace}`)}. ${text(language, 'table-small-print', { when: timestamp(expiresAt) })}`,
      accessNote(audience),
    ),
    rows: [
      row(
        button(makeCustomId('table-join', id), text(language, 'button-join'), 'good'),
        button(makeCustomId('table-leave', id), text(language, 'button-leave')),
        learnButton(game, language),
      ),
      row(
        ...(table.computer ? [button(makeCustomId('table-computer', id), text(language, 'button-computer'))] : []),
        button(makeCustomId('table-start', id), text(language, 'button-start'), 'main'),
      ),
    ],
  };
}

function seatLines(table: Table, language: Language): (string | false)[] {
  const { seated, invited } = table;
  const count = freeSeats(table);
  return [
    ...seated.map((player) =>
      isPerson(player) ? `👤 ${messageNameAmong(player, seated)}` : `🤖 ${messageName(player)}`,
    ),
    ...invited.map((player) => `⏳ ${text(language, 'table-kept-for', { who: mentions([player]) })}`),
    count > 0 && `🪑 ${text(language, 'table-free', { count })}`,
  ];
}
