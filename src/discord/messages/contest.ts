import type { APIButtonComponentWithCustomId as Button } from 'discord.js';
import { inLanguage, type Language, shippedText } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import { isEndedContest, seedOfRound } from '../../manager/tournament/contest.js';
import { roundsOf } from '../../manager/tournament/formats/index.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { typedCommand } from '../../sdk/wording.js';
import { makeCustomId } from './custom-id.js';
import { button, lines } from './message.js';
import { messageName } from './names.js';

// The parts of a tournament's messages that differ when programs play it.

const text = shippedText('contest');

const BAR_CELLS = 10;

export function contestTerms(games: Games, { game, variant }: Tournament, language: Language): string {
  const named = games.contests.find(({ id }) => id === game)?.variants.find(({ id }) => id === variant)?.name;
  const parts = [games.title(game, language), named && inLanguage(named, language), text(language, 'all-pairs')];
  return parts.filter(Boolean).join(' · ');
}

/** It goes wherever there is a button to join. */
export function collectNote({ contest }: Tournament, language: Language, length: 'short' | 'long'): string | false {
  if (!contest?.collector) return contest !== undefined && length === 'long' && text(language, 'not-collected');
  return text(language, `collected-${length}`, { who: messageName(contest.collector) });
}

export function contestSignUp(tournament: Tournament, language: Language): (string | false)[] {
  return [
    text(language, 'how-to-enter', commandsOf(tournament)),
    collectNote(tournament, language, 'long'),
    `-# ${text(language, 'small-print')}`,
  ];
}

function commandsOf({ game }: Tournament): { submit: string; starter: string } {
  return { submit: typedCommand(`${game} submit`), starter: typedCommand(`${game} starter`) };
}

export function programNeeded(tournament: Tournament, language: Language): string {
  return text(language, 'program-needed', commandsOf(tournament));
}

export function contestJoined(tournament: Tournament, language: Language): string {
  return lines(text(language, 'joined', commandsOf(tournament)), collectNote(tournament, language, 'long'));
}

export function contestProgress({ stage, pairings }: Tournament, language: Language): string {
  const [played, matches] = [pairings.filter(({ result }) => result).length, pairings.length];
  if (stage === 'cancelled') return text(language, 'cancelled', { played, matches });
  const filled = Math.floor((played / matches) * BAR_CELLS);
  const bar = '🟩'.repeat(filled) + '⬛'.repeat(BAR_CELLS - filled);
  return `${bar} ${played < matches ? text(language, 'progress', { played, matches }) : text(language, 'filming')}`;
}

export function contestNotes(games: Games, tournament: Tournament, language: Language): string[] {
  const { contest, game } = tournament;
  if (!contest) return [];
  const leftOut = contest.leftOut ? [`-# ${text(language, 'left-out', { count: contest.leftOut })}`] : [];
  if (!isEndedContest(tournament)) return [...leftOut, `-# ${text(language, 'seeds-secret')}`];
  const command = games.contest(game).rerunCommand(tournament, seedOfRound(tournament, 1));
  return [...leftOut, text(language, 'seeds', { rounds: roundsOf(tournament) }), `\`\`\`sh\n${command}\n\`\`\``];
}

export function contestButtons(tournament: Tournament, language: Language): Button[] {
  const { id, contest, stage } = tournament;
  if (!isEndedContest(tournament)) return [];
  const logs = button(makeCustomId('contest-logs', id), text(language, 'button-logs'), 'plain', '📜');
  const entries = button(makeCustomId('contest-entries', id), text(language, 'button-entries'), 'plain', '📦');
  return contest?.collector && stage === 'over' ? [logs, entries] : [logs];
}
