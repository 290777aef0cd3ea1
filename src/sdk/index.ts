// `tourelle/sdk`: all that a game may import.
export type { Context } from '../drawing/backend.js';
export type { Box, Point } from '../drawing/geometry.js';
export { cellBox, drawChequers, drawColumnNumbers, drawRowLetters, type Grid } from '../drawing/grid.js';
export { drawPlayerPanel, type PlayerPanel, panelBox } from '../drawing/panel.js';
export { type Picture, pictureOf } from '../drawing/picture.js';
export { reusable } from '../drawing/reusable.js';
export {
  centreOf,
  drawArrow,
  drawCardFace,
  drawCross,
  drawDisc,
  drawGhost,
  drawLine,
  drawTag,
  drawToken,
  fillBox,
  fillOutlined,
  fillPath,
  fillPolygon,
  inset,
  outlineBox,
  strokePath,
  type TagStyle,
} from '../drawing/shapes.js';
export { drawText, fitText, type TextStyle, textWidth, wrapText } from '../drawing/text.js';
export { COLOURS, type SeatStyle, SMALLEST_LETTERED, seatStyle, WIDTH } from '../drawing/theme.js';
export { isSameText, plain, plainCode } from '../i18n/plain.js';
export {
  LANGUAGES,
  type Language,
  loadText,
  shippedText,
  type Text,
  type Translated,
  type Values,
} from '../i18n/text.js';
export { vocabulary } from '../i18n/vocabulary.js';
export { accept, type Result, refuse } from '../result.js';
export { type CheckOptions, checkGame } from './check/index.js';
export type { CommandOption, MoveCommand, Typed } from './commands.js';
export {
  type Computer,
  type Control,
  type ControlRow,
  type Daily,
  type Delivery,
  type Game,
  type GameCommands,
  type GameTypes,
  type Lesson,
  type Level,
  MAX_CHOICES,
  MAX_SEATS,
  type Outcome,
  type OwnView,
  ownView,
  type Pictures,
  type Review,
  type ReviewPage,
  type ReviewWork,
  type Rules,
  type Scene,
  type Seat,
  type SeenMatch,
  type SeenTurn,
  type Takeback,
  type Tap,
  type Variant,
  type Viewer,
  type Words,
} from './contract.js';
export { defineGame, type GameDefinition } from './define.js';
export type { Kit } from './kit.js';
export { litTag, winnerLine } from './picture-words.js';
export type { Random } from './random.js';
export { reviewOf, seenMatch } from './review.js';
export { REVIEW_COLOURS } from './review-colours.js';
export * from './seats.js';
export { type Judge, type StandardFindings, standardReview, type Weighed } from './standard-review/index.js';
export * from './wording.js';
