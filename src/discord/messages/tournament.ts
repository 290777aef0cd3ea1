import type { Language } from '../../i18n/text.js';
import { inLanguage, say, shippedText } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import type { Player } from '../../manager/members/players.js';
import { idsOf, NOBODY } from '../../manager/members/players.js';
import type { TournamentEvent } from '../../manager/outbox/events.js';
import { roundsOf, winnersOf } from '../../manager/tournament/formats/index.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { MOST_ENTRANTS } from '../../manager/tournament/record.js';
import { collectNote, contestButtons, contestNotes, contestProgress, contestSignUp, contestTerms } from './contest.js';
import { makeCustomId } from './custom-id.js';
import type { Message, Row } from './message.js';
import { button, CONTENT_LIMIT, lines, row } from './message.js';
import { literal, mentions, messageNames, timestamp } from './names.js';
import type { Audience } from './position.js';
import { standingsView } from './standings/index.js';

const text = shippedText('tournament');

/** What is left of a message for the names of those who have joined. */
const ROOM_FOR_NAMES = 1200;
const ROOM_FOR_NOTE = 120;
/** If every match is drawn, everyone wins, and a message has no room to mention them all. */
const MOST_WINNERS_CALLED = 12;

/** Plain. */
function tournamentTitle(games: Games, { name, game, contest }: Tournament, language: Language): string {
  return name ?? text(language, contest ? 'title-of-contest' : 'title', { game: games.title(game, language) });
}

function titleOf(games: Games, tournament: Tournament, language: Language): string {
  return literal(tournamentTitle(games, tournament, language));
}

/** Such as "Blox · One phase · Knockout · 1 day a turn". */
function termsLine(games: Games, tournament: Tournament, language: Language): string {
  const { game, variant, format, pace, contest } = tournament;
  if (contest) return contestTerms(games, tournament, language);
  const variants = (games.has(game) && games.get(game).variants) || [];
  const named = variants.length > 1 && variants.find(({ id }) => id === variant)?.name;
  const parts = [games.title(game, language), named && inLanguage(named, language), text(language, `format-${format}`)];
  return [...parts, say(language, `pace-${pace}`)].filter(Boolean).join(' · ');
}

function joinButton({ id }: Tournament, label: string): Row['components'][number] {
  return button(makeCustomId('enter', id), label, 'good');
}

/** For the list of what can be joined or watched. */
export function tournamentLine(games: Games, tournament: Tournament, language: Language): string {
  const { stage, entrants, startsAt } = tournament;
  const parts = [
    `🏆 **${titleOf(games, tournament, language)}**`,
    termsLine(games, tournament, language),
    collectNote(tournament, language, 'short'),
    text(language, 'count', { count: entrants.length }),
    stage === 'running' ? text(language, 'under-way') : startsAt && `⏳ ${timestamp(startsAt)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export async function tournamentMessage(
  games: Games,
  tournament: Tournament,
  kind: TournamentEvent['kind'],
  audience: Audience,
): Promise<Message | undefined> {
  const { language } = audience;
  const title = titleOf(games, tournament, language);
  const { stage, pairings } = tournament;
  if (kind === 'replaced') return { content: text(language, 'see-below', { title }) };
  if (kind === 'no-threads') return { content: text(language, 'no-threads', { title }) };
  if (kind === 'too-few') return { content: text(language, 'too-few', { title }) };
  // Its message names nobody.
  if (kind === 'amended' && pairings.length === 0) return undefined;
  // A later event says where things stand now.
  if ((kind === 'opened' && stage !== 'open') || (kind === 'started' && stage !== 'running')) return undefined;
  if (stage === 'open') return signUpMessage(games, tournament, language);
  if (stage === 'cancelled' && pairings.length === 0) return { content: text(language, 'cancelled', { title }) };
  const message = await standingsMessage(games, tournament, audience);
  return kind === 'won' ? { ...message, pings: idsOf(winners(tournament).slice(0, MOST_WINNERS_CALLED)) } : message;
}

function winners(tournament: Tournament): Player[] {
  return winnersOf(tournament).map((seed) => tournament.entrants[seed]?.player ?? NOBODY);
}

export function signUpMessage(games: Games, tournament: Tournament, language: Language): Message {
  const { id, entrants, format, startsAt, lapsesAt, game } = tournament;
  let room = tournament.contest ? ROOM_FOR_NAMES / 2 : ROOM_FOR_NAMES;
  const names = messageNames(entrants.map(({ player }) => player)).filter(({ length }) => {
    room -= length + 2;
    return room >= 0;
  });
  const when = timestamp(startsAt ?? lapsesAt);
  const learn = games.has(game) && games.get(game).lessons?.length;
  return {
    content: lines(
      `### 🏆 ${titleOf(games, tournament, language)}`,
      termsLine(games, tournament, language),
      text(language, startsAt === undefined ? 'starts-by-hand' : 'starts-at', { when }),
      names.length === 0
        ? text(language, 'nobody-yet')
        : text(language, 'entrants', { count: entrants.length, most: MOST_ENTRANTS[format], names: names.join(', ') }),
      names.length < entrants.length && say(language, 'games-more', { count: entrants.length - names.length }),
      ...(tournament.contest ? contestSignUp(tournament, language) : [`-# ${text(language, 'small-print')}`]),
    ),
    rows: [
      row(
        joinButton(tournament, text(language, 'button-join')),
        button(makeCustomId('unenter', id), text(language, 'button-leave')),
        ...(learn ? [button(makeCustomId('learn', game), text(language, 'button-learn'))] : []),
      ),
    ],
  };
}

/** `userId` is whose part of a large tournament to show. */
export async function standingsMessage(
  games: Games,
  tournament: Tournament,
  audience: Audience,
  userId?: string,
): Promise<Message> {
  const { language } = audience;
  const seed = tournament.entrants.findIndex(({ player }) => player.id === userId);
  const title = tournamentTitle(games, tournament, language);
  const shown = await standingsView(tournament, title, audience, seed < 0 ? undefined : seed);
  const mine = button(makeCustomId('standings', tournament.id), text(language, 'button-mine'));
  const asText = button(makeCustomId('standings', tournament.id, 'text'), text(language, 'button-text'));
  return {
    content: withListing(shown.files.length === 0 && shown.text, [
      `### 🏆 ${literal(title)}`,
      statusLine(games, tournament, language),
      `-# ${termsLine(games, tournament, language)}`,
      ...contestNotes(games, tournament, language),
    ]),
    files: shown.files,
    rows: [
      row(userId !== undefined && shown.files.length > 0 ? asText : mine, ...contestButtons(tournament, language)),
    ],
  };
}

/** A listing gives up its last lines to stay within a message, and leaves room for a line to be added. */
function withListing(listing: string | false, heading: readonly (string | false)[]): string {
  const all = [...heading, ...(listing ? listing.split('\n') : [])];
  while (all.length > heading.length && lines(...all).length > CONTENT_LIMIT - ROOM_FOR_NOTE) all.pop();
  return lines(...all);
}

function statusLine(games: Games, tournament: Tournament, language: Language): string {
  const { stage, pairings, game } = tournament;
  if (tournament.contest && stage !== 'over') return contestProgress(tournament, language);
  if (stage === 'cancelled') return text(language, 'cancelled-midway');
  if (stage === 'over') {
    const best = winners(tournament);
    if (best.length === 0) return text(language, 'no-winner');
    const who = mentions(best.slice(0, MOST_WINNERS_CALLED));
    const more = best.length - MOST_WINNERS_CALLED;
    return more > 0 ? text(language, 'won-by-many', { who, more }) : text(language, 'won', { who, count: best.length });
  }
  if (!games.has(game)) return text(language, 'game-missing');
  const open = pairings.filter(({ result }) => !result);
  const round = Math.min(...open.map((pairing) => pairing.round));
  return text(language, 'round', { round, rounds: roundsOf(tournament), count: open.length });
}
