import type { Command, Option, Runnable } from '../../discord/interactions/command.js';
import { MAX_CHOICES } from '../../sdk/contract.js';

// Discord refuses all of a bot's commands if one passes a limit, so each is checked before any is sent.

const MAX_COMMANDS = 100;
const MAX_CHARACTERS = 8000;
/** Subcommands or options. */
const MAX_PARTS = 25;
const MAX_LABEL = 100;
const MAX_VALUE = 6000;
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const OPTION_TYPES: readonly Option['type'][] = ['string', 'integer', 'boolean', 'channel', 'user', 'file'];

/** A command, a subcommand or an option. */
type Part = Partial<Option> & Pick<Option, 'name' | 'description'> & PartChildren;
interface PartChildren {
  readonly options?: readonly Option[] | undefined;
  readonly subcommands?: Readonly<Record<string, Runnable>>;
}

/** Each way in which Discord would refuse these commands. */
export function* limitsPassed(commands: readonly Command[]): Generator<string> {
  if (commands.length > MAX_COMMANDS) yield `the bot would have more than ${MAX_COMMANDS} commands`;
  for (const command of commands) {
    yield* faultsOf(command, `/${command.name}`);
    const size = sizeOf(command);
    if (size > MAX_CHARACTERS) yield `/${command.name} would have ${size} characters, of at most ${MAX_CHARACTERS}`;
  }
}

function childrenOf({ subcommands, options = [] }: Part): readonly Part[] {
  return subcommands ? Object.entries(subcommands).map(([name, runnable]) => ({ ...runnable, name })) : options;
}

function* faultsOf(part: Part, path: string): Generator<string> {
  const { name, description } = part;
  if (!NAME.test(name) || name !== name.toLowerCase())
    yield `the name "${name}" in ${path} must be 1 to 32 small letters, digits, - or _`;
  yield* labelFaults(description, `the description of ${path}`);
  if (part.type !== undefined) yield* optionFaults(part, path);

  const children = childrenOf(part);
  if (children.length > MAX_PARTS) yield `${path} has ${children.length} parts, of at most ${MAX_PARTS}`;
  for (const [index, child] of children.entries()) {
    const earlier = children.slice(0, index);
    if (earlier.some((other) => other.name === child.name)) yield `${path} has two options called ${child.name}`;
    if (child.required && earlier.some(({ required }) => !required))
      yield `the required option ${child.name} of ${path} must come before the optional ones`;
    yield* faultsOf(child, `${path} ${child.name}`);
  }
}

function* optionFaults({ type, choices = [], autocomplete, maxLength = 1 }: Part, path: string): Generator<string> {
  if (!OPTION_TYPES.some((known) => known === type))
    yield `the type of ${path} must be one of ${OPTION_TYPES.join(', ')}`;
  if (maxLength < 1 || maxLength > MAX_VALUE) yield `the maxLength of ${path} must be from 1 to ${MAX_VALUE}`;
  if (autocomplete && type !== 'string' && type !== 'integer') yield `${path} is of a type that cannot autocomplete`;
  if (choices.length === 0) return;
  if (type !== 'string' || autocomplete) yield `${path} has choices, so it must be a string with no autocomplete`;
  if (choices.length > MAX_CHOICES) yield `${path} would have ${choices.length} choices, of at most ${MAX_CHOICES}`;
  for (const { name, value } of choices) {
    if (typeof value !== 'string' || value.length > MAX_LABEL)
      yield `a choice of ${path} must have a value of at most ${MAX_LABEL} characters`;
    yield* labelFaults(name, `the choice ${value} of ${path}`);
  }
}

function* labelFaults(label: Option['description'], subject: string): Generator<string> {
  if (typeof label?.en !== 'string') yield `${subject} must be given by language, as text.all(id) does`;
  for (const [language, { length }] of Object.entries(label))
    if (length < 1 || length > MAX_LABEL)
      yield `${subject} has ${length} characters in ${language}, and must have 1 to ${MAX_LABEL}`;
}

/** Of each text, Discord counts the longest translation. */
function sizeOf(part: Part): number {
  const longest = (label: Option['description']): number =>
    Math.max(...Object.values(label).map(({ length }) => length));
  const choices = (part.choices ?? []).map(({ name, value }) => longest(name) + value.length);
  const sizes = [part.name.length, longest(part.description), ...choices, ...childrenOf(part).map(sizeOf)];
  return sizes.reduce((sum, size) => sum + size);
}
