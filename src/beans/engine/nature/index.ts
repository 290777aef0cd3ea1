export { blankWorld } from './blank.js';
export { generateWorld } from './generate.js';
export { Nature } from './nature.js';
