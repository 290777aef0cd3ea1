import { makeCustomId } from '../../discord/messages/custom-id.js';
import { ratingChange } from '../../discord/messages/ending.js';
import { button, lines, type Message, type MessageFile, row } from '../../discord/messages/message.js';
import { literal, mentions, messageNames, oneLine, plainNames } from '../../discord/messages/names.js';
import type { Language } from '../../i18n/catalogue.js';
import { isPerson } from '../../manager/members/players.js';
import { type ContestResult, placeOf, type Trial } from '../engine/contract.js';
import type { Booking, Judged } from './records.js';
import { contestText } from './text.js';

const BAR_CELLS = 10;

function heading({ language, entrants, size }: Booking | Judged): string {
  const text = contestText[language];
  return text.heading(messageNames(entrants), text.sizes[size]);
}

/** The share played so far, or a word on why nothing is playing. */
export type Status = number | 'waiting' | 'finished' | 'failed' | 'cancelled';

export function progressMessage(booking: Booking, status: Status): Message {
  const text = contestText[booking.language];
  // One of those in the heading may have had their data deleted.
  if (status === 'cancelled') return { content: text.status.cancelled };
  if (typeof status === 'string') return { content: lines(heading(booking), text.status[status]) };
  const filled = Math.floor(status * BAR_CELLS);
  const bar = '🟩'.repeat(filled) + '⬛'.repeat(BAR_CELLS - filled);
  return { content: lines(heading(booking), `${bar} ${Math.floor(status * 100)} %`) };
}

export function resultMessage(result: Judged, { film, chart }: Pick<ContestResult, 'film' | 'chart'>): Message {
  const { id, language, requester, entrants, seed } = result;
  const { peoples, ratings, unrated } = result.judgement;
  const text = contestText[language];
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
      text.beans(score),
      inert && text.inert,
      rating && `📈 ${ratingChange(rating)}`,
    ];
    return parts.filter(Boolean).join(' · ');
  });
  const scores = ranked.map(({ index, score }) => `${spoken[index]}, ${text.beans(score)}`).join('; ');
  const file = (name: string, data: Uint8Array | undefined, description: string): MessageFile[] =>
    data ? [{ name, data: Buffer.from(data), description }] : [];
  const files = [
    ...file('beans.gif', film, text.filmAlt(scores)),
    ...file('beans-scores.png', chart, text.chartAlt(scores)),
  ];
  return {
    content: lines(
      text.ready(mentions([requester])),
      heading(result),
      ...standings,
      `-# ${text.seed(literal(oneLine(seed)))}`,
      unrated && `-# ${ratings ? text.partlyRated : text.unrated[unrated]}`,
      !film && `-# ${text.noFilm}`,
    ),
    files,
    rows: [row(button(makeCustomId('program-log', id), text.myLog, 'plain', '📜'))],
    pings: [requester.id],
  };
}

export function trialText(trial: Trial, hadProgram: boolean, language: Language): string {
  const text = contestText[language];
  if (trial.ok) return text.stored(literal(oneLine(trial.name)));
  return lines(
    text.faults[trial.why](trial.line),
    trial.detail && `> ${literal(oneLine(trial.detail))}`,
    hadProgram ? text.previousStays : text.nothingStored,
  );
}
