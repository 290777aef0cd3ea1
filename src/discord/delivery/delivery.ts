import { RateLimitError } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { setAccess } from '../../manager/channel/access.js';
import type { ChannelState } from '../../manager/channel/state.js';
import { LOBBIES } from '../../manager/lobby/record.js';
import { wantingPings } from '../../manager/members/preferences.js';
import { type ContestEvent, type Event, isOutdated } from '../../manager/outbox/events.js';
import type { OutboxEntry, Receipt } from '../../manager/outbox/outbox.js';
import { MINUTE } from '../../manager/time.js';
import { findTournament } from '../../manager/tournament/find.js';
import { lateMessage, matchMessage } from '../messages/board.js';
import { endingFiles } from '../messages/contest-files.js';
import { withoutWords } from '../messages/filtered.js';
import { lobbyMessage } from '../messages/lobby.js';
import { lines, type Message } from '../messages/message.js';
import { timestamp } from '../messages/names.js';
import { publicLanguage } from '../messages/position.js';
import { messageWithoutGame, suspensionMessage } from '../messages/suspension.js';
import { tournamentMessage } from '../messages/tournament.js';
import type { Services } from './bot-api.js';
import { accessAfter, isFiltered, isPermanent, isTooLarge } from './errors.js';
import { messageToRewrite, type Pending, type Planned, type PlannedEvent, plan } from './plan.js';
import { channelReminder, remindDirectly } from './reminders.js';
import type { Responder } from './responder.js';

const LATE_AFTER = 5 * MINUTE;

/** The interaction that caused a step. */
export interface Caller {
  readonly reply: Responder;
  /** What the asker alone is told. */
  readonly answer?: () => Promise<Message | undefined>;
  /** The command's options must stay private. */
  readonly secret?: boolean | undefined;
}

export type ContestMessage = (event: ContestEvent, guildId: string, files: boolean) => Promise<Message>;

type Item = Pending & OutboxEntry & { readonly failed: Pending['failed'][number][] };

/** Sends the messages of one saved step as `plan` says, and keeps a receipt for each event. It never throws. */
export class Delivery {
  readonly receipts: Receipt[] = [];
  #pending: Item[];
  #answerDue: boolean;
  #dmsClosed = false;
  /** The message being sent, once it is composed. */
  #sending: Message | undefined;

  constructor(
    private readonly services: Services,
    private readonly contestMessage: ContestMessage,
    private readonly state: ChannelState,
    entries: readonly OutboxEntry[],
    private readonly caller?: Caller,
  ) {
    const now = services.manager.now();
    this.#pending = entries.map((entry) => ({ ...entry, outdated: isOutdated(entry.event, state, now), failed: [] }));
    this.#answerDue = caller?.answer !== undefined;
  }

  /** Stops after the last event, so that the channel's next ones need not wait for a private answer. */
  async sendEvents(): Promise<void> {
    for (let next = this.#next(); next && this.#pending.length > 0; next = this.#next()) {
      if (next.to === 'asker') await this.#answer();
      else await this.#send(next).catch((err: unknown) => this.#recover(next, err));
    }
  }

  /** Leaves no interaction unanswered, whatever else went wrong. */
  async conclude(): Promise<void> {
    if (this.#answerDue) await this.#answer();
    await this.caller?.reply.conclude().catch(this.#warn('A saved step could not be confirmed'));
  }

  #next(): Planned<Item> | undefined {
    const { caller, state } = this;
    const interaction = caller && { ...caller.reply.facts, secret: caller.secret ?? false, answerDue: this.#answerDue };
    const removed = state.settings.removedAt !== undefined;
    return plan({ pending: this.#pending, access: state.channel.access, removed, interaction })[0];
  }

  async #answer(): Promise<void> {
    this.#answerDue = false;
    try {
      const message = await this.caller?.answer?.();
      if (message) await this.caller?.reply.replace('private', message);
    } catch (err) {
      this.#warn('A private answer could not be given')(err);
    }
  }

  async #send({ item, route, form }: PlannedEvent<Item>): Promise<void> {
    const { id, event } = item;
    const { api, manager } = this.services;
    const { channelId } = this.state.place;
    this.#sending = undefined;
    if (route === 'dm' && event.about === 'match')
      this.#dmsClosed = await remindDirectly(this.services, this.state, event, id);
    const composed = route === 'dm' || route === 'none' ? undefined : await this.#compose(item, form);
    if (!composed) return this.#done(item);
    const allowed = item.failed.includes('words') ? withoutWords(composed, this.#languageOf(event)) : composed;
    const content = lines(allowed.content, this.#lateNote(item));
    const message = { ...allowed, content, pings: await wantingPings(manager.store, composed.pings) };
    this.#sending = message;
    if (route === 'post') return this.#done(item, await api.post(channelId, message, id));
    if (route === 'edit') return this.#done(item, await api.edit(channelId, messageToRewrite(event) ?? '', message));
    // The interaction may have been deferred while the picture was drawn, and then the private answer comes first.
    const reply = this.caller?.reply;
    await reply?.idle();
    if (this.#next()?.to === 'asker') await this.#answer();
    this.#done(item, await (route === 'update' ? reply?.replace('public', message) : reply?.publicly(message)));
  }

  async #compose({ event }: Item, form: PlannedEvent<Item>['form']): Promise<Message | undefined> {
    const { manager, log } = this.services;
    const { games, store } = manager;
    const { place, channel, settings } = this.state;
    if (event.about === 'contest') return this.contestMessage(event, place.guildId, form === 'full');
    const language = this.#languageOf(event);
    if (event.about === 'game') return form === 'late' ? undefined : suspensionMessage(games, event, language);
    if (event.about === 'tournament') {
      const tournament = await findTournament(store, place.guildId, event.id);
      if (!tournament) return undefined;
      const message = await tournamentMessage(games, tournament, event.kind, { language, files: form === 'full', log });
      if (!message?.files || form !== 'full') return message;
      return { ...message, files: [...message.files, ...(await endingFiles(manager, tournament, language))] };
    }
    const { game } = event.about === 'lobby' ? event.lobby : event.match;
    if (!games.has(game)) return messageWithoutGame(event, language);
    // Without the bot user, permissions would not help: members are told in private what would.
    const access = settings.removedAt === undefined ? channel.access : undefined;
    const audience = { language, files: form === 'full', access, log };
    if (event.kind === 'seated') {
      // As it stands now, so that an edit that comes late cannot undo a later one.
      const lobby = await store.get(LOBBIES, [place.guildId, event.lobby.id]);
      return lobby && !lobby.starting ? lobbyMessage(games.get(game), { ...event, lobby }, audience) : undefined;
    }
    if (event.about === 'lobby')
      return form === 'late' ? undefined : lobbyMessage(games.get(event.lobby.game), event, audience);
    if (form === 'late') return lateMessage(games.of(event.match), event, language);
    if (event.kind === 'reminder')
      return channelReminder(this.services, place.guildId, event, language, this.#dmsClosed);
    return matchMessage(games.of(event.match), event, audience);
  }

  #languageOf(event: Event): Language {
    const speaker = event.about === 'lobby' ? event.lobby : event.about === 'match' ? event.match : event;
    return publicLanguage(this.state.settings, speaker.language ?? 'en');
  }

  /** A reminder is only sent while it is true, so it speaks of the present. */
  #lateNote({ event, at }: Item): string | undefined {
    if (at === undefined || event.kind === 'reminder' || this.services.manager.now() - at < LATE_AFTER)
      return undefined;
    return `-# ${say(this.#languageOf(event), 'game-posted-late', { when: timestamp(at) })}`;
  }

  /** Tries another way, gives the event up, or leaves it in the outbox. */
  async #recover({ item, route, form }: PlannedEvent<Item>, err: unknown): Promise<void> {
    this.#warn(`An announcement failed (${route})`)(err);
    const waitMs = err instanceof RateLimitError ? err.retryAfter : undefined;
    if (route === 'reply' || route === 'update' || (route === 'edit' && waitMs === undefined)) item.failed.push(route);
    else if (!isPermanent(err)) {
      // If the channel failed, the events behind it wait too, so that the channel reads in order.
      const held = this.#sending ? this.#pending : [item];
      this.receipts.push(...held.map((entry) => ({ entry, done: false as const, waitMs })));
      this.#pending = this.#pending.filter((each) => !held.includes(each));
    } else if (form === 'full' && isTooLarge(err)) item.failed.push('files');
    else if (isFiltered(err) && !item.failed.includes('words')) item.failed.push('words');
    else {
      // The same request is not made again until an interaction shows that the bot has its rights back.
      const narrowed = route === 'post' ? accessAfter(err, Boolean(this.#sending?.files?.length)) : undefined;
      if (!narrowed || item.event.kind === 'result') return this.#done(item);
      this.state.channel.access = narrowed;
      await this.services.manager
        .act(this.state.place, setAccess(narrowed))
        .catch(this.#warn('A refusal was not noted'));
    }
  }

  #done(item: Item, messageId?: string): void {
    this.receipts.push({ entry: item, done: true, messageId: item.outdated ? undefined : messageId });
    this.#pending = this.#pending.filter((each) => each !== item);
  }

  #warn(message: string): (err: unknown) => void {
    return (err) => this.services.log.warn({ err }, message);
  }
}
