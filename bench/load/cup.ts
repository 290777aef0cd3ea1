import { PermissionFlagsBits } from 'discord.js';
import { blox } from '../../src/games/blox/index.js';
import type { BloxTypes } from '../../src/games/blox/rules/types.js';
import type { Place } from '../../src/manager/channel/record.js';
import { playAt } from '../../src/manager/match/play.js';
import { MATCHES, type Match } from '../../src/manager/match/record.js';
import { findTournament } from '../../src/manager/tournament/find.js';
import { SHOWN_EVERY_MS } from '../../src/manager/tournament/progress.js';
import { type Format, TOURNAMENTS, type Tournament } from '../../src/manager/tournament/record.js';
import type { Channel, Exchange, Member, Message } from '../../src/playground/standin/index.js';
import { accept, unwrap } from '../../src/result.js';
import type { Random } from '../../src/sdk/random.js';
import { nextState } from '../../src/sdk/replay.js';
import { commandFor } from '../faults/commands.js';
import type { BotProcess } from './bot-process.js';
import type { Rig } from './rig.js';

const { rules } = blox;
const TIMEOUT_MS = 30_000;

/** Milliseconds of the bot's processor time. */
export interface Costs {
  readonly move: number;
  readonly result: number;
}

interface Turn {
  readonly seat: number;
  readonly move: BloxTypes['Move'];
  readonly isLast: boolean;
}

/** One tournament of Blox, on a server of its own, played a match at a time. */
export class Cup {
  readonly #place: Place;
  readonly #channel: Channel;
  readonly #members: readonly Member[];

  constructor(
    private readonly rig: Rig,
    private readonly bot: BotProcess,
    private readonly random: Random,
    size: number,
  ) {
    const { discord } = rig;
    const guild = discord.addGuild();
    this.#channel = discord.addChannel(guild);
    this.#place = { guildId: guild.id, channelId: this.#channel.id };
    this.#members = Array.from({ length: size }, (_, index) =>
      discord.addMember(guild, { username: `m${this.#channel.id.slice(-5)}x${index}` }),
    );
  }

  async start(format: Format): Promise<void> {
    const { discord } = this.rig;
    const manager = this.#members[0] as Member;
    manager.permissions |= PermissionFlagsBits.ManageEvents;
    await this.#answered(discord.command(manager, this.#channel, 'tournament create', { game: blox.id, format }));
    const [signUp] = discord.messages(this.#channel) as [Message];
    const { id } = await this.#read();
    for (const member of this.#members) await this.#answered(discord.click(member, signUp, `enter:${id}`));
    await this.#answered(discord.command(manager, this.#channel, 'tournament start'));
    await this.#settle();
    if ((await this.#read()).entrants.length !== this.#members.length) throw new Error('Not everyone has joined');
  }

  /** Plays the first and the last move of the oldest match through the bot. Gives nothing once there is a winner. */
  async playMatch(): Promise<Costs | undefined> {
    const { store } = this.rig.manager;
    const tournament = await this.#read();
    if (tournament.stage === 'over') return undefined;
    const { matchId = '' } = tournament.pairings.find(({ result }) => !result) ?? {};
    const match = await store.get(MATCHES, [this.#place.guildId, matchId]);
    if (!match) throw new Error('A match was not started');
    const move = await this.#cost(match, this.#choose(match));
    const last = await this.#skipToLastTurn(match);
    // As when results come minutes apart: this one shares its standings picture with no other.
    const shownAt = Date.now() - SHOWN_EVERY_MS;
    await store.update(TOURNAMENTS, [this.#place.guildId, tournament.id], (old = tournament) => ({ ...old, shownAt }));
    const before = this.#standings();
    const result = await this.#cost(match, last);
    if ((await this.#read()).pairings.some((each) => each.matchId === matchId && !each.result))
      throw new Error('A result was not counted');
    if (this.#standings() === before) throw new Error('A result brought no new standings');
    return { move, result };
  }

  async #cost({ place, players }: Match, { seat, move }: Turn): Promise<number> {
    const { discord } = this.rig;
    const member = this.#members.find(({ id }) => id === players[seat]?.id) as Member;
    const before = await this.bot.cpuMs();
    const exchange = discord.command(member, discord.channel(place.channelId) as Channel, ...commandFor(blox, move));
    await exchange.until(({ messages }) => messages.some((each) => !each.visibleTo && each.attachments[0]), TIMEOUT_MS);
    await this.#settle();
    return (await this.bot.cpuMs()) - before;
  }

  /** A result is counted, which makes pairings, which get threads: each when the scheduler next looks. */
  async #settle(): Promise<void> {
    do await this.bot.catchUp();
    while ((await this.rig.manager.store.due(Date.now(), 1)).length > 0);
  }

  async #answered(exchange: Exchange): Promise<void> {
    await exchange.until(({ messages }) => messages.some(({ loading }) => !loading), TIMEOUT_MS);
  }

  /** Scores if it can, so that the match ends. */
  #choose({ seed, moves, state: stored }: Match): Turn {
    const state = stored as BloxTypes['State'];
    const [seat = 0] = rules.waitingOn(state);
    const legal = rules.legalMoves(rules.view(state, seat));
    const move = legal.find(({ action }) => action === 'demolish' || action === 'build') ?? this.random.pick(legal);
    const next = unwrap(nextState(rules, { seed, played: moves.length, state }, seat, move));
    return { seat, move, isLast: rules.outcome(next) !== undefined };
  }

  /** Puts the moves between straight in the store. */
  async #skipToLastTurn({ place }: Match): Promise<Turn> {
    const saved = await this.rig.manager.act(place, async (context) => {
      for (;;) {
        const turn = this.#choose(context.match as Match);
        context.events.length = 0;
        if (turn.isLast) return accept(turn);
        unwrap(await playAt(turn.seat, { game: blox.id, read: () => accept(turn.move) })(context));
      }
    });
    return unwrap(saved).value;
  }

  /** The id of the latest picture, which is new at each upload. */
  #standings(): string | undefined {
    return this.rig.discord
      .messages(this.#channel)
      .flatMap(({ attachments }) => attachments)
      .at(-1)?.id;
  }

  async #read(): Promise<Tournament> {
    const { manager } = this.rig;
    const { channel } = await manager.read(this.#place);
    const tournament = await findTournament(manager.store, this.#place.guildId, channel.tournamentId);
    if (!tournament) throw new Error('The tournament was not created');
    return tournament;
  }
}
