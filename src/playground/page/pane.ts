import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { ChannelView } from '../protocol.js';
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
    <nav class="channels" aria-label=${text.channels}><p>${text.textChannels}</p>${view.channels.map((each) => channelButton(screen, each))}</nav>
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

function channelButton(screen: Screen, channel: ChannelView): TemplateResult {
  const unread = screen.unread(channel);
  const pings = unread.filter(({ pingsMe }) => pingsMe || channel.kind === 'direct').length;
  return html`<button class="${channel.kind} ${unread.length > 0 ? 'unread' : ''}" title=${channel.name}
    aria-current=${channel === screen.channel} @click=${() => screen.open(channel.id)}>
    <span class="sign" aria-hidden="true">${channel.sign}</span><span class="name">${channel.name}</span>
    ${pings > 0 ? html`<span class="badge" title=${screen.text.unread}>${pings}</span>` : nothing}
  </button>`;
}
