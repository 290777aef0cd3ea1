import { PermissionFlagsBits } from 'discord.js';
import { shippedText } from '../../i18n/text.js';
import { CHANNELS } from '../../manager/channel/record.js';
import { findMatch } from '../../manager/match/find.js';
import { preferencesOf } from '../../manager/members/preferences.js';
import type { Step } from '../../manager/step.js';
import { join, withdraw } from '../../manager/tournament/entries.js';
import { findTournament } from '../../manager/tournament/find.js';
import { cancel } from '../../manager/tournament/progress.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { contestJoined, programNeeded } from '../messages/contest.js';
import { makeCustomId } from '../messages/custom-id.js';
import { button, lines, row } from '../messages/message.js';
import { channelLink, messageName } from '../messages/names.js';
import { signUpMessage, standingsMessage } from '../messages/tournament.js';
import { causeOf, homeChannelOf } from './channel.js';
import type { ComponentRequest, Components } from './command.js';
import type { Request } from './request.js';
import { sayNo } from './steps.js';

const text = shippedText('tournament');

export function isManager({ interaction }: Request): boolean {
  return interaction.memberPermissions.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ManageEvents]);
}

/** The tournament of this channel, or of this thread's parent. */
export async function tournamentHere(request: Request): Promise<Tournament | undefined> {
  const { manager, place } = request;
  const channel = await manager.store.get(CHANNELS, [place.guildId, homeChannelOf(request)]);
  return findTournament(manager.store, place.guildId, channel?.tournamentId);
}

/** Takes a step in the tournament's channel, wherever it was asked for, and answers in private. */
export async function takeTournamentStep<Value>(
  request: Request,
  { place }: Tournament,
  step: Step<Value>,
  answer: string,
): Promise<void> {
  const { manager, announcer, reply } = request;
  const cause = place.channelId === request.place.channelId ? causeOf(request) : undefined;
  const result = await manager.act(place, step, cause);
  if (!result.ok) return sayNo(request, result.refusal);
  await Promise.all([reply.replace('private', { content: answer }), announcer.announce(result.value)]);
}

export async function showStandings(request: Request, tournament: Tournament, files = true): Promise<void> {
  const { manager, player, reply, language, log } = request;
  if (tournament.stage === 'open') return reply.privately(signUpMessage(manager.games, tournament, language));
  if (tournament.pairings.length === 0) return reply.privately({ content: text(language, 'never-started') });
  const message = await standingsMessage(manager.games, tournament, { language, files, log }, player.id);
  await reply.replace('private', {
    ...message,
    content: lines(message.content, await ownMatchLine(request, tournament)),
  });
}

/** Among dozens of threads, one's own is hard to find. */
async function ownMatchLine(request: Request, { entrants, pairings }: Tournament): Promise<string | undefined> {
  const { manager, place, player, language } = request;
  const seed = entrants.findIndex((entrant) => entrant.player.id === player.id);
  const own = pairings.find(({ first, second, result }) => !result && (first === seed || second === seed));
  const match = await findMatch(manager, place.guildId, own?.matchId);
  return match && !match.ending ? text(language, 'your-match', { where: channelLink(match.place) }) : undefined;
}

/** Someone who is never pinged would forfeit without knowing that they had a match. */
async function enter(request: Request, tournament: Tournament): Promise<void> {
  const { manager, player, language } = request;
  if (tournament.contest) {
    const hasProgram = await manager.games.contest(tournament.game).hasProgram(manager.store, tournament, player.id);
    if (!hasProgram && tournament.stage === 'open')
      return request.reply.privately({ content: programNeeded(tournament, language) });
    return takeTournamentStep(request, tournament, join(tournament.id, player), contestJoined(tournament, language));
  }
  const { pings } = await preferencesOf(manager.store, player.id);
  const answer = text(language, pings ? 'joined' : 'joined-without-pings');
  return takeTournamentStep(request, tournament, join(tournament.id, player), answer);
}

/** Once it has started, leaving cannot be undone, so it asks first. */
export function askToWithdraw(request: Request, tournament: Tournament, userId: string): Promise<void> {
  const { reply, language } = request;
  const entrant = tournament.entrants.find(({ player, withdrawn }) => player.id === userId && !withdrawn);
  if (!entrant || tournament.stage !== 'running')
    return takeTournamentStep(
      request,
      tournament,
      withdraw(tournament.id, userId, entrant !== undefined),
      text(language, 'withdrawn'),
    );
  const confirm = button(
    makeCustomId('withdraw-entrant', tournament.id, userId),
    text(language, 'button-withdraw'),
    'danger',
  );
  return reply.privately({
    content: text(language, tournament.contest ? 'ask-withdraw-program' : 'ask-withdraw', {
      who: messageName(entrant.player),
    }),
    rows: [row(confirm, button('cancel', text(language, 'button-keep')))],
  });
}

export function askToCancel({ reply, language }: Request, { id, contest }: Tournament): Promise<void> {
  const confirm = button(makeCustomId('cancel-tournament', id), text(language, 'button-cancel'), 'danger');
  return reply.privately({
    content: text(language, contest ? 'ask-cancel-contest' : 'ask-cancel'),
    rows: [row(confirm, button('cancel', text(language, 'button-keep')))],
  });
}

export function refuseNonManager({ reply, language }: Request): Promise<void> {
  return reply.privately({ content: text(language, 'managers-only') });
}

export function ofTournament(
  act: (request: ComponentRequest, tournament: Tournament, part: string | undefined) => Promise<void>,
): Components[string] {
  return async (request, [id, part]) => {
    const tournament = await findTournament(request.manager.store, request.place.guildId, id);
    return tournament ? act(request, tournament, part) : sayNo(request, { why: 'no-tournament' });
  };
}

export const TOURNAMENT_COMPONENTS: Components = {
  enter: ofTournament(enter),
  unenter: ofTournament((request, tournament) =>
    takeTournamentStep(
      request,
      tournament,
      withdraw(tournament.id, request.player.id, true),
      text(request.language, 'left'),
    ),
  ),
  standings: ofTournament((request, tournament, form) => showStandings(request, tournament, form !== 'text')),
  'withdraw-entrant': ofTournament((request, tournament, userId = '') =>
    userId === request.player.id || isManager(request)
      ? takeTournamentStep(request, tournament, withdraw(tournament.id, userId), text(request.language, 'withdrawn'))
      : refuseNonManager(request),
  ),
  'cancel-tournament': ofTournament((request, tournament) =>
    isManager(request)
      ? takeTournamentStep(request, tournament, cancel(tournament.id), text(request.language, 'you-cancelled'))
      : refuseNonManager(request),
  ),
};
