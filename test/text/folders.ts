import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { packagePath } from '../../src/package.js';

export const read = (path) => readFileSync(packagePath(path), 'utf8');

/** By their paths from the package's root. */
export function filesUnder(folder, ending) {
  return readdirSync(packagePath(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesUnder(path, ending);
    return ending.test(path) ? [path] : [];
  });
}

export function nodesOf(root, type) {
  const found = [];
  new (class extends Visitor {
    visit(node) {
      if (node.type === type) found.push(node);
      this.genericVisit(node);
    }
  })().visit(root);
  return found;
}

function fileAt(path) {
  const resource = parse(read(path), { withSpans: false });
  const patterns = nodesOf(resource, 'Message').flatMap(({ id, value, attributes }) => [
    ...(value ? [[id.name, value]] : []),
    ...attributes.map((attribute) => [`${id.name}.${attribute.id.name}`, attribute.value]),
  ]);
  return {
    path,
    folder: dirname(path),
    language: basename(path, '.ftl'),
    resource,
    ids: patterns.map(([id]) => id),
    patterns: new Map(patterns),
  };
}

export const FILES = ['assets/locales', 'examples'].flatMap((folder) => filesUnder(folder, /\.ftl$/)).map(fileAt);
export const ENGLISH = FILES.filter(({ language }) => language === 'en');
export const TRANSLATIONS = FILES.filter(({ language }) => language !== 'en');
export const englishOf = (folder) => ENGLISH.find((file) => file.folder === folder);

/** The ids of the messages that a part of a file quotes. */
export function referencesOf(node) {
  return nodesOf(node, 'MessageReference').map(({ id, attribute }) =>
    [id.name, attribute?.name].filter(Boolean).join('.'),
  );
}

/** Those of the messages that it quotes too, since they are given the same values. */
export function variablesOf(file, id) {
  const pattern = file.patterns.get(id);
  if (!pattern) return [];
  const own = nodesOf(pattern, 'VariableReference').map((variable) => variable.id.name);
  return [...new Set([...own, ...referencesOf(pattern).flatMap((other) => variablesOf(file, other))])].sort();
}

/** The variables whose values are printed. The others only choose a wording, which some languages have no need of. */
export function shownVariablesOf(file, id) {
  const pattern = file.patterns.get(id);
  if (!pattern) return [];
  const own = nodesOf(pattern, 'Placeable')
    .filter(({ expression }) => expression.type !== 'SelectExpression')
    .flatMap((placeable) => nodesOf(placeable, 'VariableReference').map((variable) => variable.id.name));
  return [...new Set([...own, ...referencesOf(pattern).flatMap((other) => shownVariablesOf(file, other))])].sort();
}
