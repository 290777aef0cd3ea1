import { type ChannelAccess, canPost } from '../../manager/channel/record.js';
import type { Event } from '../../manager/outbox/events.js';

/**
 * `reply` and `update` go through the interaction, whatever the bot's permissions and outside its rate limit: a new
 * message, or the one that was tapped. `post`, `edit` and `dm` are requests in the bot's own name. `none` gives up.
 */
export type Route = 'reply' | 'update' | 'post' | 'edit' | 'dm' | 'none';

export interface Pending {
  readonly event: Event;
  readonly outdated: boolean;
  /** What has been tried and did not work. */
  readonly failed: readonly (Route | 'files' | 'words')[];
}

export interface InteractionFacts {
  readonly state: 'unanswered' | 'deferred' | 'answered';
  /** A command, or a component on a message of this visibility. */
  readonly source: 'command' | 'private' | 'public';
  /** The lobby or match that the component belongs to. */
  readonly sourceId?: string | undefined;
  /** The command's options are secret, and anyone could open them under a public first reply. */
  readonly secret: boolean;
  /** The asker has yet to get their private answer. */
  readonly answerDue: boolean;
}

export interface Situation<Item extends Pending> {
  readonly pending: readonly Item[];
  readonly access: ChannelAccess;
  /** The bot user is not on the server. */
  readonly removed: boolean;
  readonly interaction?: InteractionFacts | undefined;
}

export interface PlannedEvent<Item> {
  readonly to: 'channel' | 'player';
  readonly route: Route;
  /** With its files, without them, or as one line for the record. */
  readonly form: 'full' | 'text' | 'late';
  readonly item: Item;
}

export type Planned<Item> = PlannedEvent<Item> | { readonly to: 'asker'; readonly route: 'reply' | 'update' };

/** The messages still to send, in order. Sending one changes the facts, so the rest are then planned again. */
export function plan<Item extends Pending>(situation: Situation<Item>): Planned<Item>[] {
  const { pending, interaction } = situation;
  const events = pending.map((item) => planEvent(item, situation));
  if (!interaction?.answerDue) return events;
  const { state, source, secret } = interaction;
  const answer = { to: 'asker', route: source === 'private' ? 'update' : 'reply' } as const;
  // A placeholder is private, so it takes the answer. Otherwise the board comes first, as a reply that can notify.
  const answerFirst = secret || state === 'deferred' || source === 'private';
  // The answer never waits for a request in the bot's own name, which a rate limit may hold up.
  const ownName = events.findIndex(({ route }) => route !== 'reply' && route !== 'update');
  const at = answerFirst ? 0 : ownName < 0 ? events.length : ownName;
  return [...events.slice(0, at), answer, ...events.slice(at)];
}

function planEvent<Item extends Pending>(item: Item, situation: Situation<Item>): PlannedEvent<Item> {
  const { event, outdated, failed } = item;
  const { access, removed } = situation;
  if (event.kind === 'dm-reminder')
    return { to: 'player', route: outdated || removed ? 'none' : 'dm', form: 'text', item };
  // Nobody may ever type in the channel for results, so only trying shows that the bot has its rights back.
  if (event.kind === 'result') return { to: 'channel', route: removed ? 'none' : 'post', form: 'text', item };
  if (event.kind === 'seated' && event.tapped && interactionRoute(item, situation) === 'update')
    return { to: 'channel', route: 'update', form: 'text', item };
  if (event.kind === 'over' || event.kind === 'replaced' || event.kind === 'seated')
    return {
      to: 'channel',
      route: removed || !canPost(access) || failed.includes('edit') ? 'none' : 'edit',
      form: 'text',
      item,
    };
  if (event.about === 'match' && event.redrawn) {
    const route = outdated || removed || !canPost(access) || failed.includes('edit') ? 'none' : 'edit';
    return { to: 'channel', route, form: access === 'full' && !failed.includes('files') ? 'full' : 'text', item };
  }
  const byInteraction = interactionRoute(item, situation);
  if (byInteraction) return { to: 'channel', route: byInteraction, form: 'full', item };
  const isLastMove = event.about === 'match' && event.match.ending !== undefined;
  // Edits that were held up together go in order, and the last leaves the board as it should be.
  const isCaughtUp = situation.pending.some((each) => !each.outdated && isEditOf(each.event, event));
  // If that message is gone, or its thread archived, a new one does as well.
  const edits =
    (!outdated || isLastMove || isCaughtUp) && messageToRewrite(event) !== undefined && !failed.includes('edit');
  const form = outdated && !edits ? 'late' : access === 'full' && !failed.includes('files') ? 'full' : 'text';
  // A tournament that is over is not announced a second time.
  if (removed || !canPost(access) || (event.kind === 'amended' && !edits))
    return { to: 'channel', route: 'none', form, item };
  return { to: 'channel', route: edits ? 'edit' : 'post', form, item };
}

function isEditOf(one: Event, other: Event): boolean {
  return one.about === 'match' && other.about === 'match' && one.edit === true && one.boardId === other.boardId;
}

function interactionRoute(
  { event, failed }: Pending,
  { interaction, access, removed }: Situation<Pending>,
): Route | undefined {
  if (!interaction || failed.includes('reply') || failed.includes('update')) return undefined;
  const { state, source, sourceId, secret, answerDue } = interaction;
  // The private answer failed, so a public reply would now be the first.
  if (secret && state === 'unanswered' && !answerDue) return undefined;
  // These are there to notify, which an edit would not.
  if (['called', 'lapsed', 'handed-over'].includes(event.kind)) return 'reply';
  const rewritten = event.about === 'lobby' ? event.lobby.id : event.about === 'match' && event.edit && event.match.id;
  if (source === 'public' && rewritten && rewritten === sourceId) return 'update';
  // Only the bot itself can edit a board that was not tapped.
  return event.about === 'match' && messageToRewrite(event) && canPost(access) && !removed ? undefined : 'reply';
}

/** A move may edit its board, and a lobby that ends replaces its invitation, whose buttons no longer work. */
export function messageToRewrite(event: Event): string | undefined {
  if (event.about === 'match') return event.edit ? event.boardId : undefined;
  if (event.about === 'tournament')
    return ['changed', 'amended', 'replaced'].includes(event.kind) ? event.messageId : undefined;
  return event.about === 'lobby' && event.kind !== 'posted' ? event.lobby.messageId : undefined;
}
