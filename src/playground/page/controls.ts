import { html, nothing, type TemplateResult } from 'lit-html';
import type { MessageView } from '../protocol.js';
import type { Component } from '../standin/index.js';
import { labelOf } from './label.js';
import { listbox, stepped } from './listbox.js';
import { link } from './rich-text.js';
import type { Screen } from './screen.js';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

export function controls(screen: Screen, message: MessageView): TemplateResult {
  const hint = hintFor(screen, message);
  return html`${hint ? html`<p class="hint">${hint}</p>` : nothing}
    ${message.rows.map(
      (row, index) => html`<div class="row">
        ${row.map((control, place) => (control.options ? menu : button)(screen, message, control, `${screen.view.me.id}-${message.id}-${index}-${place}`))}
      </div>`,
    )}`;
}

/** It stands above the first control, which it then points at whatever the width and the language. */
function hintFor({ view, called, channel, text }: Screen, message: MessageView): string | undefined {
  const first = message.rows[0]?.[0];
  if (!view.newcomer || !called || message !== channel.messages.at(-1) || !first) return undefined;
  if (message.ephemeral) return text.moveHint;
  return message.pingsMe ? message.pressHint : undefined;
}

function use(screen: Screen, message: MessageView, control: Component, key: string, value?: string): void {
  if (screen.busy === key) return;
  screen.act(
    { type: 'use', channel: screen.channel.id, message: message.id, customId: control.custom_id ?? '', value },
    key,
  );
}

function button(screen: Screen, message: MessageView, control: Component, key: string): TemplateResult {
  if (control.url) return html`<span class="button secondary">${link(screen, control.url, labelOf(control))}</span>`;
  return html`<button class="button ${BUTTON_STYLES[control.style ?? 2]}" ?disabled=${control.disabled}
    aria-busy=${screen.busy === key} @click=${() => use(screen, message, control, key)}>${labelOf(control)}</button>`;
}

function menu(screen: Screen, message: MessageView, control: Component, key: string): TemplateResult {
  const options = control.options ?? [];
  const open = screen.menu?.key === key ? screen.menu : undefined;
  const label = options.find((option) => option.default)?.label ?? control.placeholder ?? screen.text.choose;
  const show = (state: Screen['menu']): void => {
    screen.menu = state;
    screen.redraw();
  };
  const toggle = ({ currentTarget }: Event): void => {
    const box = currentTarget as HTMLElement;
    box.focus();
    show(open ? undefined : { key, active: 0, upward: box.getBoundingClientRect().top > innerHeight / 2 });
  };
  const choose = (index: number): void => {
    show(undefined);
    use(screen, message, control, key, options[index]?.value);
  };
  const onKey = (event: KeyboardEvent): void => {
    const active = stepped(key, event.key, open?.active ?? 0, options.length);
    if (active !== undefined && open) show({ ...open, active });
    else if (active !== undefined) toggle(event);
    else if (open && (event.key === 'Enter' || event.key === ' ')) choose(open.active);
    else if (event.key === 'Escape') show(undefined);
    else return;
    event.preventDefault();
  };
  const items = options.map((option) => ({ label: labelOf(option), detail: option.description }));
  return html`<div class="menu ${open?.upward ? 'upward' : ''}">
    <button role="combobox" aria-label=${label} aria-expanded=${open !== undefined} aria-controls=${open ? key : nothing}
      aria-activedescendant=${open ? `${key}-${open.active}` : nothing} aria-busy=${screen.busy === key}
      ?disabled=${control.disabled} @click=${toggle} @keydown=${onKey}
      @blur=${() => queueMicrotask(() => screen.menu?.key === key && show(undefined))}>${label}</button>
    ${open ? listbox(key, label, items, open.active, choose) : nothing}
  </div>`;
}
