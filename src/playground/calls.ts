import { parseCustomId } from '../discord/messages/custom-id.js';
import type { Member, Message } from './standin/index.js';
import { flatten } from './standin/messages/rules.js';

/** Handlers whose buttons ask for an answer even without a picture. */
const ASKING = /^(play|accept|resume|.+-offered)$/;

/** Handlers whose buttons go with a result. */
const FINAL = ['rematch', 'review', 'standings'];

/** Among a channel's public messages, the latest that waits for the member to act. */
export function callTo(member: Member, messages: readonly Message[]): Message | undefined {
  const overtaken = new Set<string | undefined>();
  for (const message of [...messages].reverse()) {
    const ids = flatten(message.components).flatMap(({ custom_id: id }) => (id ? [parseCustomId(id)] : []));
    const [first] = ids;
    const hasPicture = message.attachments.length > 0;
    // A last board with no Rematch button.
    if (!first && hasPicture && message.pinged.length > 0) return undefined;
    // An id starts with its match or challenge, of which only the latest message counts.
    if (!first || overtaken.has(first.parts[0])) continue;
    if (first.name !== 'hint') overtaken.add(first.parts[0]);
    const asks = ASKING.test(first.name) || (hasPicture && !FINAL.includes(first.name));
    if (asks && awaitedBy(message).includes(member.id)) return message;
  }
  return undefined;
}

/** A tournament match's first board mentions both players, and then the one who moves. */
function awaitedBy({ content, pinged }: Message): string[] {
  const byLine = content.split('\n').map((line) => pinged.filter((id) => line.includes(`<@${id}>`)));
  return byLine.findLast((ids) => ids.length > 0) ?? [];
}
