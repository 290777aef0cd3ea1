import type { CommandRegistry } from '../commands/registry.js';
import type { Gateway } from '../gateway.js';
import type { Interactions } from '../interactions/interactions.js';
import type { Messages } from '../messages/messages.js';
import type { Upload } from '../model.js';
import type { World } from '../world.js';

export interface Services {
  world: World;
  gateway: Gateway;
  messages: Messages;
  interactions: Interactions;
  commands: CommandRegistry;
}

export interface Call {
  /** The path's variable parts, in order. */
  params: string[];
  query: URLSearchParams;
  json: unknown;
  uploads: ReadonlyMap<string, Upload>;
}

export interface Answer {
  status: number;
  json?: object;
  headers?: Record<string, string>;
}

/** Returns the JSON to answer with, or nothing for a 204. */
export type Handler = (call: Call) => object | undefined;

/** Keyed by method and path, spelt as in Discord's OpenAPI file. The first match wins. */
export type Routes = Record<string, Handler>;

export function pathPattern(template: string): RegExp {
  return new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{\w+\}/g, '([^/]+)')}$`);
}
