import { LOBBIES } from '../../manager/lobby/record.js';
import { findMatch, findView } from '../../manager/match/find.js';
import type { Refusal } from '../../manager/refusal.js';
import { LEASE_MS } from '../../manager/scheduler/lease.js';
import { parseCustomId } from '../messages/custom-id.js';
import { type Row, row } from '../messages/message.js';
import type { ComponentRequest } from './command.js';

/** What a refusal proves dead: every control of the tapped message, or those about the same thing. */
const DEAD: Partial<Record<Refusal['why'], 'all' | 'alike'>> = {
  'match-gone': 'all',
  'game-over': 'all',
  'daily-over': 'all',
  'practice-over': 'all',
  'no-game': 'all',
  'challenge-gone': 'alike',
  'stale-offer': 'alike',
  'not-paused': 'alike',
  'not-late': 'alike',
};

type Control = Row['components'][number];

function idOf(control: Control): string {
  return 'custom_id' in control ? control.custom_id : '';
}

const OFFER = /-(offered|declined):/;
const INVITATION = /^(accept|decline|withdraw|close-lobby):/;

/** The same for all the answers to one offer or invitation. */
function subject(customId: string): string {
  return customId.replace(OFFER, ':').replace(INVITATION, 'lobby:');
}

/** Removes a control that was refused because it can never work again. It acknowledges the tap, and never throws. */
export async function removeIfDead(request: ComponentRequest, { why }: Refusal): Promise<void> {
  const { interaction, reply, log } = request;
  // `/games` has the offers of several matches in one message.
  const mayBeList = reply.facts.source === 'private' && OFFER.test(interaction.customId);
  const dead = DEAD[why] && (mayBeList ? 'alike' : DEAD[why]);
  try {
    if (!dead || (await mayBeSecondTap(request))) return;
    if (why === 'challenge-gone' && !(await isInvitationOver(request))) return;
    await reply.defer();
    // The tap may come from a screen that is behind.
    const rows = (await interaction.fetchReply()).components.map((each) => each.toJSON()) as Row[];
    if (!rows.some(({ components }) => components.some((each) => idOf(each) === interaction.customId))) return;
    const isLive = (control: Control): boolean =>
      idOf(control).startsWith('review:') ||
      (dead === 'alike' && subject(idOf(control)) !== subject(interaction.customId));
    const kept = rows.map(({ components }) => row(...components.filter(isLive)));
    await interaction.editReply({ components: kept.filter(({ components }) => components.length > 0) });
  } catch (err) {
    log.debug({ err }, 'A dead control was not removed');
  }
}

/** Not while its match waits for a thread, nor while the first of two Accepts may be rewriting the message. */
async function isInvitationOver({ interaction: { customId }, manager, place }: ComponentRequest): Promise<boolean> {
  const [id = ''] = parseCustomId(customId).parts;
  if (!INVITATION.test(customId) || (await manager.store.get(LOBBIES, [place.guildId, id]))) return false;
  const match = await findMatch(manager, place.guildId, id);
  return !match || manager.now() - match.startedAt >= LEASE_MS;
}

/** After a double tap on a last move, the first is still rewriting the message, and its new buttons must stay. */
async function mayBeSecondTap({ interaction, manager, place }: ComponentRequest): Promise<boolean> {
  if (!['tap', 'confirm', 'own', 'daily'].includes(parseCustomId(interaction.customId).name)) return false;
  const last = await findView(manager, place);
  const endedAt = last.ok ? last.value.ending?.at : undefined;
  return endedAt !== undefined && manager.now() - endedAt < LEASE_MS;
}
