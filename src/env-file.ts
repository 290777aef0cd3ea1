import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { HostError } from './host-error.js';
import { decodeText } from './i18n/decode.js';

const MAX_KIB = 64;
const INVISIBLE = /[\0\u200b-\u200f\u2060\ufeff]/g;
const BLANK_SETTING = /^[ \t]*\w+[ \t]*=[ \t]*(""|'')?[ \t]*$/gm;
const BLANK_TOKEN = /^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=[ \t]*(""|'')?[ \t]*(#.*)?$/gim;

/** The settings in the folder's `.env`, by upper-case name; none if there is no such file. */
export function readEnvFile(folder: string): Record<string, string> {
  const path = join(folder, '.env');
  const settings = parseSettings(readEnvText(folder));
  if (Object.keys(settings).length === 0 && existsSync(`${path}.txt`)) {
    throw new HostError(`The settings were saved as ${path}.txt: rename that file to .env, with no .txt at the end.`);
  }
  return settings;
}

/** The text of the folder's `.env`; empty if there is no such file. */
export function readEnvText(folder: string): string {
  const path = join(folder, '.env');
  if (!existsSync(path)) return '';
  const stats = statSync(path);
  if (stats.isDirectory()) throw new HostError(`${path} is a folder: replace it with a copy of .env.example.`);
  if (stats.size > MAX_KIB * 1024) {
    throw new HostError(`${path} is over ${MAX_KIB} KiB: replace it with a copy of .env.example.`);
  }
  try {
    return decodeText(readFileSync(path)).replace(INVISIBLE, '');
  } catch (cause) {
    throw new HostError(`${path} cannot be read: save it as plain text that this user may open.`, { cause });
  }
}

function parseSettings(text: string): Record<string, string> {
  // The last line wins in dotenv, so the example's empty `DISCORD_TOKEN=` would erase a token pasted above it.
  const settings = parse(text.replace(BLANK_SETTING, '').replace(BLANK_TOKEN, ''));
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name.toUpperCase(), value]));
}
