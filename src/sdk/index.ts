// `tourelle/sdk`: all that a game may import.
export type { Context } from '../drawing/backend.js';
export type { Box, Point } from '../drawing/geometry.js';
export type { Grid } from '../drawing/grid.js';
export type { Picture } from '../drawing/picture.js';
export * from '../drawing/theme.js';
export { plain } from '../i18n/plain.js';
export {
  LANGUAGES,
  type Language,
  loadText,
  shippedText,
  type Text,
  type Translated,
  type Values,
} from '../i18n/text.js';
export { accept, type Result, refuse } from '../result.js';
export { type CheckOptions, checkGame } from './check/index.js';
export type { CommandOption, MoveCommand, Typed } from './commands.js';
export * from './contract.js';
export { defineGame, type GameDefinition } from './define.js';
export * from './drawing.js';
export type { Kit } from './kit.js';
export type { Random } from './random.js';
export * from './seats.js';
export * from './shapes.js';
export * from './wording.js';
