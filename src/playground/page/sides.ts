import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { avatar } from './message.js';
import { type Pane, pane } from './pane.js';

const STORAGE_KEY = 'sides';

/** Which member each half of the window shows. A narrow window has only the half in front. */
export class Sides {
  private readonly shown: Pane[];
  private inFront: number;

  constructor(private readonly panes: readonly Pane[]) {
    const kept = sessionStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];
    const chosen = kept.flatMap((id) => panes.filter(({ screen }) => screen.view.me.id === id));
    this.shown = [...new Set([...chosen, ...panes])].slice(0, 2);
    this.inFront = this.shown[1]?.screen.called && !this.shown[0]?.screen.called ? 1 : 0;
  }

  get front(): Pane | undefined {
    return this.shown[this.inFront];
  }

  draw(): TemplateResult[] {
    return this.shown.map(
      (shown, side) => html`<div class="side ${side === this.inFront ? 'front' : ''}">
        <div class="members" role="group" aria-label=${shown.screen.text.members}>
          ${this.panes.map((each) => memberButton(each, each === shown, () => this.choose(side, each)))}
        </div>
        ${keyed(shown, pane(shown, side === this.inFront))}
      </div>`,
    );
  }

  /** Call it after drawing. */
  markSeen(): void {
    for (const { screen } of this.shown) screen.markSeen();
  }

  private choose(side: number, chosen: Pane): void {
    const left = this.shown[side];
    if (!left) return;
    if (this.shown.includes(chosen)) this.shown[this.shown.indexOf(chosen)] = left;
    this.shown[side] = chosen;
    this.inFront = side;
    sessionStorage.setItem(STORAGE_KEY, this.shown.map(({ screen }) => screen.view.me.id).join(' '));
    if (chosen === left) chosen.screen.openNextCall();
    else chosen.screen.takeOver(left.screen.channel.id);
  }
}

function memberButton({ screen }: Pane, pressed: boolean, choose: () => void): TemplateResult {
  const { me } = screen.view;
  const label = screen.calls.length > 0 ? screen.text.called : me.name;
  return html`<button aria-pressed=${pressed} aria-label=${label} title=${label} @click=${choose}>
    <span class="face">${avatar(screen, me.id)}${screen.calls.length > 0 ? html`<span class="badge">@</span>` : nothing}</span>
    <span class="name">${me.name}</span>
  </button>`;
}
