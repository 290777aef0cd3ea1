import { constants, setPriority } from 'node:os';

// Hours of this work may be waiting, and someone is waiting for every other job.
setPriority(constants.priority.PRIORITY_LOW);

export { runTask as default } from './tasks.js';
