import type { Answer } from '../protocol.js';

/** Scrolls a member's log to the bot's answer. The focus follows a new message, unless it is elsewhere by now. */
export function showAnswer(log: HTMLElement, { message, isNew }: Answer): void {
  const shown = messageIn(log, message);
  if (!shown) return;
  if (!isNew) {
    shown.scrollIntoView({ block: 'nearest' });
    return;
  }
  scrollToEnd(log);
  if (log.contains(document.activeElement)) shown.focus({ preventScroll: true });
}

export function scrollToEnd(log: HTMLElement): void {
  // The list is laid out from the bottom, so that it stays there as pictures load.
  log.scrollTo({ top: 0 });
}

/**
 * If drawing removes or disables the focused control, its message takes the focus, or else the last one.
 * Another control would be a worse choice: a second Enter would use it.
 */
export function keepingFocus(draw: () => void): void {
  const focused = document.activeElement;
  const log = focused?.closest<HTMLElement>('.log');
  const id = focused?.closest<HTMLElement>('.message')?.dataset.id;
  draw();
  if (!log || (focused?.isConnected && !focused.matches(':disabled'))) return;
  const heir = messageIn(log, id) ?? log.querySelector<HTMLElement>('.message:last-of-type') ?? log;
  heir.focus({ preventScroll: true });
}

/** The first press has changed the page by then, so a second would land on whatever took its place. */
export function ignoreSecondPresses(): void {
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', (event) => event.detail === 2 && ignore(event), { capture: true });
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignore(event), { capture: true });
}

function messageIn(log: HTMLElement, id: string | undefined): HTMLElement | null {
  return log.querySelector(`.message[data-id="${id}"]`);
}
