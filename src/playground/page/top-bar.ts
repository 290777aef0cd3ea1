import { html, type TemplateResult } from 'lit-html';
import type { Screen } from './screen.js';

export function topBar(screen: Screen): TemplateResult {
  const { text } = screen;
  return html`<header class="top">
    <img src="/assets/playground/logo.svg" alt=""><h1>Tourelle <span>${text.playground}</span></h1><p>${text.tagline}</p>
    ${clock(screen)}${languages(screen)}
  </header>`;
}

function clock(screen: Screen): TemplateResult {
  const { text, view } = screen;
  const now = new Date(screen.now);
  return html`<div class="switch clock" role="group" aria-label=${text.clock} title=${text.clock}>
    <time datetime=${now.toISOString()}>
      <span>${now.toLocaleString(view.language, { day: 'numeric', month: 'short' })}</span>
      <span>${now.toLocaleString(view.language, { timeStyle: 'short' })}</span>
    </time>
    ${view.leaps.map(
      ({ leap, label }) => html`<button aria-busy=${screen.busy === leap}
        @click=${() => screen.act({ type: 'advance', leap }, leap)}>${label}</button>`,
    )}
  </div>`;
}

/** The browser's own list, which holds any number of languages. It lies unseen over a label that fits a phone. */
function languages(screen: Screen): TemplateResult {
  const { text, view } = screen;
  const current = view.languages.find(({ language }) => language === view.language);
  const choose = (event: Event) =>
    screen.act({ type: 'language', language: (event.target as HTMLSelectElement).value });
  return html`<div class="switch language">
    <span class="full" aria-hidden="true">${current?.name}</span>
    <span class="short" aria-hidden="true">${view.language.split('-')[0]?.toUpperCase()}</span>
    <select aria-label=${text.language} @change=${choose}>
      ${view.languages.map(
        ({ language, name }) =>
          html`<option lang=${language} value=${language} .selected=${language === view.language}>${name}</option>`,
      )}
    </select>
  </div>`;
}
