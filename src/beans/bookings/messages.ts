import { makeCustomId } from '../../discord/messages/custom-id.js';
import { ratingChange } from '../../discord/messages/ending.js';
import { button, lines, type Message, type MessageFile, row } from '../../discord/messages/message.js';
import { literal, mentions, messageNames, oneLine, plainNames } from '../../discord/messages/names.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { versus } from '../../i18n/versus.js';
import { isPerson } from '../../manager/members/players.js';
import { type ContestResult, placeOf, type Trial } from '../engine/contract.js';
import { beansText } from '../engine/text.js';
import type { Booking, Judged } from './records.js';

const BAR_CELLS = 10;

function heading({ language, entrants, size }: Booking | Judged): string {
  const names = versus(messageNames(entrants), language);
  return beansText(language, 'booking-heading', { names, size: beansText(language, `booking-size-${size}`) });
}

/** The share played so far, or a word on why nothing is playing. */
export type Status = number | 'waiting' | 'finished' | 'failed' | 'cancelled';

export function progressMessage(booking: Booking, status: Status): Message {
  // One of those in the heading may have had their data deleted.
  if (status === 'cancelled') return { content: beansText(booking.language, 'booking-status-cancelled') };
  if (typeof status === 'string')
    return { content: lines(heading(booking), beansText(booking.language, `booking-status-${status}`)) };
  const filled = Math.floor(status * BAR_CELLS);
  const bar = '🟩'.repeat(filled) + '⬛'.repeat(BAR_CELLS - filled);
  return { content: lines(heading(booking), `${bar} ${Math.floor(status * 100)} %`) };
}

export function resultMessage(result: Judged, { film, chart }: Pick<ContestResult, 'film' | 'chart'>): Message {
  const { id, language, requester, entrants, seed } = result;
  const { peoples, ratings, unrated } = result.judgement;
  const told = entrants.filter((player, index) => isPerson(player) && result.judgement.told?.includes(index));
  const [written, spoken] = [messageNames(entrants), plainNames(entrants)];
  const ranked = entrants
    .map((player, index) => ({
      player,
      index,
      name: '',
      score: 0,
      inert: false,
      ...peoples[index],
      rating: ratings?.[index],
    }))
    .sort((one, other) => other.score - one.score);
  const standings = ranked.map(({ player, index, name, score, inert, rating }) => {
    const who = isPerson(player) && name ? `${written[index]} (${literal(oneLine(name))})` : written[index];
    const parts = [
      `\`${placeOf(score, peoples)}.\` ${who}`,
      beansText(language, 'booking-beans', { count: score }),
      inert && beansText(language, 'booking-inert'),
      rating && `📈 ${ratingChange(rating)}`,
    ];
    return parts.filter(Boolean).join(' · ');
  });
  const scores = ranked
    .map(({ index, score }) => `${spoken[index]}, ${beansText(language, 'booking-beans', { count: score })}`)
    .join('; ');
  const file = (name: string, data: Uint8Array | undefined, description: string): MessageFile[] =>
    data ? [{ name, data: Buffer.from(data), description }] : [];
  const files = [
    ...file('beans.gif', film, beansText(language, 'booking-film-alt', { scores })),
    ...file('beans-scores.png', chart, beansText(language, 'booking-chart-alt', { scores })),
  ];
  return {
    content: lines(
      beansText(language, 'booking-ready', { who: mentions([requester]) }),
      told.length > 0 && beansText(language, 'booking-rating-changed', { who: mentions(told), count: told.length }),
      heading(result),
      ...standings,
      `-# ${beansText(language, 'booking-seed', { seed: literal(oneLine(seed)) })}`,
      unrated && `-# ${ratings ? say(language, 'passed-over-limit') : whyUnrated(unrated, language)}`,
      !film && `-# ${beansText(language, 'booking-no-film')}`,
    ),
    files,
    rows: [row(button(makeCustomId('program-log', id), beansText(language, 'booking-my-log'), 'plain', '📜'))],
    pings: [requester, ...told].map((player) => player.id),
  };
}

function whyUnrated(why: NonNullable<Judged['judgement']['unrated']>, language: Language): string {
  const isOfEveryGame = why === 'limit' || why === 'damaged';
  return isOfEveryGame ? say(language, `unrated-${why}`) : beansText(language, `booking-unrated-${why}`);
}

export function trialText(trial: Trial, hadProgram: boolean, language: Language): string {
  if (trial.ok) return beansText(language, 'booking-stored', { name: literal(oneLine(trial.name)) });
  return lines(
    beansText(language, `booking-fault-${trial.why}`, { line: trial.line ?? 0 }),
    trial.detail && `> ${literal(oneLine(trial.detail))}`,
    ...(trial.callers ?? []).map((caller) => `> ${literal(oneLine(caller))}`),
    trial.advice && `💡 ${literal(trial.advice)}`,
    hadProgram ? beansText(language, 'booking-previous-stays') : beansText(language, 'booking-nothing-stored'),
  );
}
