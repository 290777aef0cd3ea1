import { type Draft, flatten } from './message-rules.js';

export type MentionKind = 'users' | 'roles' | 'everyone';

/** Who a new message notifies. `byDefault` applies when it has no `allowed_mentions`. */
export function pingsOf(draft: Draft, byDefault: readonly MentionKind[], mayPingEveryone: boolean): string[] {
  const allowed = draft.allowed_mentions;
  const parsed = allowed ? (allowed.parse ?? []) : byDefault;
  const text = [draft.content, ...flatten(draft.components ?? []).map((each) => each.content)].join('\n');
  const pinged = new Set<string>();
  for (const [, mark, id = ''] of text.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (parsed.includes(kind) || allowed?.[kind]?.includes(id)) pinged.add(id);
  }
  if (mayPingEveryone && parsed.includes('everyone') && /@(everyone|here)/.test(text)) pinged.add('everyone');
  return [...pinged];
}
