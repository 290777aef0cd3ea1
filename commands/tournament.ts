import { CONTEST_COMPONENTS, exportContest } from '../src/beans/contest/downloads.js';
import { beansContest } from '../src/beans/contest/game.js';
import { contestTerms } from '../src/beans/contest/terms.js';
import type { Command, CommandRequest, Option, Runnable } from '../src/discord/interactions/command.js';
import { parseDelay } from '../src/discord/interactions/delay.js';
import { withinPostLimit } from '../src/discord/interactions/limits.js';
import { chosenPace, gameOption } from '../src/discord/interactions/options.js';
import type { Request } from '../src/discord/interactions/request.js';
import { sayNo, takeStep } from '../src/discord/interactions/steps.js';
import {
  askToCancel,
  askToWithdraw,
  isManager,
  refuseNonManager,
  showStandings,
  TOURNAMENT_COMPONENTS,
  takeTournamentStep,
  tournamentHere,
} from '../src/discord/interactions/tournament.js';
import { isVisible, oneLine } from '../src/discord/messages/names.js';
import { standingsCsv } from '../src/discord/messages/standings/index.js';
import { holdsText, isSameText } from '../src/i18n/plain.js';
import type { Translated } from '../src/i18n/text.js';
import { inLanguage, say, shippedText } from '../src/i18n/text.js';
import { DAY, MINUTE, PACES } from '../src/manager/time.js';
import type { TournamentPlan } from '../src/manager/tournament/entries.js';
import { create, LONGEST_SIGN_UP, start } from '../src/manager/tournament/entries.js';
import type { Tournament } from '../src/manager/tournament/record.js';
import { FORMATS, isUnfinished } from '../src/manager/tournament/record.js';
import type { Result } from '../src/result.js';
import { accept, refuse } from '../src/result.js';
import type { Game, GameTypes, Variant } from '../src/sdk/contract.js';
import { defaultOptions, MAX_CHOICES } from '../src/sdk/contract.js';

const text = shippedText('tournament');

const NAME_LIMIT = 50;
/** With no clock, one absence would hold up a round for weeks. */
const TIMED_PACES = PACES.filter((pace) => pace !== 'none');

function isForTwo({ rules }: Game): boolean {
  return rules.seats <= 2 && (rules.maxSeats ?? rules.seats) >= 2;
}

/** The tournament that the options describe, or the sentence that refuses them. */
function readPlan(request: CommandRequest): Result<TournamentPlan, string> {
  const { interaction, manager, language } = request;
  const { options } = interaction;
  const id = options.getString('game', true);
  const game = id === beansContest.id ? undefined : manager.games.get(id);
  const starts = options.getString('starts');
  const delay = starts === null ? undefined : parseDelay(starts, language);
  if (starts !== null && (delay === undefined || delay < MINUTE || delay > LONGEST_SIGN_UP))
    return refuse(text(language, 'bad-delay', { days: LONGEST_SIGN_UP / DAY }));
  const name = options.getString('name') ?? '';
  if ([...name].length > NAME_LIMIT) return refuse(text(language, 'long-name', { limit: NAME_LIMIT }));

  const { variants = [] } = game ?? beansContest;
  const typed = options.getString('variant');
  const called = (spellings: (variant: Pick<Variant<GameTypes>, 'id' | 'name'>) => string[]) =>
    variants.find((each) => spellings(each).some((spelling) => isSameText(spelling, (typed ?? '').trim())));
  const variant =
    typed === null
      ? variants[0]
      : (called(({ id, name }) => [id, inLanguage(name, language)]) ?? called(({ name }) => Object.values(name)));
  if (typed !== null && !variant) {
    const names = variants.map((each) => inLanguage(each.name, language));
    return refuse(text(language, names.length > 0 ? 'bad-variant' : 'no-variants', { names }));
  }
  const shared = { game: id, variant: variant?.id, name: isVisible(name) ? oneLine(name) : undefined, delay };
  if (!game) {
    const terms = contestTerms(request);
    return terms.ok ? accept({ ...shared, ...terms.value, options: variant?.options }) : terms;
  }
  if (options.getBoolean('collect')) return refuse(text(language, 'nothing-to-collect'));
  return accept({
    ...shared,
    options: variant?.options ?? defaultOptions(game),
    format: FORMATS.find((format) => format === options.getString('format')) ?? 'knockout',
    pace: chosenPace(request) ?? '1d',
  });
}

function createCommand(games: readonly Game[]): Runnable {
  const choices = <Value extends string>(
    values: readonly Value[],
    name: (value: Value) => Translated,
  ): Option['choices'] => values.map((value) => ({ value, name: name(value) }));
  return {
    description: text.all('about-create'),
    options: [
      { ...gameOption([...games.filter(isForTwo), beansContest]), required: true },
      {
        name: 'format',
        type: 'string',
        description: text.all('about-format'),
        choices: choices(FORMATS, (format) => text.all(`format-${format}`)),
      },
      { name: 'name', type: 'string', description: text.all('about-name') },
      {
        name: 'pace',
        type: 'string',
        description: text.all('about-pace'),
        choices: choices(TIMED_PACES, (pace) => say.all(`pace-${pace}`)),
      },
      { name: 'starts', type: 'string', description: text.all('about-starts') },
      { name: 'variant', type: 'string', description: text.all('about-variant'), autocomplete: true },
      { name: 'collect', type: 'boolean', description: text.all('about-collect') },
    ],
    run(request) {
      if (!isManager(request)) return refuseNonManager(request);
      const plan = readPlan(request);
      if (!plan.ok) return request.reply.privately({ content: plan.refusal });
      return takeStep(request, withinPostLimit(request, create(plan.value), true));
    },
    async suggest({ language }, given) {
      const { variants = [] } = [...games, beansContest].find(({ id }) => id === given.getString('game')) ?? {};
      return variants
        .map(({ id, name }) => ({ name: inLanguage(name, language), value: id }))
        .filter(({ name, value }) => holdsText(`${name} ${value}`, given.getFocused()))
        .slice(0, MAX_CHOICES);
    },
  };
}

function withTournament(
  act: (request: CommandRequest, tournament: Tournament) => Promise<void>,
  managersOnly = false,
): Runnable['run'] {
  return async (request) => {
    if (managersOnly && !isManager(request)) return refuseNonManager(request);
    const tournament = await tournamentHere(request);
    return tournament ? act(request, tournament) : sayNo(request, { why: 'no-tournament' });
  };
}

function startNow(request: Request, tournament: Tournament): Promise<void> {
  return takeTournamentStep(request, tournament, start(tournament.id), text(request.language, 'you-started'));
}

function withdrawMember(request: CommandRequest, tournament: Tournament): Promise<void> {
  const { id } = request.interaction.options.getUser('player') ?? request.player;
  return id === request.player.id || isManager(request)
    ? askToWithdraw(request, tournament, id)
    : refuseNonManager(request);
}

function cancelIfUnfinished(request: Request, tournament: Tournament): Promise<void> {
  return isUnfinished(tournament) ? askToCancel(request, tournament) : sayNo(request, { why: 'tournament-over' });
}

function exportResults(request: Request, tournament: Tournament): Promise<void> {
  const { reply, language } = request;
  if (tournament.contest) return exportContest(request, tournament);
  return reply.privately({ content: text(language, 'exported'), files: standingsCsv(tournament) });
}

export function tournamentCommand(games: readonly Game[]): Command {
  return {
    name: 'tournament',
    description: text.all('about-tournament'),
    subcommands: {
      create: createCommand(games),
      start: { description: text.all('about-start'), run: withTournament(startNow, true) },
      standings: { description: text.all('about-standings'), run: withTournament(showStandings) },
      withdraw: {
        description: text.all('about-withdraw'),
        options: [{ name: 'player', type: 'user', description: text.all('about-player') }],
        run: withTournament(withdrawMember),
      },
      cancel: { description: text.all('about-cancel'), run: withTournament(cancelIfUnfinished, true) },
      export: { description: text.all('about-export'), run: withTournament(exportResults) },
    },
    components: { ...TOURNAMENT_COMPONENTS, ...CONTEST_COMPONENTS },
  };
}
