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

function languages(screen: Screen): TemplateResult {
  const { text, view } = screen;
  return html`<div class="switch" role="group" aria-label=${text.language}>
    ${view.languages.map(
      ({
        language,
        name,
      }) => html`<button lang=${language} aria-label=${name} aria-pressed=${language === view.language}
        @click=${() => screen.act({ type: 'language', language })}>${language.toUpperCase()}</button>`,
    )}
  </div>`;
}
