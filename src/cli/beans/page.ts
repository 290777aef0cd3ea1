import { resolve } from 'node:path';
import type { Account, ContestResult } from '../../beans/engine/contract.js';
import { accountSections } from '../../beans/viewer/account.js';
import { HostError } from '../../host-error.js';
import { requireWritable, save } from './output.js';

const LINE_WIDTH = 100;

export function requirePagePath(html: string, programs: readonly string[], gif: string | undefined): void {
  requireWritable('html', html, programs);
  if (gif !== undefined && resolve(gif) === resolve(html)) {
    throw new HostError(`--html and --gif both name ${html}: give each a file of its own.`);
  }
}

export async function savePage(html: string, { recording, seed, peoples }: ContestResult): Promise<void> {
  if (!recording) throw new Error('The match was not recorded');
  // Loaded here, so that a match with no page does without its compiler.
  const { viewerPage } = await import('../../beans/viewer/index.js');
  const page = viewerPage({ recording, seed, peoples: peoples.map((own) => ({ name: own.name, own })) }, 'en');
  save(html, page);
  console.error(`The viewer is in ${html}: open it in a browser.`);
}

export function accountsText(seats: readonly { readonly title: string; readonly account: Account }[]): string[] {
  return seats.flatMap(({ title, account }) => {
    const sections = accountSections(account, 'en');
    const width = Math.max(...sections.map((section) => section.title.length));
    const lines = sections.flatMap((section) =>
      wrap(
        section.rows.map((row) => row.join(' ')),
        LINE_WIDTH - width - 4,
      ).map((line, index) => `  ${(index === 0 ? section.title : '').padEnd(width)}  ${line}`),
    );
    return [`Account of ${title}`, ...lines, ''];
  });
}

function wrap(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)} · ${item}`;
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}
