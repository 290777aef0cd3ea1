import { expect } from 'vitest';

const LINKS = {
  'text/html': /<(?:script|link|img)\b[^>]*?\b(?:src|href)="([^"]+)"/g,
  'text/css': /(?:url\(|@import\s+(?=["']))["']?([^"')]+)/g,
  'text/javascript': /\b(?:from|import)\s*\(?\s*["'](\.{0,2}\/[^"']+)["']/g,
};

/** Fetches a page and every file that it names, however deep. Returns the type of each. */
export async function crawl(page) {
  const types = [];
  const addresses = new Set([new URL(page).href]);
  for (const address of addresses) {
    expect(new URL(address).origin).toBe(new URL(page).origin);
    const response = await fetch(address);
    const body = await response.text();
    expect([response.status, body.length > 0], address).toEqual([200, true]);
    const type = response.headers.get('content-type').split(';')[0];
    types.push(type);
    for (const [, link] of LINKS[type] ? body.matchAll(LINKS[type]) : []) {
      if (!/^(data:|#|%23)/.test(link)) addresses.add(new URL(link, address).href);
    }
  }
  return types;
}
