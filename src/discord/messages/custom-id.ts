/** A component's id is the name of its handler and that handler's arguments. */
export interface CustomId {
  readonly name: string;
  readonly parts: readonly string[];
}

export function makeCustomId(name: string, ...parts: readonly (string | number)[]): string {
  return [name, ...parts].join(':');
}

export function parseCustomId(text: string): CustomId {
  const [name = '', ...parts] = text.split(':');
  return { name, parts };
}

/** Anything but plain digits gives -1, which matches no turn. */
export function parseCount(text: string | undefined): number {
  return text !== undefined && /^\d{1,9}$/.test(text) ? Number(text) : -1;
}
