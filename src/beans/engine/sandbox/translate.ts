import { createRequire } from 'node:module';
import type * as Sucrase from 'sucrase';

export type Translation =
  | { readonly kind: 'script'; readonly code: string }
  | { readonly kind: 'import'; readonly line: number }
  | { readonly kind: 'error'; readonly line: number; readonly detail: string };

/** What is left of `import { type A } from`, and an import of the calls' types. */
const HARMLESS_IMPORT = /\bimport\s*(?:\{\s*\}\s*from\s*['"][^'"\n]*['"]|['"](?:\.\/)?beans(?:\.d(?:\.ts)?)?['"])/g;

/** The host looks for globals. A default export may be an object that holds the functions, or a nameless `playTurn`. */
const PUBLISH = `
;for (const name of ['getClientName', 'initGame', 'playTurn']) {
  const owner = typeof exports[name] === 'function' ? exports : exports.default;
  if (typeof owner?.[name] === 'function') globalThis[name] = owner[name].bind(owner);
}
if (typeof exports.default === 'function' && !exports.default.name) globalThis.playTurn ??= exports.default;`;

const requiresIn = (line = ''): number => line.split('require(').length;

/** TypeScript or a module as a plain script, with each line where it was. */
export function translate(source: string): Translation {
  // Loaded late, since most matches have no need of it.
  const { transform } = createRequire(import.meta.url)('sucrase') as typeof Sucrase;
  const run = (code: string, step: Sucrase.Transform): string =>
    transform(code, { transforms: [step], disableESTransforms: true, keepUnusedImports: true }).code;
  try {
    const plain = run(source.replace(/^#!/, '//'), 'typescript').replace(HARMLESS_IMPORT, (text) =>
      text.replace(/./g, ''),
    );
    if (!/\b(import|export)\b/.test(plain)) return { kind: 'script', code: plain };
    // Every form of import, and nothing in a string or a comment, becomes one more `require`.
    const code = run(plain, 'imports').replace(/^"use strict";/, '');
    const before = plain.split('\n');
    const line = 1 + code.split('\n').findIndex((text, index) => requiresIn(text) > requiresIn(before[index]));
    return line > 0 ? { kind: 'import', line } : { kind: 'script', code: `var exports = {}; ${code}${PUBLISH}` };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    return { kind: 'error', line: loc?.line ?? 0, detail: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}` };
  }
}
