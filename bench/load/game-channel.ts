import { MATCHES } from '../../src/manager/match/record.js';
import { startMatch } from '../../src/manager/match/start.js';
import { newId, type Step } from '../../src/manager/step.js';
import type { Channel, Guild, Member } from '../../src/playground/standin/index.js';
import { accept, unwrap } from '../../src/result.js';
import type { Game } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { nextState } from '../../src/sdk/replay.js';
import type { Rig } from './rig.js';

const TURN_TIMEOUT_MS = 30_000;

/** How the benchmark plays one game. */
export interface Script {
  readonly game: Game;
  readonly options: unknown;
  /** How many pictures a turn sends. */
  readonly pictures: number;
  choose(view: unknown, random: Random): unknown;
  /** The subcommand and its options. */
  typed(move: unknown): readonly [string, Record<string, string | number>];
}

interface Progress {
  readonly id: string;
  readonly seed: string;
  readonly played: number;
  readonly state: unknown;
}

/** Members who play one match after another by slash commands. */
export class GameChannel {
  /** In bytes. */
  largestPicture = 0;
  readonly #channel: Channel;
  readonly #members: readonly Member[];
  readonly #random: Random;
  #deals = 0;
  #progress: Progress | undefined;

  constructor(
    private readonly rig: Rig,
    private readonly guild: Guild,
    private readonly script: Script,
    private readonly seed: string,
  ) {
    this.#random = new Random(seed);
    this.#channel = rig.discord.addChannel(guild);
    this.#members = ['ann', 'bob']
      .slice(0, script.game.rules.seats)
      .map((name) => rig.discord.addMember(guild, { username: name + this.#channel.id.slice(-6) }));
  }

  /** A move that only its player sees, such as placing a ship, is no turn: it is played on the way to one. */
  async turn(): Promise<void> {
    const { game, choose, typed, pictures } = this.script;
    const { rules } = game;
    const progress = this.#progress && !rules.outcome(this.#progress.state) ? this.#progress : await this.#deal();
    const [seat = 0] = rules.waitingOn(progress.state);
    const move = choose(rules.view(progress.state, seat), this.#random);
    const state = unwrap(nextState(rules, progress, seat, move));
    this.#progress = { ...progress, played: progress.played + 1, state };

    const isPrivate = rules.delivery(move, state) === 'private';
    const expected = isPrivate || rules.outcome(state) ? 1 : pictures;
    const [name, options] = typed(move);
    const exchange = this.rig.discord.command(
      this.#members[seat] as Member,
      this.#channel,
      `${game.id} ${name}`,
      options,
    );
    const sizes = (): number[] =>
      exchange.messages.flatMap(({ attachments }) => attachments.map(({ data }) => data.length));
    await exchange.until(() => sizes().length >= expected, TURN_TIMEOUT_MS);
    this.largestPicture = Math.max(this.largestPicture, ...sizes());
    if (isPrivate) await this.turn();
  }

  async isSaved(): Promise<boolean> {
    const match = await this.rig.manager.store.get(MATCHES, [this.guild.id, this.#progress?.id ?? '']);
    return match !== undefined && match.moves.length === this.#progress?.played;
  }

  /** Puts a new match straight in the store. */
  async #deal(): Promise<Progress> {
    const { game, options } = this.script;
    const players = this.#members.map(({ id, username }) => ({ id, username, name: username }));
    const opening = { game: game.id, options, players, seed: `${this.seed}/${this.#deals++}` };
    const step: Step<Progress> = async (context) => {
      const { id, seed, state } = startMatch(context, opening);
      // Announcing it would add to the load that is measured.
      context.events.length = 0;
      return accept({ id, seed, played: 0, state });
    };
    const cause = { requestId: newId(), askerLanguage: 'en', access: 'full', threads: 'not-here' } as const;
    const place = { guildId: this.guild.id, channelId: this.#channel.id };
    return unwrap(await this.rig.manager.act(place, step, cause)).value;
  }
}
