import { type APIApplicationCommand, ApplicationCommandOptionType, type REST } from 'discord.js';
import { CONTENT_LIMIT } from '../messages/message.js';

/** Escapes and code blocks are matched too, so that nothing in them is taken for a command. Players' text is escaped. */
const CODE = /\\.|(`{2,}).*?\1|`[^`]+`/gs;
const COMMAND = /^`\/([^\s:`]+(?: [^\s:`]+)?)(?: ([^\s:`]+:[^`\n]*))?`$/;

/** For each connection, the id of what can be run, by its name with its subcommand. */
const known = new WeakMap<REST, ReadonlyMap<string, string>>();

/** Takes the commands as Discord lists them, since each application's have ids of their own. */
export function noteCommands(rest: REST, registered: readonly APIApplicationCommand[]): void {
  const ids = registered.flatMap(({ id, name, options = [] }) => {
    const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    const names = subcommands.length > 0 ? subcommands.map((subcommand) => `${name} ${subcommand.name}`) : [name];
    return names.map((each) => [each, id] as const);
  });
  known.set(rest, new Map(ids));
}

/** Makes each `/command` a mention, if its id is known and the message has room. A mention cannot hold options, so they follow it. */
export function withMentions(rest: REST, content: string): string {
  const ids = known.get(rest);
  if (!ids || !content.includes('`/')) return content;
  let room = CONTENT_LIMIT - content.length;
  return content.replace(CODE, (code) => {
    const [, name = '', options] = COMMAND.exec(code) ?? [];
    const id = ids.get(name);
    if (id === undefined) return code;
    const mention = options ? `</${name}:${id}> \`${options}\`` : `</${name}:${id}>`;
    if (mention.length - code.length > room) return code;
    room -= mention.length - code.length;
    return mention;
  });
}
