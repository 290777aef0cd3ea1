import { readFileSync } from 'node:fs';
import { packagePath } from '../../package.js';

const FILES = { starter: 'starter.js', house: 'house.js', types: 'beans.d.ts' } as const;

/** The text of a program that comes with Tourelle, or of the API's types. */
export function shipped(name: keyof typeof FILES): string {
  return readFileSync(packagePath('assets', 'beans', FILES[name]), 'utf8');
}
