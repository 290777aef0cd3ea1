import { englishOf, filesUnder, read } from './folders.js';

export const SOURCES = ['src', 'commands', 'examples']
  .flatMap((folder) => filesUnder(folder, /(?<!\.test|\.d)\.[jt]s$/))
  .map((path) => ({ path, code: read(path) }));

const NAMED = {
  say: 'assets/locales',
  sdkText: 'assets/locales/sdk',
  beansText: 'assets/locales/beans',
  programsText: 'assets/locales/programs',
  playgroundText: 'assets/locales/playground',
};

/** The folder that a file means by `text`: the one that it loads, or else its game's. */
export function ownFolder({ path, code }) {
  const example = /^examples\/[^/]+/.exec(path)?.[0];
  if (example) return `${example}/locales`;
  const loaded = /const text = shippedText\('([\w-]+)'\)/.exec(code)?.[1];
  const name = loaded ?? /^(?:src\/games|src|commands)\/([\w-]+)/.exec(path)?.[1];
  return (loaded || name !== 'sdk') && englishOf(`assets/locales/${name}`)?.folder;
}

/** The arguments of the call whose bracket opens just before `start`. */
function argumentsAt(code, start) {
  const found = [''];
  let depth = 0;
  for (const [token] of code.slice(start).matchAll(/'(?:\\.|[^'\n])*'|[\s\S]/g)) {
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token) && depth-- === 0) break;
    if (token === ',' && depth === 0) found.push('');
    else found[found.length - 1] += token;
  }
  return found.map((each) => each.trim()).filter(Boolean);
}

/** The ids in an argument such as `'a'` or `test ? 'a' : 'b'`. */
function literalsOf(argument) {
  return [...argument.matchAll(/(?:^|[?:]\s+)'([a-z][\w.-]*)'/g)].map(([, id]) => id);
}

/** What an id such as `refusal-${why}` may come to. */
export function templatesOf(code) {
  return [...code.matchAll(/`([a-z][a-z\d-]*[-.]\$\{[^`\s][^`\n]*)`/g)].map(([, template]) => {
    const parts = template.split(/\$\{.*?\}/).map((part) => part.replace(/[^\w-]/g, '\\$&'));
    return new RegExp(`^${parts.join('(.+)')}$`);
  });
}

/** Each place where the source asks for a text. `before` is the code that leads up to it. */
export const CALLS = SOURCES.flatMap((source) =>
  [...source.code.matchAll(/(?<![\w.])(text|say|sdkText|beansText|programsText|playgroundText)(\.all)?\(/g)].flatMap(
    (match) => {
      const folder = NAMED[match[1]] ?? ownFolder(source);
      const [id = '', values] = argumentsAt(source.code, match.index + match[0].length).slice(match[2] ? 0 : 1);
      if (!folder) return [];
      const before = source.code.slice(Math.max(0, match.index - 200), match.index);
      return { path: source.path, folder, ids: literalsOf(id), templates: templatesOf(id), values, before };
    },
  ),
);
