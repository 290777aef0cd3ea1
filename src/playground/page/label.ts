import type { Component } from '../standin/index.js';

/** A control's label as the page shows it, and as the server's hint quotes it. */
export function labelOf({ emoji, label }: Pick<Component, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}
