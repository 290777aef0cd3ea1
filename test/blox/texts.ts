import { readFileSync } from 'node:fs';
import { text } from '../../src/games/blox/text.js';

const english = readFileSync(new URL('../../assets/locales/blox/en.ftl', import.meta.url), 'utf8');
const values = {
  points: 2,
  blocks: 2,
  phase: 2,
  phases: 3,
  turns: 2,
  count: 2,
  ends: 'game',
  result: 'win',
  ending: '6–7',
};

/** The texts of Blox whose ids match. */
export function textsOf(language, pattern) {
  const ids = english.match(/^[a-z][\w-]*(?= =)/gm).filter((id) => pattern.test(id));
  if (ids.length === 0) throw new Error(`No id matches ${pattern}`);
  return ids.map((id) => text(language, id, values));
}
