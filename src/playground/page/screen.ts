import type { Action } from '../actions.js';
import type { ChannelView, MessageView, View } from '../protocol.js';
import type { PageText } from '../text.js';
import { scrollToEnd, showAnswer } from './attention.js';
import type { Connection } from './connection.js';

/** What one member has on screen. */
export class Screen {
  problem = '';
  /** The control that waits for the bot's answer. */
  busy = '';
  menu: { key: string; active: number; upward: boolean } | undefined;
  /** Puts a line in the command box. */
  compose: (line: string) => void = () => undefined;
  private channelId: string | undefined;
  /** By channel, the time of the last message that was read. */
  private readonly readUntil = new Map<string, number>();
  private readonly seenCalls = new Set<string | undefined>();

  constructor(
    public view: View,
    readonly connection: Connection,
    readonly redraw: () => void,
  ) {
    for (const channel of view.channels) this.markRead(channel);
    // The game that waits in the first channel would otherwise pull its player away from whatever is being tried.
    this.seenCalls.add(view.channels[0]?.call);
    this.channelId = sessionStorage.getItem(view.me.id) ?? undefined;
  }

  get text(): PageText {
    return this.view.text;
  }

  get channel(): ChannelView {
    const { channels } = this.view;
    return (
      channels.find(({ id }) => id === this.channelId) ??
      channels[0] ?? { id: '', name: '', kind: 'text', sign: '', welcome: '', call: undefined, messages: [] }
    );
  }

  get now(): number {
    return Date.now() + this.view.aheadMs;
  }

  /** The open channel waits for this member. */
  get called(): boolean {
    return this.channel.call !== undefined;
  }

  /** The channels that wait for this member, from the latest call. */
  get calls(): ChannelView[] {
    return this.view.channels
      .filter(({ call }) => call)
      .sort((a, b) => Number(BigInt(b.call ?? 0) - BigInt(a.call ?? 0)));
  }

  show(view: View): void {
    const before = this.view.answer;
    this.view = view;
    this.redraw();
    const { answer } = view;
    const isNews = answer?.action !== before?.action || answer?.message !== before?.message;
    if (answer && isNews && this.log) showAnswer(this.log, answer);
  }

  nameOf(userId: string): string {
    return this.view.people.find(({ id }) => id === userId)?.name ?? this.text.unknown;
  }

  unread(channel: ChannelView): MessageView[] {
    const until = this.readUntil.get(channel.id) ?? 0;
    return channel === this.channel ? [] : channel.messages.filter(({ createdAt }) => createdAt > until);
  }

  markSeen(): void {
    if (!this.log?.checkVisibility()) return;
    this.markRead(this.channel);
    this.seenCalls.add(this.channel.call);
  }

  /** Goes to a call that is news, or else stays in the channel that the previous member had open. */
  takeOver(channelId: string): void {
    const here = this.calls.find(({ id }) => id === channelId);
    const news = this.calls.find(({ call }) => !this.seenCalls.has(call));
    this.open((here ?? news)?.id ?? channelId);
  }

  openNextCall(): void {
    const { calls, channel } = this;
    this.open((calls[(calls.indexOf(channel) + 1) % calls.length] ?? channel).id);
  }

  open(channelId: string): void {
    this.channelId = channelId;
    this.problem = '';
    sessionStorage.setItem(this.view.me.id, channelId);
    this.redraw();
    if (this.log) scrollToEnd(this.log);
    this.log?.parentElement
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Resolves to whether it went through. */
  async act(action: Action, control = ''): Promise<boolean> {
    this.busy = control;
    this.problem = '';
    this.redraw();
    const outcome = await this.connection.send(action);
    this.busy = '';
    this.problem = outcome?.problem ?? '';
    this.redraw();
    return outcome !== undefined && !outcome.problem;
  }

  private markRead({ id, messages }: ChannelView): void {
    this.readUntil.set(id, messages.at(-1)?.createdAt ?? 0);
  }

  private get log(): HTMLElement | null {
    return document.getElementById(`log-${this.view.me.id}`);
  }
}
