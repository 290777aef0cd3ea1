import { ComponentType } from 'discord.js';
import { clip } from '../../../i18n/clip.js';
import { type Language, shippedText } from '../../../i18n/text.js';
import type { Games } from '../../../manager/games.js';
import type { Cursor, HistoryPage } from '../../../manager/results/history.js';
import type { Subject } from '../../../manager/results/history-index.js';
import { makeCustomId } from '../custom-id.js';
import { button, CONTENT_LIMIT, lines, type Message, type Row, row } from '../message.js';
import { literal } from '../names.js';
import { dotted, LABEL_LIMIT, summaryOf } from './summary.js';

const text = shippedText('history');

/** For the opponents' names on a line. The first that lets the page fit is used. */
const WIDTHS = [60, 30, 10];

export function historyInHelp(language: Language): string {
  return `-# ${text(language, 'in-help')}`;
}

/** Reads back the arguments of a paging button. */
export function parsePaging(
  guildId: string,
  [userId = '', game = '', side, time = '', matchId = '']: readonly string[],
): { subject: Subject; cursor: Cursor | undefined } | undefined {
  if (!/^\d+$/.test(userId) || !/^[\w-]*$/.test(game + time + matchId)) return undefined;
  const subject = { guildId, userId, game: game || undefined };
  if (side !== 'a' && side !== 'b') return { subject, cursor: undefined };
  return { subject, cursor: { side: side === 'a' ? 'after' : 'before', time, matchId } };
}

function pagingRows({ userId, game = '' }: Subject, { newer, older }: HistoryPage, language: Language): Row[] {
  if (!newer && !older) return [];
  const to = (side: string, cursor: Cursor | undefined): string =>
    makeCustomId('history', userId, game, side, cursor?.time ?? '', cursor?.matchId ?? '');
  return [
    row(
      { ...button(to('top', undefined), text(language, 'newest'), 'plain', '⏮️'), disabled: !newer },
      { ...button(to('a', newer), text(language, 'newer'), 'plain', '◀️'), disabled: !newer },
      { ...button(to('b', older), text(language, 'older'), 'plain', '▶️'), disabled: !older },
    ),
  ];
}

export function historyList(
  games: Games,
  subject: Subject,
  page: HistoryPage,
  readerId: string,
  language: Language,
): Message {
  const { userId } = subject;
  const { matches } = page;
  const isOwn = userId === readerId;
  const game = subject.game && literal(games.title(subject.game, language));
  // A mention shows today's name, and so none that was erased. It notifies nobody.
  const whose = isOwn ? text(language, 'heading-own') : text(language, 'heading-other', { who: `<@${userId}>` });
  const heading = dotted(whose, game);
  const paging = pagingRows(subject, page, language);
  if (matches.length === 0) {
    const own = game ? text(language, 'empty-game', { game }) : text(language, 'empty-own');
    const why = paging.length > 0 ? text(language, 'empty-page') : isOwn ? own : text(language, 'empty-other');
    return { content: lines(heading, why), rows: paging };
  }

  const note = matches.some((match) => !games.has(match.game)) && `-# ${text(language, 'unloaded-note')}`;
  const written = (width: number): string => {
    const listed = matches.map((match, index) => {
      const { game, opponents, result, rating, kind } = summaryOf(games, match, userId, language, width);
      const date = `<t:${Math.floor(match.ending.at / 1000)}:d>`;
      return `\`${index + 1}.\` ${dotted(`**${result}**`, `${literal(game)} ${literal(opponents)}`, rating, date, kind)}`;
    });
    return lines(heading, ...listed, note);
  };
  const tries = WIDTHS.map(written);
  const content = tries.find(({ length }) => length <= CONTENT_LIMIT) ?? clip(tries.at(-1) ?? '', CONTENT_LIMIT);
  const options = matches.map((match, index) => {
    const { game, opponents, result, rating, kind, day, hour } = summaryOf(games, match, userId, language);
    return {
      value: match.id,
      label: clip(`${index + 1}. ${game} ${opponents}`, LABEL_LIMIT),
      description: clip(dotted(result, rating, `${day} ${hour} UTC`, kind), LABEL_LIMIT),
    };
  });
  const placeholder = text(language, 'choose');
  const menu = row({ type: ComponentType.StringSelect, custom_id: 'past-open', placeholder, options });
  return { content, rows: [menu, ...paging] };
}
