/// <reference lib="dom" />
import { html, nothing, render } from 'lit-html';
import type { View } from '../protocol.js';
import { ignoreSecondPresses, keepingFocus } from './attention.js';
import { Composer } from './composer.js';
import { Connection } from './connection.js';
import type { Pane } from './pane.js';
import { Screen } from './screen.js';
import { Sides } from './sides.js';
import { topBar } from './top-bar.js';

const CLOCK_MS = 15_000;

const memberIds = document.body.dataset.members?.split(' ') ?? [];
const byMember = new Map<string, Pane>();
let sides: Sides | undefined;

function redraw(): void {
  if (byMember.size < memberIds.length) return;
  sides ??= new Sides(memberIds.flatMap((id) => byMember.get(id) ?? []));
  const screen = sides.front?.screen;
  if (!screen) return;
  document.documentElement.lang = screen.view.language;
  document.title = `Tourelle · ${screen.text.playground}`;
  const page = html`${topBar(screen)}
      ${screen.connection.online ? nothing : html`<p class="offline" role="alert">${screen.text.offline}</p>`}
      <main>${sides.draw()}</main>`;
  keepingFocus(() => render(page, document.body));
  sides.markSeen();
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
