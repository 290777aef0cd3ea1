import { clip } from '../../i18n/clip.js';
import { type Language, say, shippedText } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import { includes, type Lobby } from '../../manager/lobby/record.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { makeCustomId } from './custom-id.js';
import { BUTTONS_IN_A_ROW, button, CONTENT_LIMIT, lines, type Message, row } from './message.js';
import { channelLink, messageNameAmong } from './names.js';
import { tournamentLine } from './tournament.js';

const text = shippedText('lobby');

const MOST_ON_A_PAGE = 2 * BUTTONS_IN_A_ROW;
const ROOM_FOR_ENTRIES = CONTENT_LIMIT - 200;
const NUMBER_LENGTH = '`9999.` \n'.length;
const TERMS_LIMIT = 120;

export interface Entry {
  readonly line: string;
  readonly customId: string;
  readonly label: string;
  readonly joins: boolean;
}

export function lobbyEntry(
  games: Games,
  lobby: Lobby,
  all: readonly Lobby[],
  userId: string,
  language: Language,
): Entry {
  const { id, challenger, table, options, pace, place, imported } = lobby;
  const { words } = games.get(lobby.game);
  const from = messageNameAmong(
    challenger,
    all.map((each) => each.challenger),
  );
  const game = words.title(language);
  const heading = table
    ? text(language, 'list-table', { game, from, count: table.seated.length, size: table.size })
    : text(language, 'list-challenge', { game, from });
  const details = [
    say(language, `pace-${pace}`),
    imported && text(language, 'list-imported'),
    clip(words.terms(options, language).join(' ').replace(/\s+/g, ' '), TERMS_LIMIT),
  ];
  const line = lines(`${heading} · ${channelLink(place)}`, `-# ${details.filter(Boolean).join(' · ')}`);
  const entry = (name: string, label: string, joins: boolean): Entry => ({
    line,
    customId: makeCustomId(name, id),
    label,
    joins,
  });
  if (table)
    return includes(table.seated, userId)
      ? entry('table-leave', text(language, 'button-leave'), false)
      : entry('table-join', text(language, 'button-join'), true);
  return challenger.id === userId
    ? entry('withdraw', say(language, 'button-withdraw'), false)
    : entry('accept', say(language, 'button-accept'), true);
}

export function tournamentEntry(games: Games, tournament: Tournament, userId: string, language: Language): Entry {
  const { id, stage, entrants, place } = tournament;
  const line = `${tournamentLine(games, tournament, language)} · ${channelLink(place)}`;
  const entry = (name: string, label: string, joins: boolean): Entry => ({
    line,
    customId: makeCustomId(name, id),
    label,
    joins,
  });
  if (stage !== 'open') return entry('standings', text(language, 'button-standings'), false);
  return entrants.some(({ player }) => player.id === userId)
    ? entry('unenter', text(language, 'button-leave'), false)
    : entry('enter', text(language, 'button-join'), true);
}

function pagesOf(entries: readonly Entry[]): Entry[][] {
  const pages: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    const length = entry.line.length + NUMBER_LENGTH;
    if (length > room || pages.at(-1)?.length === MOST_ON_A_PAGE) {
      pages.push([]);
      room = ROOM_FOR_ENTRIES;
    }
    pages.at(-1)?.push(entry);
    room -= length;
  }
  return pages;
}

/** `wanted` counts from 0. The list may have shrunk since its button was made. */
export function lobbyList(entries: readonly Entry[], wanted: number, language: Language): Message {
  if (entries.length === 0) return { content: text(language, 'list-empty') };
  const pages = pagesOf(entries);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const before = pages.slice(0, page).flat().length;
  const shown = (pages[page] ?? []).map((entry, index) => ({ ...entry, number: before + index + 1 }));
  const buttons = shown.map(({ customId, number, label, joins }) =>
    button(customId, `${number}. ${label}`, joins ? 'good' : 'plain'),
  );
  const turns = [
    ...(page > 0 ? [button(makeCustomId('lobby', page - 1), text(language, 'button-previous'))] : []),
    ...(page < pages.length - 1 ? [button(makeCustomId('lobby', page + 1), text(language, 'button-next'))] : []),
  ];
  return {
    content: lines(
      text(language, 'list-heading'),
      ...shown.map(({ number, line }) => `\`${number}.\` ${line}`),
      pages.length > 1 && text(language, 'list-page', { page: page + 1, pages: pages.length }),
    ),
    rows: [buttons.slice(0, BUTTONS_IN_A_ROW), buttons.slice(BUTTONS_IN_A_ROW), turns]
      .filter(({ length }) => length > 0)
      .map((each) => row(...each)),
  };
}
