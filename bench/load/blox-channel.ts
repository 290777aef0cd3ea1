import { blox } from '../../src/games/blox/index.js';
import type { BloxTypes } from '../../src/games/blox/rules/types.js';
import { typedForm } from '../../src/games/blox/typed.js';
import type { Place } from '../../src/manager/channel/record.js';
import type { Manager } from '../../src/manager/manager.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { startMatch } from '../../src/manager/match/start.js';
import { newId, type Step } from '../../src/manager/step.js';
import type { Channel, Exchange, Guild, Member, StandIn } from '../../src/playground/standin/index.js';
import { accept } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { nextState } from '../../src/sdk/replay.js';

const TURN_TIMEOUT_MS = 90_000;
const { rules } = blox;

interface Progress {
  readonly id: string;
  readonly seed: string;
  readonly played: number;
  readonly state: BloxTypes['State'];
}

export interface Pictures {
  readonly board: Buffer;
  readonly hand: Buffer;
}

/** Two members who play Blox by slash commands. They follow the game themselves, so as not to load the store. */
export class BloxChannel {
  readonly place: Place;
  /** Those of the latest turn. */
  pictures: Pictures | undefined;
  readonly #channel: Channel;
  readonly #members: readonly [Member, Member];
  readonly #random: Random;
  #deals = 0;
  #progress: Progress | undefined;

  constructor(
    private readonly discord: StandIn,
    private readonly manager: Manager,
    guild: Guild,
    private readonly seed: string,
  ) {
    this.#random = new Random(seed);
    this.#channel = discord.addChannel(guild);
    this.place = { guildId: guild.id, channelId: this.#channel.id };
    const member = (name: string): Member => discord.addMember(guild, { username: name + this.#channel.id.slice(-6) });
    this.#members = [member('ann'), member('bob')];
  }

  /** Puts a new game straight in the store. */
  async deal(): Promise<void> {
    this.#deals++;
    const players = this.#members.map(({ id, username }) => ({ id, username, name: username }));
    const opening = { game: blox.id, options: { phases: 3 }, players, seed: `${this.seed}/${this.#deals}` };
    const step: Step<Progress> = async (context) => {
      const { id, seed, state } = startMatch(context, opening);
      // Announcing it would add to the load that is measured.
      context.events.length = 0;
      return accept({ id, seed, played: 0, state: state as Progress['state'] });
    };
    const cause = { requestId: newId(), askerLanguage: 'en', access: 'full', threads: 'not-here' } as const;
    const dealt = await this.manager.act(this.place, step, cause);
    this.#progress = dealt.ok ? dealt.value.value : undefined;
  }

  /** Chooses a move, scoring if it can, and gives the way to type it. */
  prepare(): () => Exchange {
    const progress = this.#current();
    const [seat = 0] = rules.waitingOn(progress.state);
    const legal = rules.legalMoves(rules.view(progress.state, seat));
    const move = legal.find(({ action }) => action === 'demolish' || action === 'build') ?? this.#random.pick(legal);
    const next = nextState(rules, progress, seat, move);
    if (!next.ok) throw new Error('The rules refused a legal move');
    this.#progress = { ...progress, played: progress.played + 1, state: next.value };
    const { column, ...options } = typedForm(move);
    const values = column ? { ...options, column: Number(column) } : options;
    return () => this.discord.command(this.#members[seat ? 1 : 0], this.#channel, `blox ${move.action}`, values);
  }

  /** Waits for the public board and the private hand, each with its picture. */
  async shown(exchange: Exchange): Promise<void> {
    await exchange.until(() => exchange.state === 'missed' || picturesOf(exchange), TURN_TIMEOUT_MS);
    this.pictures = picturesOf(exchange);
    if (!this.pictures) throw new Error('A move was not acknowledged in time');
  }

  /** Plays a whole turn, and gives the milliseconds from the command to the last picture. */
  async turn(): Promise<number> {
    if (rules.outcome(this.#current().state)) await this.deal();
    const exchange = this.prepare()();
    await this.shown(exchange);
    return exchange.ageMs;
  }

  async isSaved(): Promise<boolean> {
    const { id, played } = this.#current();
    const match = await this.manager.store.get(MATCHES, [this.place.guildId, id]);
    return match?.moves.length === played;
  }

  #current(): Progress {
    if (!this.#progress) throw new Error('No game was dealt');
    return this.#progress;
  }
}

function picturesOf({ messages }: Exchange): Pictures | undefined {
  const pictured = messages.filter(({ attachments }) => attachments.length > 0);
  const board = pictured.find(({ visibleTo }) => !visibleTo)?.attachments[0]?.data;
  const hand = pictured.find(({ visibleTo }) => visibleTo)?.attachments[0]?.data;
  return board && hand && { board, hand };
}
