import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError, Violation } from '../errors.js';
import { applicationRoutes } from '../routes/application.js';
import { channelRoutes } from '../routes/channels.js';
import { interactionRoutes } from '../routes/interactions.js';
import { threadRoutes } from '../routes/threads.js';
import { type Fault, Faults } from './faults.js';
import { bucketHeaders, Limits, tooManyRequests } from './limits.js';
import { OpenApi } from './openapi.js';
import { decode, receive } from './request-body.js';
import { type Answer, type Handler, pathPattern, type Services } from './route.js';

export const API_PREFIX = '/api/v10';
const BY_INTERACTION_TOKEN = /^\/(interactions|webhooks)\//;
const CLOUDFLARE_BLOCK = 40333;

function failure({ status, code = 0, retryAfter = 0.05, page }: Fault): Answer | undefined {
  if (status === undefined) return undefined;
  if (page) return { status, headers: { 'content-type': 'text/html' } };
  if (status === 429) return tooManyRequests(retryAfter, 'user', bucketHeaders(5, 0, retryAfter));
  return {
    status,
    json: { code, message: code === CLOUDFLARE_BLOCK ? 'internal network error' : STATUS_CODES[status] },
  };
}

/** What every API request goes through: faults, the token, the limits, the schema, its route and the log. */
export class Rest {
  readonly faults = new Faults();
  readonly limits = new Limits();
  /** Discord's limit on requests made with the bot's token. It runs on real time, as the waits it asks for do. */
  private readonly globalLimit = new RateLimiterMemory({ points: 50, duration: 1 });
  private readonly routes: { name: string; pattern: RegExp; handle: Handler }[];
  /** Callbacks that took effect but were answered with a fault, and that the bot is right to repeat. */
  private readonly lostAnswers = new Set<string>();
  private openApi?: OpenApi;

  constructor(private readonly services: Services) {
    const all = {
      ...interactionRoutes(services),
      ...channelRoutes(services),
      ...threadRoutes(services),
      ...applicationRoutes(services),
    };
    this.routes = Object.entries(all).map(([name, handle]) => ({ name, handle, pattern: pathPattern(name) }));
  }

  async validateAgainst(file: string): Promise<void> {
    const names = this.routes.map(({ name }) => name);
    this.openApi = await OpenApi.load(file, names);
  }

  async answer(request: IncomingMessage, url: URL): Promise<Answer> {
    const { world } = this.services;
    const { method = 'GET' } = request;
    const path = decodeURIComponent(url.pathname.slice(API_PREFIX.length));
    const body = await receive(request);
    const apply = async (): Promise<Answer> => {
      const turnedAway = await this.admit(request, path);
      if (turnedAway) return turnedAway;
      const { refusal, headers } = await this.limits.count(method, path, this.bucketOf(method, path));
      if (refusal) return refusal;
      try {
        return { ...this.route(request, path, url.searchParams, body), headers };
      } catch (error) {
        return { ...this.refuse(method, path, error), headers };
      }
    };
    const fault = this.faults.take(method, path);
    const applied = fault?.afterApplying ? await apply() : undefined;
    if (applied && fault?.status && path.endsWith('/callback')) this.lostAnswers.add(path);
    if (fault?.until) await fault.until;
    if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
    const answer = (fault && failure(fault)) ?? applied ?? (await apply());
    const entry = { method, path, status: answer.status, at: world.now() };
    world.log(world.requests, entry);
    world.changed({ type: 'request', request: entry });
    return answer;
  }

  private async admit({ method, headers }: IncomingMessage, path: string): Promise<Answer | undefined> {
    if (BY_INTERACTION_TOKEN.test(path)) return undefined;
    const { world } = this.services;
    if (headers.authorization !== `Bot ${world.token}`)
      return { status: 401, json: { code: 0, message: '401: Unauthorized' } };
    try {
      await this.globalLimit.consume('bot');
      return undefined;
    } catch (refusal) {
      world.log(world.violations, `${method} ${path}: over the global rate limit`);
      return tooManyRequests((refusal as RateLimiterRes).msBeforeNext / 1000, 'global');
    }
  }

  /** The route, with the channel or server that it names. An interaction's token stands for its channel. */
  private bucketOf(method: string, path: string): string {
    const [, resource, id, token = ''] = path.split('/');
    const route = this.routes.find(({ pattern }) => pattern.test(`${method} ${path}`));
    return `${route?.name ?? resource} ${this.services.interactions.find(token)?.channel.id ?? id}`;
  }

  private route(request: IncomingMessage, path: string, query: URLSearchParams, body: Buffer | undefined): Answer {
    const { method = 'GET', headers } = request;
    const line = `${method} ${path}`;
    for (const { name, pattern, handle } of this.routes) {
      const params = pattern.exec(line)?.slice(1);
      if (!params) continue;
      const content = decode(body, headers['content-type']);
      this.openApi?.check(name, content.json);
      const json = handle({ ...content, params, query });
      return { status: json ? 200 : 204, json };
    }
    const reason = this.openApi?.describes(method, path) === false ? 'Discord has' : 'the stand-in has';
    throw new Violation(404, 0, `404: Not Found (${reason} no such endpoint)`);
  }

  private refuse(method: string, path: string, error: unknown): Answer {
    const { world } = this.services;
    const refusal = error instanceof ApiError ? error : new Violation(500, 0, `The stand-in failed: ${error}`);
    const { status, code, message } = refusal;
    if (refusal instanceof Violation && !(code === 40060 && this.lostAnswers.delete(path)))
      world.log(world.violations, `${method} ${path.replace(/\/\w{100,}/, '/TOKEN')}: ${code} ${message}`);
    return { status, json: { code, message } };
  }
}
