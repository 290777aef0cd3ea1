// With shapes.ts and drawing.ts, all that a game may import. Those two load the canvas; this does not.
export type { Context } from '../drawing/backend.js';
export type { Grid } from '../drawing/grid.js';
export type { Picture } from '../drawing/picture.js';
export type { Box, Point } from '../drawing/sprites.js';
export * from '../drawing/theme.js';
export { chapter, LANGUAGES, type Language } from '../i18n/catalogue.js';
export { plain } from '../i18n/plain.js';
export { accept, type Result, refuse } from '../result.js';
export * from './contract.js';
export type { Random } from './random.js';
export * from './seats.js';
export * from './wording.js';
