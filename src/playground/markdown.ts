import { parse } from 'discord-markdown-parser';
import { LRUCache } from 'lru-cache';
import type { Span } from './protocol.js';

type Parsed = ReturnType<typeof parse>;

const parsed = new LRUCache<string, Span[]>({
  max: 1000,
  memoMethod: (text) => toSpans(parse(bulleted(text), 'extended')),
});

export function readMarkdown(text: string): Span[] {
  return parsed.memo(text);
}

/** The parser has no rule for lists. Every second part is a code block, which stays as it is. */
function bulleted(text: string): string {
  return text
    .split(/(```[\s\S]*?```)/)
    .map((part, index) => (index % 2 ? part : part.replace(/^( *)[-*] /gm, '$1•\u2002')))
    .join('');
}

function toSpans(nodes: Parsed): Span[] {
  const spans: Span[] = [];
  for (const { type, content, target, id, timestamp, fullName, name, level, format } of nodes) {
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
