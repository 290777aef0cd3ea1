import { accept, refuse } from '../../result.js';
import { ifReadable } from '../../store/transaction.js';
import { MissingGame } from '../games.js';
import type { Player } from '../members/players.js';
import { newId, type Step, type StepContext, whyTaken } from '../step.js';
import { DAY, type Pace, TURN_TIME } from '../time.js';
import { begin, noThreadRefusal, type Progress } from './begin.js';
import { type Commitments, hasRoom, hasTerms, MAX_RUNNING, whyNotAnother } from './limits.js';
import { closeInvitation, endLobby, lobbyIn, saveLobby } from './lobbies.js';
import type { Lobby } from './record.js';
import { drawSeats, joinTable, leaveTable } from './tables.js';

/** How long an open challenge or a table waits. */
const OPEN_FOR = 7 * DAY;

export interface Proposal
  extends Pick<Lobby, 'game' | 'options' | 'imported' | 'challenger' | 'opponent' | 'rematchOf' | 'table'> {
  /** The server's by default. */
  readonly pace?: Pace | undefined;
  readonly seat?: number | undefined;
  /** By default, the server's setting decides. */
  readonly thread?: boolean | undefined;
}

export function challenge(proposal: Proposal, commitments: Commitments): Step<Progress> {
  return async (context) => {
    const { place, settings, cause, now } = context;
    const { game, challenger, opponent, pace = settings.pace, seat = 0 } = proposal;
    if (opponent?.id === challenger.id) return refuse({ why: 'challenge-self' });
    if (context.lobby && context.lobby.expiresAt <= now) endLobby(context, context.lobby, 'expired');
    const language = cause?.serverLanguage ?? cause?.askerLanguage ?? 'en';
    const needsAnswer = isToBeAnswered(context, proposal);
    const open = needsAnswer && !opponent;
    const expiresAt = now + (open ? OPEN_FOR : Math.min(TURN_TIME[pace], DAY));
    const thread = whyThread(context, proposal);
    const lobby: Lobby = { ...proposal, id: newId(), place, language, pace, seat, expiresAt, thread };
    if (open) Object.assign(lobby, { open, site: cause?.threads, madeAt: now });

    const asked = lobby.table && (await rematchTable(context, lobby));
    if (asked) return joinTable(asked.id, challenger, commitments)(context);
    const mirrored = commitments.lobbies.find((other) => isSameRematch(other, lobby));
    if (mirrored) return acceptChallenge(mirrored.id, challenger, [commitments])(context);
    const tooMuch = whyNotAnother(lobby, needsAnswer, commitments);
    if (tooMuch) return refuse(tooMuch);
    if (thread && typeof cause?.threads !== 'object') return refuse(noThreadRefusal(context));
    if (!needsAnswer) return begin(context, { ...lobby, table: lobby.table && drawSeats(lobby.table) }, challenger.id);
    const taken = whyTaken(context);
    if (taken && typeof cause?.threads !== 'object') return refuse(noThreadRefusal(context));
    if (open) context.channel.lastGame = game;
    else if (!thread && !taken) context.lobby = lobby;
    saveLobby(context, lobby);
    context.events.push({ about: 'lobby', kind: 'posted', lobby });
    return accept({});
  };
}

function isToBeAnswered({ games }: StepContext, { game, opponent, table }: Proposal): boolean {
  if (table) return table.seated.length < table.size;
  return opponent ? !opponent.level : games.get(game).rules.seats > 1;
}

/** The table that another player has opened for the same rematch. */
async function rematchTable(context: StepContext, { rematchOf }: Lobby): Promise<Lobby | undefined> {
  if (rematchOf === undefined) return undefined;
  const ids = context.channel.otherLobbyIds ?? [];
  const lobbies = await Promise.all(ids.map((id) => ifReadable(lobbyIn(context, id), undefined)));
  return lobbies.find((each) => each?.rematchOf === rematchOf && each.expiresAt > context.now);
}

/** The setting does not apply in a thread, nor where none can be opened: it must not keep anyone from playing. */
function whyThread({ settings, cause, place }: StepContext, { thread }: Proposal): Lobby['thread'] {
  if (thread !== undefined) return thread ? 'asked' : undefined;
  const site = cause?.threads;
  return settings.threads === 'always' && typeof site === 'object' && site.parentId === place.channelId
    ? 'setting'
    : undefined;
}

/** Both players asked for it. */
function isSameRematch(waiting: Lobby, asked: Lobby): boolean {
  return (
    asked.rematchOf !== undefined &&
    // A rematch that the first release posted does not name its match.
    (waiting.rematchOf ? waiting.rematchOf === asked.rematchOf : hasTerms(waiting, asked.opponent, asked)) &&
    waiting.seat !== asked.seat &&
    waiting.place.channelId === asked.place.channelId &&
    waiting.challenger.id === asked.opponent?.id &&
    waiting.opponent?.id === asked.challenger.id
  );
}

/** `commitments` are those of the players. `counterpart` is the player's own open challenge, if that is how they came. */
export function acceptChallenge(
  id: string,
  player: Player,
  commitments: readonly Commitments[],
  counterpart?: Proposal,
): Step<Progress> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    if (!lobby || lobby.table || lobby.expiresAt <= context.now) return refuse({ why: 'challenge-gone' });
    if (!context.games.has(lobby.game)) throw new MissingGame(lobby.game);
    const { challenger, opponent } = lobby;
    if (lobby.starting) return refuse({ why: opponent?.id === player.id ? 'thread-awaited' : 'challenge-gone' });
    if (player.id === challenger.id) return refuse({ why: 'own-challenge' });
    if (opponent && opponent.id !== player.id) return refuse({ why: 'meant-for', player: opponent, among: [player] });
    const full = commitments.find((each) => !hasRoom(each));
    if (full)
      return refuse({ why: full.userId === player.id ? 'too-many-games' : 'challenger-full', limit: MAX_RUNNING });
    lobby.open = opponent === undefined;
    lobby.opponent = player;
    if (counterpart?.thread) lobby.thread = 'asked';
    closeInvitation(context, lobby, { kind: counterpart ? 'paired' : 'accepted' });
    return begin(context, lobby, player.id);
  };
}

/** Only the challenger may withdraw, and only the one challenged may decline. At a table, either is leaving it. */
export function dropChallenge(id: string, userId: string, kind: 'withdrawn' | 'declined'): Step<undefined> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    if (!lobby) return refuse({ why: 'challenge-gone' });
    if (lobby.table) return leaveTable(context, lobby, lobby.table, userId);
    const entitled = kind === 'withdrawn' ? lobby.challenger : lobby.opponent;
    if (userId !== entitled?.id) return refuse({ why: 'not-your-challenge' });
    return accept(endLobby(context, lobby, kind));
  };
}

/** Withdraws or declines, whichever side the user is on. */
export function dropLobbyOf(id: string, userId: string): Step<undefined> {
  return async (context) => {
    const isChallenger = (await lobbyIn(context, id))?.challenger.id === userId;
    return dropChallenge(id, userId, isChallenger ? 'withdrawn' : 'declined')(context);
  };
}
