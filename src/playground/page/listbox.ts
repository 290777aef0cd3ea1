import { html, nothing, type TemplateResult } from 'lit-html';

export interface Item {
  label: string;
  detail?: string | null;
}

/** The list of a combobox. The focus stays on the combobox, which names the active item as `ID-INDEX`. */
export function listbox(
  id: string,
  label: string,
  items: readonly Item[],
  active: number,
  choose: (index: number) => void,
): TemplateResult {
  return html`<ul id=${id} role="listbox" tabindex="-1" aria-label=${label} @mousedown=${(event: Event) => event.preventDefault()}>
    ${items.map(
      (
        item,
        index,
      ) => html`<li id="${id}-${index}" role="option" aria-selected=${index === active} @click=${() => choose(index)}>
        <span>${item.label}</span>${item.detail ? html`<small>${item.detail}</small>` : nothing}
      </li>`,
    )}
  </ul>`;
}

/** The active item after an arrow key, scrolled into view; undefined for any other key. */
export function stepped(id: string, key: string, active: number, count: number): number | undefined {
  if (count === 0 || (key !== 'ArrowDown' && key !== 'ArrowUp')) return undefined;
  const next = key === 'ArrowDown' ? (active + 1) % count : (active < 1 ? count : active) - 1;
  document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  return next;
}
