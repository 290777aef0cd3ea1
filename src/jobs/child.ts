import { constants, setPriority } from 'node:os';

try {
  // On a busy machine, answering Discord comes before thinking or drawing.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is lower already.
}

export { runTask as default } from './tasks.js';
