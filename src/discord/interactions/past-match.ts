import { holdsText } from '../../i18n/plain.js';
import { shippedText } from '../../i18n/text.js';
import { endedBefore, findPast, historyPage, type PastMatch, type Reader } from '../../manager/results/history.js';
import { MAX_CHOICES } from '../../sdk/contract.js';
import { matchLabel } from '../messages/history/summary.js';
import { unloadedMatch } from '../messages/history/viewer.js';
import { lines } from '../messages/message.js';
import { keptFor } from '../messages/retention.js';
import type { Choice, CommandRequest, Option, Runnable } from './command.js';
import type { Asker, Request } from './request.js';
import { locate, mayReadBack } from './visibility.js';

const text = shippedText('history');

/** How many matches typed words are looked for in. A date or a game's name says where those start. */
const SEARCHED = 100;
const DATE = /\b(\d{4})-(\d\d)(?:-(\d\d))?/;

const MATCH_OPTION: Option = {
  name: 'match',
  type: 'string',
  description: text.all('about-match'),
  autocomplete: true,
};

/** To be spread into a command that takes a past match. */
export const TAKES_MATCH: Required<Pick<Runnable, 'options' | 'suggest'>> = {
  options: [MATCH_OPTION],
  suggest: (asker, options) => suggestMatches(asker, options.getFocused()),
};

/** A suggestion is made without the asker's permissions, and so from no match that depends on them. */
export function readerOf(asker: Asker | Request): Reader {
  const { id } = asker.player;
  return 'interaction' in asker
    ? { id, mayWatch: (channelId) => mayReadBack(asker, locate(asker, channelId)) }
    : { id };
}

function findFor(asker: Asker, matchId: string): Promise<PastMatch | undefined> {
  return findPast(asker.manager.store, asker.place.guildId, matchId, readerOf(asker));
}

/** The end of the day or month that was typed. */
function endOfDate(typed: string): number | undefined {
  const [, year, month, day] = DATE.exec(typed) ?? [];
  if (!year) return undefined;
  return day ? Date.UTC(Number(year), Number(month) - 1, Number(day) + 1) : Date.UTC(Number(year), Number(month));
}

/** The asker's own matches whose label has every typed word, or the one match whose id was typed. */
async function suggestMatches(asker: Asker, written: string): Promise<Choice[]> {
  const { manager, place, player, language } = asker;
  const { store, games } = manager;
  const choice = ({ match }: Pick<PastMatch, 'match'>): Choice => ({
    name: matchLabel(games, match, player.id, language),
    value: match.id,
  });
  const typed = written.trim().toLowerCase();
  const named = await findFor(asker, typed);
  if (named) return [choice(named)];

  const titled = games.all.filter(({ words }) => holdsText(` ${typed} `, ` ${words.title(language)} `));
  // A pasted label holds two titles if an opponent is named after a game.
  const game = titled.length === 1 ? titled[0]?.id : undefined;
  const end = endOfDate(typed);
  const { matches } = await historyPage(
    store,
    { guildId: place.guildId, userId: player.id, game },
    player,
    end === undefined ? undefined : endedBefore(end),
    typed ? SEARCHED : MAX_CHOICES,
  );
  const words = typed.split(/\s+/);
  return matches
    .map((match) => choice({ match }))
    .filter(({ name }) => words.every((word) => holdsText(name, word)))
    .slice(0, MAX_CHOICES);
}

export function sayNoSuchMatch(request: Request): Promise<void> {
  return request.reply.privately({ content: lines(text(request.language, 'no-such-match'), keptFor(request)) });
}

/** The finished match with this id, if the asker may see it and its game is loaded. If not, they are told why. */
export async function pastMatch(request: Request, matchId: string | undefined): Promise<PastMatch | undefined> {
  const { manager, reply, language } = request;
  const past = await findFor(request, matchId ?? '');
  if (!past) return void (await sayNoSuchMatch(request));
  if (manager.games.has(past.match.game)) return past;
  return void (await reply.privately({ content: unloadedMatch(past.match, language) }));
}

export function namesMatch({ interaction }: CommandRequest): boolean {
  return interaction.options.getString(MATCH_OPTION.name) !== null;
}

/**
 * The match that the option names. With none named, the channel's last that the asker may see, or else their own latest.
 * If there is none, they are told so.
 */
export async function chosenPastMatch(request: CommandRequest): Promise<PastMatch | undefined> {
  const { manager, place, player, reply, language, interaction } = request;
  const typed = interaction.options.getString(MATCH_OPTION.name);
  if (typed !== null) {
    // Discord sends a suggestion's label in place of its value once the command has been edited or pasted.
    const fitting = await suggestMatches(request, typed);
    if (fitting.length <= 1) return pastMatch(request, fitting[0]?.value.toString());
    return void (await reply.privately({ content: text(language, 'several-matches') }));
  }
  const here = await findFor(request, (await manager.read(place)).channel.lastMatchId ?? '');
  if (here) return pastMatch(request, here.match.id);
  const subject = { guildId: place.guildId, userId: player.id };
  const [latest] = (await historyPage(manager.store, subject, player, undefined, 1)).matches;
  if (latest) return pastMatch(request, latest.id);
  return void (await reply.privately({ content: lines(text(language, 'empty-own'), keptFor(request)) }));
}
