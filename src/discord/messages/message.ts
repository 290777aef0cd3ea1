import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

export const CONTENT_LIMIT = 2000;
export const ALT_TEXT_LIMIT = 1024;
export const ROW_LIMIT = 5;
export const BUTTONS_IN_A_ROW = 5;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface MessageFile {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

/** A message before it is sent, whether as a reply, an edit or a post. */
export interface Message {
  readonly content: string;
  readonly files?: readonly MessageFile[];
  readonly rows?: readonly Row[];
  /** The only users who are notified. */
  readonly pings?: readonly string[];
}

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  customId: string,
  label: string,
  style: keyof typeof STYLES = 'plain',
  emoji?: string,
): APIButtonComponentWithCustomId {
  const face = { label, emoji: emoji === undefined ? undefined : { name: emoji } };
  return { type: ComponentType.Button, custom_id: customId, style: STYLES[style], ...face };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** The parts that are present, one a line. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
