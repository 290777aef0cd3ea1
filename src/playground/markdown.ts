import { parse } from 'discord-markdown-parser';
import { LRUCache } from 'lru-cache';
import type { Span } from './protocol.js';

type Parsed = ReturnType<typeof parse>;

const parsed = new LRUCache<string, Span[]>({
  max: 1000,
  memoMethod: withLists,
});

export function readMarkdown(text: string): Span[] {
  return parsed.memo(text);
}

/** The parser has no rule for lists. Code blocks are matched too, so that their lines are not taken for items. */
function withLists(text: string): Span[] {
  const read = (part: string): Span[] => (part ? toSpans(parse(part, 'extended')) : []);
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: whole, 1: indent, 2: item, index } of text.matchAll(/```[\s\S]*?```|^( *)[-*] (.*)\n?/gm)) {
    if (item === undefined) continue;
    spans.push(...read(text.slice(done, index)), {
      type: 'item',
      value: '',
      style: indent ? 'inner' : '',
      children: read(item),
    });
    done = index + whole.length;
  }
  return [...spans, ...read(text.slice(done))];
}

function toSpans(nodes: Parsed): Span[] {
  const spans: Span[] = [];
  for (const { type: kind, content, target, id, timestamp, fullName, name, level, format } of nodes) {
    const type = kind === 'twemoji' ? 'text' : kind;
    const value = String(
      (typeof content === 'string' ? content : (target ?? timestamp ?? fullName ?? name ?? id)) ?? '',
    );
    const last = spans.at(-1);
    if (type === 'text' && last?.type === 'text') last.value += value;
    else
      spans.push({
        type,
        value,
        style: String(level ?? format ?? ''),
        children: Array.isArray(content) ? toSpans(content) : [],
      });
  }
  return spans;
}
