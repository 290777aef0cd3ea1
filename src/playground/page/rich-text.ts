import { html, type TemplateResult } from 'lit-html';
import type { Span } from '../protocol.js';
import type { Screen } from './screen.js';

type Content = TemplateResult | string | Content[];

const UNITS: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];
const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
/** A sign and its code, such as a card's `⬇️ S2`. */
const SIGNED_CODE = /(\p{Extended_Pictographic}\uFE0F? [A-Z]\d+\b)/u;

export function richText(screen: Screen, spans: readonly Span[]): Content[] {
  return spans.map((span) => draw(screen, span));
}

function draw(screen: Screen, { type, value, style, children }: Span): Content {
  const inner = children.length > 0 ? richText(screen, children) : value;
  switch (type) {
    case 'text':
      return value
        .split(SIGNED_CODE)
        .map((part, index) => (index % 2 ? html`<span class="unbroken">${part}</span>` : part));
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
    case 'em':
    case 'underline':
    case 'strikethrough':
    case 'subtext':
    case 'blockQuote':
      return html`<span class=${type}>${inner}</span>`;
    case 'item':
      return html`<span class="item ${style}">${inner}</span>`;
    case 'heading':
      return html`<span role="heading" aria-level="3" class="heading level-${style}">${inner}</span>`;
    case 'spoiler':
      return html`<span class="spoiler" tabindex="0" title=${screen.text.spoiler}>${inner}</span>`;
    case 'inlineCode':
      return html`<code>${value}</code>`;
    case 'codeBlock':
      return html`<pre>${value}</pre>`;
    case 'user':
      return html`<span class="mention">@${screen.nameOf(value)}</span>`;
    case 'everyone':
    case 'here':
      return `@${type}`;
    case 'slashCommand':
      return html`<button class="mention" @click=${() => screen.compose(`/${value} `)}>/${value}</button>`;
    case 'channel':
      return channelLink(screen, value);
    case 'link':
    case 'url':
    case 'autolink':
      return link(screen, value, type === 'link' ? inner : undefined);
    case 'timestamp':
      return html`<time>${timeText(Number(value), style, screen)}</time>`;
    default:
      return inner;
  }
}

export function link(screen: Screen, url: string, label?: Content): Content {
  const channelId = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  if (channelId) return channelLink(screen, channelId, label);
  if (!/^https?:\/\//.test(url)) return label ?? url;
  return html`<a href=${url} target="_blank" rel="noreferrer">${label ?? url}</a>`;
}

function channelLink(screen: Screen, channelId: string, label?: Content): Content {
  const channel = screen.view.channels.find(({ id }) => id === channelId);
  if (!channel) return html`<span class="mention">#${screen.text.unknown}</span>`;
  return html`<button class="mention" @click=${() => screen.open(channelId)}>${label ?? `#${channel.name}`}</button>`;
}

function timeText(seconds: number, style: string, { now, view: { language } }: Screen): string {
  if (style !== 'R') {
    return new Date(seconds * 1000).toLocaleString(
      language,
      TIME_STYLES[style] ?? { dateStyle: 'long', timeStyle: 'short' },
    );
  }
  const ahead = seconds - now / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(ahead) >= each * 0.95) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(ahead / length), unit);
}
