import { shippedText } from '../../../i18n/text.js';
import { standingsOf, winnerOf } from '../../../manager/tournament/formats/index.js';
import type { Pairing } from '../../../manager/tournament/record.js';
import { MOST_ROWS, rowsShown } from './excerpt.js';
import { pointsText, roundName, type Sheet, summary, winnersLine } from './words.js';

const text = shippedText('standings');

const FOCUS = '👉 ';

/** The lines that tell of at most so many rows or pairings, and of how many are left out. */
type Listing = (most: number) => string[];

function nameOf({ names, tournament, language }: Sheet, seed: number): string {
  const name = names[seed] ?? '';
  return tournament.entrants[seed]?.withdrawn ? text(language, 'withdrawn', { name }) : name;
}

export function tableListing(sheet: Sheet): Listing {
  const { tournament, language, focus } = sheet;
  const standings = standingsOf(tournament);
  return (most) => {
    const lines = rowsShown(standings, focus, most).map(({ seed, place, points, wins, draws, losses }) => {
      const values = { place, name: nameOf(sheet, seed), points: pointsText(points), wins, draws, losses };
      return (seed === focus ? FOCUS : '') + text(language, 'row', { ...values, count: points === 0.5 ? 1 : points });
    });
    const count = standings.length - lines.length;
    return count > 0 ? [...lines, text(language, 'players-left-out', { count })] : lines;
  };
}

function pairingLine(sheet: Sheet, pairing: Pairing): string {
  const { language } = sheet;
  const first = nameOf(sheet, pairing.first);
  if (pairing.second === undefined) return text(language, 'pairing-bye', { first });
  const second = nameOf(sheet, pairing.second);
  if (winnerOf(pairing) === undefined) {
    return text(language, pairing.result ? 'pairing-neither' : 'pairing-open', { first, second });
  }
  const sides = pairing.result === 'first' ? { winner: first, loser: second } : { winner: second, loser: first };
  return text(language, pairing.forfeit ? 'pairing-forfeit' : 'pairing-won', sides);
}

/** Latest round first. Room goes to the focus's last pairing, then to those being played, then to the latest. */
export function bracketListing(sheet: Sheet): Listing {
  const { tournament, language, focus } = sheet;
  const ordered = tournament.pairings.toSorted((one, other) => other.round - one.round || one.slot - other.slot);
  const own =
    focus === undefined ? undefined : ordered.find(({ first, second }) => first === focus || second === focus);
  const urgency = (pairing: Pairing): number => (pairing === own ? 2 : Number(!pairing.result));
  const byUrgency = ordered.toSorted((one, other) => urgency(other) - urgency(one));
  return (most) => {
    const kept = new Set(byUrgency.slice(0, most));
    const lines = ordered
      .filter((pairing) => kept.has(pairing))
      .flatMap((pairing, index, all) => [
        ...(pairing.round === all[index - 1]?.round ? [] : [roundName(sheet, pairing.round)]),
        `${pairing === own ? FOCUS : '• '}${pairingLine(sheet, pairing)}`,
      ]);
    const count = ordered.length - kept.size;
    return count > 0 ? [...lines, text(language, 'pairings-left-out', { count })] : lines;
  };
}

/** With as many whole lines as fit. */
export function written(sheet: Sheet, listing: Listing, limit: number): string {
  const heading = [sheet.title, summary(sheet), winnersLine(sheet)].filter(Boolean);
  for (let most = MOST_ROWS; ; most--) {
    const whole = [...heading, ...listing(most)].join('\n');
    if (whole.length <= limit || most === 1) return whole;
  }
}
