export { commandText } from './command.js';
export { helpText } from './help.js';
export { moveText } from './moves.js';
export { refusalText } from './refusals.js';
export { tableText } from './table.js';
export { units } from './units.js';
