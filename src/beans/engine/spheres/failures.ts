/** What `lastFailure()` gives. Recordings store a cause's place in this list, so add new ones at its end. */
export const FAILURES = [
  'blocked',
  'captive',
  'exhausted',
  'not-adjacent',
  'outside',
  'occupied',
  'collision',
  'short-load',
  'no-plant',
  'not-ripe',
  'full',
  'interrupted',
  'no-cotton',
  'already-planted',
  'no-seed',
  'no-receiver',
  'too-few-beans',
  'receiver-full',
] as const;
export type Failure = (typeof FAILURES)[number];
