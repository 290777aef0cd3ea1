import type { Language } from '../../../i18n/text.js';
import type { Fault } from './fault.js';
import { programsText } from './text.js';

// A habit is only ever recognised from a fault. Defining `readline` to explain itself would mislead `typeof readline`.

/** The names that other contests and hosts define. */
const NAMES = {
  input: 'readline readLine readInt prompt input gets stdin',
  print: 'print printErr println printf puts alert write System Console',
  process: 'process Deno Bun Buffer __dirname __filename',
  import: 'require importScripts',
  files: 'fs readFileSync writeFileSync localStorage sessionStorage',
  timers: 'setTimeout setInterval setImmediate clearTimeout clearInterval requestAnimationFrame queueMicrotask sleep',
  clock: 'performance',
  network: 'fetch XMLHttpRequest WebSocket',
  exports: 'module exports',
  browser: 'window document self global navigator',
  shared: 'Memory Game Worker postMessage',
  clone: 'structuredClone',
  python: 'True False None len range',
  generic: 'number string boolean',
};

const LANGUAGES: readonly (readonly [name: string, sign: RegExp])[] = [
  ['Java', /^[ \t]*(import java\.|package [\w.]+;|public (final )?class \w)|static void main\(|System\.out\./m],
  ['C#', /^[ \t]*using System\b/m],
  ['C/C++', /^[ \t]*(#include ?[<"]|using namespace |(int|void) \w+ ?\(.*\) ?\{?\r?$)/m],
  ['Python', /^[ \t]*(def \w+ ?\(.*:|from [\w.]+ import |import [\w.]+\r?$|(while True|for \w+ in .*):)/m],
  ['Rust', /^[ \t]*(pub )?fn \w+\(/m],
  ['Go', /^[ \t]*func \w+\(/m],
  ['HTML', /^[ \t]*<(!doctype|html|script)/im],
];
const ENDLESS = /\bwhile ?\( ?(true|1) ?\)|\bfor ?\( ?; ?; ?\)/;
const FUNCTION = /\bfunction\s+([\w$]{1,40})|\b(?:const|let|var)\s+([\w$]{1,40})\s?=\s?(?:async|function|\()/g;
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  playTurn: /^(play(er)?turns?|playtrun|(on|do|take|run)?(turn|tick)|play|main|(game)?loop|update|run|step|act)$/,
  initGame: /^(init(game|ialize|ialise)?|setup|start(game)?)$/,
  getClientName: /^(get)?(client|bot|player|team)?name$/,
};

type Habit = readonly [id: string, values?: Record<string, string>];

function ofException({ detail }: Fault, source: string): Habit | undefined {
  if (detail.startsWith('ReferenceError: could not load module')) return ['import', { name: 'import' }];
  const name = /^ReferenceError: '?([\w$]{1,40})'? is not defined/.exec(detail)?.[1];
  if (!name) return undefined;
  if (name === 'require' && /\brequire\(['"](node:)?(fs|readline)\b/.test(source)) return ['node-modules'];
  if (source.includes(`namespace ${name}`)) return ['namespace'];
  const [id] = Object.entries(NAMES).find(([, names]) => names.split(' ').includes(name)) ?? [];
  // Only a type between angle brackets is mistaken for a comparison.
  if (id === 'generic' && !source.includes(`<${name}`)) return undefined;
  return id === undefined ? undefined : [id, { name }];
}

function ofSyntax({ line = 0 }: Fault, source: string): Habit | undefined {
  const [name] = LANGUAGES.find(([, sign]) => sign.test(source)) ?? [];
  if (name) return ['language', { name }];
  const text = source.split('\n')[line - 1] ?? '';
  if (/\bawait\b/.test(text)) return ['await'];
  return /[‘’“”]/.test(text) ? ['quotes'] : undefined;
}

function ofMissing({ detail: wanted }: Fault, source: string): Habit | undefined {
  if (/^[ \t]*```/m.test(source)) return ['fence'];
  const names = [...source.matchAll(FUNCTION)].map(([, declared, assigned]) => declared ?? assigned ?? '');
  if (names.includes(wanted) || source.includes(`${wanted}() {`)) return ['nested', { wanted }];
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');
  const name =
    names.find((each) => plain(each) === plain(wanted)) ?? names.find((each) => OTHER_NAMES[wanted]?.test(plain(each)));
  return name === undefined ? undefined : ['misnamed', { name, wanted }];
}

function habitOf(fault: Fault, source: string): Habit | undefined {
  if (fault.why === 'missing-function') return ofMissing(fault, source);
  if (fault.why === 'over-budget') return ENDLESS.test(source) ? ['loop'] : undefined;
  if (fault.why === 'memory') return undefined;
  if (source.trimStart().startsWith('```')) return ['fence'];
  return fault.why === 'syntax' ? ofSyntax(fault, source) : ofException(fault, source);
}

/** The habit from elsewhere that explains a fault, and the way out. */
export function adviceFor(fault: Fault, source: string, language: Language): string | undefined {
  const habit = habitOf(fault, source);
  if (!habit) return undefined;
  const [id, values] = habit;
  return programsText(language, `habit-${id}`, values);
}
