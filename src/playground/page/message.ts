import { html, nothing, type TemplateResult } from 'lit-html';
import type { FileView, MessageView } from '../protocol.js';
import { controls } from './controls.js';
import { richText } from './rich-text.js';
import type { Screen } from './screen.js';

export function avatar(screen: Screen, userId: string): TemplateResult {
  const index = screen.view.people.findIndex(({ id }) => id === userId);
  return html`<span class="avatar person-${index}" aria-hidden="true">${[...screen.nameOf(userId)][0]}</span>`;
}

export function message(screen: Screen, shown: MessageView): TemplateResult {
  const { text, view } = screen;
  const { command } = shown;
  const dismiss = (): unknown => screen.act({ type: 'dismiss', channel: screen.channel.id, message: shown.id });
  const edited = shown.edited ? html` <small>${text.edited}</small>` : nothing;
  return html`<article class="message ${shown.ephemeral ? 'ephemeral' : ''} ${shown.pingsMe ? 'pinged' : ''}" data-id=${shown.id} tabindex="-1">
    ${
      command
        ? html`<p class="invocation">${avatar(screen, command.userId)} <b>${screen.nameOf(command.userId)}</b> ${text.used}
          <span class="mention" title=${command.options}>/${command.name}</span></p>`
        : nothing
    }
    <header>
      <img class="avatar" src="/assets/playground/logo.svg" alt=""><b>${view.bot.name}</b><span class="tag">${text.app}</span>
      <small>${sentAt(screen, shown)}</small>
    </header>
    ${shown.loading ? html`<p class="thinking">${text.thinking}</p>` : nothing}
    <div class="content">${richText(screen, shown.content)}${edited}</div>
    ${shown.files.map((each) => file(each, view.language))}
    ${controls(screen, shown)}
    ${shown.ephemeral ? html`<footer>${text.onlyYou} · <button @click=${dismiss}>${text.dismiss}</button></footer>` : nothing}
  </article>`;
}

function sentAt({ now, view }: Screen, { createdAt }: MessageView): string {
  const sent = new Date(createdAt);
  const today = sent.toDateString() === new Date(now).toDateString();
  return sent.toLocaleString(view.language, { timeStyle: 'short', ...(today ? {} : { dateStyle: 'medium' }) });
}

function file({ name, url, bytes, description, picture }: FileView, language: string): TemplateResult {
  if (picture) {
    return html`<a class="picture" href=${url} target="_blank" tabindex="-1"><img src=${url} alt=${description ?? name}></a>`;
  }
  const size = (bytes / 1000).toLocaleString(language, { style: 'unit', unit: 'kilobyte', maximumFractionDigits: 1 });
  return html`<a class="file" href=${url} download=${name}><span>${name}</span><small>${size}</small></a>`;
}
