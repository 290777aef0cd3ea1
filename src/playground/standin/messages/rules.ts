import { badBody, parseBody, requireDistinct, Violation } from '../errors.js';
import type { Message, Upload } from '../model.js';
import { type Component, type MessageBody, messageSchema } from './schema.js';

export const ComponentType = { row: 1, button: 2, stringSelect: 3 } as const;
export const FILE_LIMIT = 10 * 1024 * 1024;
const LINK_STYLE = 5;

/** A message or an edit as the bot sent it. */
export interface Draft extends MessageBody {
  /** By the n of `files[n]`. */
  uploads: ReadonlyMap<string, Upload>;
}

export function parseDraft(json: unknown, uploads: ReadonlyMap<string, Upload>): Draft {
  const body = parseBody(messageSchema, json ?? {});
  for (const kind of ['users', 'roles'] as const) {
    if (body.allowed_mentions?.parse?.includes(kind) && body.allowed_mentions[kind]?.length)
      throw badBody(`allowed_mentions both parses and lists ${kind}`);
  }
  for (const { name, data } of uploads.values()) {
    if (data.length > FILE_LIMIT) throw new Violation(413, 40005, `Request entity too large: ${name}`);
  }
  return { ...body, uploads };
}

export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((each) => [each, ...flatten(each.components ?? [])]);
}

/** Checks a message as it would stand, since an edit is only valid together with what it leaves in place. */
export function checkMessage(message: Pick<Message, 'content' | 'components'>, files: number): void {
  const { content, components } = message;
  if (!content.trim() && !components.length && !files) throw new Violation(400, 50006, 'Cannot send an empty message');
  if (files > 10) throw badBody('more than 10 attachments');
  const all = flatten(components);
  if (components.length > 5) throw badBody('more than 5 rows');
  if (components.some(({ type }) => type !== ComponentType.row)) throw badBody('a component is outside a row');
  requireDistinct(
    all.flatMap((each) => each.custom_id ?? []),
    'custom_id',
  );
  for (const component of all) {
    if (component.type === ComponentType.row) checkRow(component.components ?? []);
    else if (component.type === ComponentType.button) checkButton(component);
    else if (component.type === ComponentType.stringSelect) checkSelect(component);
  }
}

function checkRow(children: readonly Component[]): void {
  const buttons = children.every(({ type }) => type === ComponentType.button);
  const select = children.length === 1 && children.every(({ type }) => type === ComponentType.stringSelect);
  if (!select && !(buttons && children.length >= 1 && children.length <= 5))
    throw badBody('a row holds either 1 to 5 buttons or one select');
}

function checkButton({ style, label, emoji, url, custom_id: customId }: Component): void {
  if (!style) throw badBody('a button needs a style');
  if (!label && !emoji) throw badBody('a button needs a label or an emoji');
  if (style === LINK_STYLE ? !url || customId : !customId || url)
    throw badBody('a link button needs a url, any other a custom_id, and none has both');
}

function checkSelect(select: Component): void {
  if (!select.custom_id) throw badBody('a select needs a custom_id');
  const most = select.max_values ?? 1;
  if ((select.min_values ?? 1) > most) throw badBody('min_values exceeds max_values');
  const values = (select.options ?? []).map(({ value }) => value);
  if (most > values.length) throw badBody('a select has fewer options than max_values');
  requireDistinct(values, 'option value');
}
