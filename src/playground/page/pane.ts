import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { ChannelView, MessageView } from '../protocol.js';
import type { Composer } from './composer.js';
import { avatar, message } from './message.js';
import type { Screen } from './screen.js';

export interface Pane {
  readonly screen: Screen;
  readonly composer: Composer;
}

export function pane({ screen, composer }: Pane, inFront: boolean): TemplateResult {
  const { text, view, channel } = screen;
  const rename = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (!(await screen.act({ type: 'rename', name: input.value }))) input.value = view.me.name;
  };
  return html`<section class="pane ${inFront ? 'front' : ''}" aria-label=${text.myScreen}>
    <label class="me" title=${text.rename}>${avatar(screen, view.me.id)}
      <input aria-label=${text.rename} maxlength="32" spellcheck="false" .value=${view.me.name} @change=${rename}></label>
    <nav class="channels" aria-label=${text.channels}>
      ${channelList(
        screen,
        'places',
        text.textChannels,
        view.channels.filter(({ kind }) => kind !== 'thread'),
      )}
      ${channelList(
        screen,
        'threads',
        text.threads,
        view.channels.filter(({ kind }) => kind === 'thread'),
      )}
    </nav>
    <h2><span class="sign">${channel.sign}</span><span class="name">${channel.name}</span><small>${text.myScreen}</small></h2>
    <div class="log" id="log-${view.me.id}" role="log" aria-label=${text.messages} tabindex="0"><div>
      <div class="welcome"><h3>${channel.welcome}</h3><p>${text.welcomeHelp}</p></div>
      ${repeat(
        channel.messages,
        ({ id }) => id,
        (each) => message(screen, each),
      )}
    </div></div>
    ${composer.draw()}
  </section>`;
}

function channelList(
  screen: Screen,
  name: string,
  title: string,
  channels: readonly ChannelView[],
): TemplateResult | typeof nothing {
  if (channels.length === 0) return nothing;
  return html`<div class=${name}><p>${title}</p>${repeat(
    channels,
    ({ id }) => id,
    (each) => channelButton(screen, each),
  )}</div>`;
}

function channelButton(screen: Screen, channel: ChannelView): TemplateResult {
  const unread = screen.unread(channel);
  return html`<button class="${channel.kind} ${unread.length > 0 ? 'unread' : ''}" title=${channel.name}
    aria-current=${channel === screen.channel} @click=${() => screen.open(channel.id)}>
    <span class="sign" aria-hidden="true">${channel.sign}</span><span class="name">${channel.name}</span>
    ${badge(screen, channel, unread)}
  </button>`;
}

function badge(
  { text }: Screen,
  { call, kind }: ChannelView,
  unread: readonly MessageView[],
): TemplateResult | typeof nothing {
  if (call) return html`<span class="badge" title=${text.yourTurn}>@</span>`;
  const pings = unread.filter(({ pingsMe }) => pingsMe || kind === 'direct').length;
  return pings > 0 ? html`<span class="badge count" title=${text.unread}>${pings}</span>` : nothing;
}
