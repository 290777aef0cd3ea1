/// <reference lib="dom" />
import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { View } from '../protocol.js';
import { ignoreSecondPresses, keepingFocus } from './attention.js';
import { Composer } from './composer.js';
import { Connection } from './connection.js';
import { avatar } from './message.js';
import { type Pane, pane } from './pane.js';
import { Screen } from './screen.js';

const CLOCK_MS = 15_000;

const memberIds = document.body.dataset.members?.split(' ') ?? [];
const byMember = new Map<string, Pane>();
/** The one that a narrow window shows. */
let front: Pane | undefined;

function redraw(): void {
  const panes = memberIds.flatMap((id) => byMember.get(id) ?? []);
  front ??= panes.length === memberIds.length ? (panes.find(({ screen }) => screen.called) ?? panes[0]) : undefined;
  if (!front) return;
  const { screen } = front;
  document.documentElement.lang = screen.view.language;
  document.title = `Tourelle · ${screen.text.playground}`;
  const page = html`${topBar(screen, panes)}
      ${screen.connection.online ? nothing : html`<p class="offline" role="alert">${screen.text.offline}</p>`}
      <main>${panes.map((each) => pane(each, each === front))}</main>`;
  keepingFocus(() => render(page, document.body));
}

function topBar(screen: Screen, panes: readonly Pane[]): TemplateResult {
  const { text, view } = screen;
  return html`<header class="top">
    <img src="/assets/playground/logo.svg" alt=""><h1>Tourelle <span>${text.playground}</span></h1><p>${text.tagline}</p>
    <div class="switch members" role="group" aria-label=${text.members}>${panes.map(memberButton)}</div>
    <div class="switch" role="group" aria-label=${text.language}>
      ${view.languages.map(
        ({
          language,
          name,
        }) => html`<button lang=${language} aria-label=${name} aria-pressed=${language === view.language}
          @click=${() => screen.act({ type: 'language', language })}>${language.toUpperCase()}</button>`,
      )}
    </div>
  </header>`;
}

function memberButton(target: Pane): TemplateResult {
  const { screen } = target;
  const bringForward = (): void => {
    front = target;
    redraw();
  };
  return html`<button aria-pressed=${target === front} @click=${bringForward}>
    ${avatar(screen, screen.view.me.id)}<span class="name">${screen.view.me.name}</span>
    ${screen.called && target !== front ? html`<span class="badge" aria-hidden="true">@</span>` : nothing}
  </button>`;
}

for (const id of memberIds) {
  const show = (view: View): void => {
    const screen = byMember.get(id)?.screen ?? new Screen(view, connection, redraw);
    if (!byMember.has(id)) byMember.set(id, { screen, composer: new Composer(screen) });
    screen.show(view);
  };
  const connection: Connection = new Connection(id, show, redraw);
}
ignoreSecondPresses();
// Relative times go stale.
setInterval(redraw, CLOCK_MS);
