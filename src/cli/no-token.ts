import { readEnvText } from '../env-file.js';

const TOKEN_SHAPE = /[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}/;
const TOKEN_NAME = '(?:(?:discord|tourelle)[-_. ]?)?(?:bot[-_. ]?)?token';
const IS_TOKEN_NAME = new RegExp(`^${TOKEN_NAME}$`, 'i');
/** Such a name, then a value that is too long to be a word of a sentence. */
const NAMED_TOKEN = new RegExp(`\\b(${TOKEN_NAME})(?:\\s*=\\s*[^\\s\\w]?\\w|\\W+[\\w.-]{20})`, 'i');
const LONE_TOKEN = /^\W*(Bot\s+)?[\w.-]{20,}\W*$/i;
const COMMENT = /^\s*(#|;|\/\/|rem\s)/i;
const RIGHT_LINE = 'write DISCORD_TOKEN= and then the token, alone on one line';

/**
 * Says where a token seems to be, and how to mend that, without ever quoting it. Such a token is not used: it may be
 * another bot's, whose commands Tourelle would replace.
 */
export function findMisplacedToken(env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  const faults = readEnvText(cwd)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const fault = faultOf(line);
      return fault
        ? [{ commented: COMMENT.test(line), text: `Line ${index + 1} of .env ${fault}: ${RIGHT_LINE}.` }]
        : [];
    });
  // A token in a comment may be an old one.
  return (faults.find(({ commented }) => !commented) ?? faults[0])?.text ?? faultInEnvironment(env);
}

export function whyNoToken(env: NodeJS.ProcessEnv, cwd: string): string {
  return findMisplacedToken(env, cwd) ?? `No bot token was found${adviceFor(env, cwd)}.`;
}

function faultOf(line: string): string | undefined {
  const name = NAMED_TOKEN.exec(line)?.[1]?.toUpperCase();
  const alone = LONE_TOKEN.test(line) && line.includes('.');
  if (!name && !alone && !TOKEN_SHAPE.test(line)) return undefined;
  if (COMMENT.test(line)) return name || TOKEN_SHAPE.test(line) ? 'has a token that is commented out' : undefined;
  if (name === undefined) return alone ? 'has a token with no name before it' : 'has a token under another name';
  if (name !== 'DISCORD_TOKEN') return `calls the token ${name}`;
  if (/=\s*#/.test(line)) return 'has a # before the token, which makes it a comment';
  return /^\s*DISCORD_TOKEN/i.test(line) ? 'has no = just after the name' : 'has something before the name';
}

/** systemd and Docker read the file themselves, and hand over its lines as the environment. */
function faultInEnvironment(env: NodeJS.ProcessEnv): string | undefined {
  const [name] =
    Object.entries(env).find(
      ([name, value]) =>
        /^[\w-]+$/.test(name) && value?.trim() && (IS_TOKEN_NAME.test(name) || TOKEN_SHAPE.test(value)),
    ) ?? [];
  return (
    name && `The environment has ${name}, but no DISCORD_TOKEN: if that is this bot's token, rename it where it is set.`
  );
}

/** A line that systemd or Docker dropped cannot be seen from here. */
function adviceFor(env: NodeJS.ProcessEnv, cwd: string): string {
  if (env.NODE_ENV !== 'production' || readEnvText(cwd)) {
    return ": put DISCORD_TOKEN= and your bot's token in a .env file in this folder (docs/hosting.md shows where to get one)";
  }
  const dropped =
    env.DISCORD_TOKEN === undefined
      ? 'Those two drop a line with no =, or with #, export, set or a byte-order mark before the name'
      : 'DISCORD_TOKEN came empty, so the token is on another line, or an empty DISCORD_TOKEN= further down replaces it';
  return `: in .env in this folder, or in the file that systemd or Docker reads, ${RIGHT_LINE}. ${dropped}`;
}
