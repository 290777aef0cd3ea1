import { z } from 'zod';
import { type Game, MAX_SEATS } from '../sdk/contract.js';

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const seats = z.int(`must be a whole number from 1 to ${MAX_SEATS}`).min(1).max(MAX_SEATS);

function part<Part>(methods: readonly (keyof Part & string)[], fields: z.ZodRawShape = {}): z.ZodObject {
  return z.object({ ...Object.fromEntries(methods.map((name) => [name, method])), ...fields }, 'is missing');
}

const version = z.object({
  // It is a command's name, and a part of store keys and of component ids, which have 100 characters in all.
  id: z
    .string('must be a string')
    .regex(/^[a-z0-9][a-z0-9_-]{0,31}$/, 'must be 1 to 32 small letters, digits, - or _, as it names a command'),
  rules: part<Game['rules']>(
    ['setup', 'waitingOn', 'legalMoves', 'play', 'view', 'outcome', 'delivery', 'makeMove', 'parseMove'],
    { version: z.int('must be a whole number from 1').min(1), seats, maxSeats: seats.optional() },
  ),
  words: part<Game['words']>([
    'title',
    'help',
    'terms',
    'lastMove',
    'score',
    'hand',
    'altText',
    'textBoard',
    'exported',
    'move',
    'refusal',
    'controls',
  ]),
  pictures: part<Game['pictures']>(['draw', 'help']),
  computer: part<NonNullable<Game['computer']>>(['choose'], {
    levels: z.array(z.string('must be a name').min(1), 'must list at least one level').min(1),
  }).optional(),
  review: part<NonNullable<Game['review']>>(['study', 'pages'], {
    version: z.int('must be a whole number from 1').min(1),
  }).optional(),
  daily: part<NonNullable<Game['daily']>>(['score', 'scoreText']).optional(),
});

const game = version.extend({ earlier: z.array(version, 'must be a list of games').optional() });

/** How a module's default export differs from a `Game`, if it does. What its functions do is for `tourelle check`. */
export function shapeFault(exported: unknown): string | undefined {
  if (typeof exported !== 'object' || exported === null)
    return 'Its default export is not a game: end its entry with export default defineGame({ … }).';
  const [issue] = game.safeParse(exported).error?.issues ?? [];
  return issue && `It breaks the contract: ${issue.path.join('.')} ${issue.message}. A game comes from defineGame.`;
}
