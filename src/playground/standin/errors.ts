import type { ZodType } from 'zod';
import type { Language } from '../../i18n/text.js';
import { playgroundText } from '../text.js';

/** Something that Discord's own app would not let a member do, and that the page can ask for. */
export class ClientRefusal extends Error {
  constructor(
    private readonly id: `client-${string}`,
    private readonly values: Record<string, string | number> = {},
  ) {
    super(playgroundText('en', id, values));
  }

  in(language: Language): string {
    return playgroundText(language, this.id, this.values);
  }
}

/** A refusal as Discord would send it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** A refusal that a correct bot never meets. */
export class Violation extends ApiError {}

export function badBody(reason: string): Violation {
  return new Violation(400, 50035, `Invalid Form Body: ${reason}`);
}

export function parseBody<T>(schema: ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw badBody(parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
}

export function requireDistinct(values: readonly string[], what: string): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  if (repeated !== undefined) throw badBody(`${what} "${repeated}" is repeated`);
}
