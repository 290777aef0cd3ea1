/** A problem that the host can put right. Its message is one plain sentence: the cause, then the way out. */
export class HostError extends Error {
  override readonly name = 'HostError';
}
