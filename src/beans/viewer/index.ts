import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '../../i18n/text.js';
import { packagePath } from '../../package.js';
import type { PeopleResult } from '../engine/contract.js';
import { pack } from '../engine/match/recorder.js';
import { FAILURES } from '../engine/spheres/failures.js';
import { accountSections, failureText } from './account.js';
import type { Contents } from './contents.js';
import { pageScript } from './script.js';
import { wordsIn } from './words.js';

export interface ViewedPeople {
  /** With none, the page gives its letter. */
  readonly name: string | undefined;
  /** Only for a people whose author may read the page. */
  readonly own?: Pick<PeopleResult, 'entries' | 'account' | 'radio'> | undefined;
}

export interface ViewedMatch {
  readonly recording: string;
  readonly seed: string;
  readonly peoples: readonly ViewedPeople[];
}

/** A browser reads every line ending as a line feed before it checks a hash. */
const withLineFeeds = (code: string): string => code.replaceAll('\r\n', '\n');
const asset = (name: string): string =>
  withLineFeeds(readFileSync(packagePath('assets', 'beans', 'viewer', name), 'utf8'));
const hashOf = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
const escapeHtml = (words: string): string => words.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One page that needs nothing else. Players' text is in it only in packed form, so it is never read as markup. */
export function viewerPage({ recording, seed, peoples }: ViewedMatch, language: Language): string {
  const words = wordsIn(language);
  const contents: Contents = {
    words,
    failures: FAILURES.map((cause) => failureText(cause, language)),
    seed,
    peoples: peoples.map(({ name, own }) => ({
      name,
      ...(own && { own: { entries: own.entries, radio: own.radio, account: accountSections(own.account, language) } }),
    })),
  };
  const [script, style] = [withLineFeeds(pageScript()), asset('viewer.css')];
  const parts: Record<string, string> = {
    ...Object.fromEntries(Object.entries(words).map(([id, word]) => [id, escapeHtml(word)])),
    language: LANGUAGES.includes(language) ? language : 'en',
    policy: `default-src 'none'; base-uri 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}`,
    style: `<style>${style}</style>`,
    script: `<script>${script}</script>`,
    recording: escapeHtml(recording),
    contents: pack(contents),
  };
  return asset('viewer.template').replace(/\{\{([\w-]+)\}\}/g, (blank, name: string) => parts[name] ?? blank);
}
