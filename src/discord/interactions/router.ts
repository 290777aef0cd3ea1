import { type AutocompleteInteraction, type Interaction, MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { languageOf, say } from '../../i18n/text.js';
import { MissingGame } from '../../manager/games.js';
import { type Answerable, DEFER_AFTER_MS, Responder } from '../delivery/responder.js';
import { parseCustomId } from '../messages/custom-id.js';
import { explainError } from '../messages/refusal.js';
import { type Choice, type Command, type Components, findRunnable } from './command.js';
import { COMPONENTS } from './components.js';
import { BotUserNotices, keepServer, lacksBotUser } from './no-bot-user.js';
import { InteractionQueue } from './queue.js';
import { type Asker, type Host, playerOf } from './request.js';

type Suggestible = AutocompleteInteraction<'cached' | 'raw'>;

/** Hands each interaction to its handler. This is the one error boundary: nothing thrown goes further. */
export class Router {
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });
  readonly #components: ReadonlyMap<string, Components[string]>;
  readonly #queue = new InteractionQueue();
  readonly #notices = new BotUserNotices();
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    private readonly host: Host,
    private readonly commands: readonly Command[],
    private readonly discordNow: () => number,
    private readonly onHandled?: (kind: 'autocomplete' | 'action', seconds: number) => void,
  ) {
    this.#components = new Map(
      [COMPONENTS, ...commands.map(({ components = {} }) => components)].flatMap(Object.entries),
    );
  }

  receive(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const receivedAt = performance.now();
    const handled = this.#route(interaction)
      .catch((err: unknown) => this.host.log.warn({ err }, 'An interaction could not be answered'))
      .finally(() => {
        this.#underWay.delete(handled);
        this.onHandled?.(
          interaction.isAutocomplete() ? 'autocomplete' : 'action',
          (performance.now() - receivedAt) / 1000,
        );
      });
    this.#underWay.add(handled);
  }

  /** Resolves when no interaction is being handled. */
  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  async #route(interaction: Interaction): Promise<void> {
    if (interaction.inGuild() && (interaction.isChatInputCommand() || interaction.isMessageComponent()))
      return this.#admit(interaction);
    if (!(await this.#claim(interaction))) return;
    if (!interaction.inGuild()) {
      const content = say(languageOf(interaction.locale), 'refusal-servers-only');
      if (interaction.isRepliable()) await interaction.reply({ content, flags: MessageFlags.Ephemeral });
    } else if (interaction.isAutocomplete()) await interaction.respond(await this.#suggest(interaction));
  }

  /** In a rolling deploy, another process on this shard has it too. */
  #claim({ id }: { readonly id: string }): Promise<boolean> {
    return this.host.manager.store.claim(id);
  }

  /** In a crowd, acknowledging comes first and the work waits its turn. */
  async #admit(interaction: Answerable): Promise<void> {
    const reply = new Responder(interaction, { content: say(languageOf(interaction.locale), 'done') });
    // The responder's timer is already running, so a store that hangs cannot make it late.
    if (!(await this.#claim(interaction))) return reply.cancel();
    return this.#queue.run(
      async () => {
        await reply.idle();
        if (await this.#isAnswerable(interaction, reply)) await this.#answer(interaction, reply);
      },
      () => reply.deferUnawaited(),
    );
  }

  /**
   * One that waited, as while shards start, may have expired: its member was told that it failed, so it must play nothing.
   * The clock only raises the doubt. Discord settles it, by taking or refusing the acknowledgement.
   */
  async #isAnswerable(interaction: Answerable, reply: Responder): Promise<boolean> {
    const ageMs = this.discordNow() - interaction.createdTimestamp;
    try {
      if (ageMs > DEFER_AFTER_MS) await reply.defer();
      return true;
    } catch (err) {
      this.host.log.warn({ err, ageMs }, 'An interaction was too late to be answered, so it did nothing');
      return false;
    }
  }

  async #answer(interaction: Answerable, reply: Responder): Promise<void> {
    const language = languageOf(interaction.locale);
    const outOfDate = (): Promise<void> => reply.privately({ content: say(language, 'refusal-unknown') });
    try {
      const request = { ...this.#asker(interaction), interaction, reply };
      if (lacksBotUser(request)) await keepServer(request);
      if (interaction.isChatInputCommand()) {
        const runnable = findRunnable(this.commands, interaction.commandName, interaction.options.getSubcommand(false));
        await (runnable?.run({ ...request, interaction }) ?? outOfDate());
      } else {
        const { name, parts } = parseCustomId(interaction.customId);
        await (this.#components.get(name)?.({ ...request, interaction }, parts) ?? outOfDate());
      }
      if (lacksBotUser(request)) await this.#notices.tell(request);
    } catch (err) {
      if (!(err instanceof MissingGame))
        this.host.log.error({ err, channelId: interaction.channelId }, 'An interaction failed');
      await reply.privately({ content: explainError(err, language) });
    }
  }

  /** Autocomplete cannot be deferred, so slowness and failure both give an empty list. */
  async #suggest(interaction: Suggestible): Promise<readonly Choice[]> {
    const { commandName, options } = interaction;
    const runnable = findRunnable(this.commands, commandName, options.getSubcommand(false));
    try {
      const choices = runnable?.suggest?.(this.#asker(interaction), options);
      return choices ? await pTimeout(choices, { milliseconds: DEFER_AFTER_MS, fallback: () => [] }) : [];
    } catch (err) {
      this.host.log.error({ err, channelId: interaction.channelId }, 'Autocomplete failed');
      return [];
    }
  }

  #asker({ guildId, channelId, user, member, locale }: Answerable | Suggestible): Asker {
    return {
      ...this.host,
      place: { guildId, channelId },
      player: playerOf(user, member),
      language: languageOf(locale),
    };
  }
}
