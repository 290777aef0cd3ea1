import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Channel } from './model.js';
import { channelJson, guildJson, userJson } from './payloads.js';
import type { World } from './world.js';

const Op = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const HEARTBEAT_MS = 41_250;
const RESUMABLE_MS = 120_000;
const REPLAY_LIMIT = 2000;
/** Members, presences and message content. */
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

const frameSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).optional() });
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: [index: number, count: number];
  sequence: number;
  /** The latest frames, ending with number `sequence`. */
  recent: string[];
  socket?: WebSocket;
  /** The client has read its READY or RESUMED. */
  ready?: boolean;
  droppedAt: number;
}

function serves({ shard: [index, count] }: Session, guildId: string | undefined): boolean {
  return index === (guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count)));
}

export class Gateway {
  identifies = 0;
  identifiesUsedUp = false;
  /** While this is set, a new session waits for its guilds. */
  private held?: (() => void)[];
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly world: World) {}

  get url(): string {
    return this.world.origin.replace('http', 'ws');
  }

  get connected(): number {
    return [...this.sessions.values()].filter((session) => session.ready).length;
  }

  accept(socket: WebSocket): void {
    let session: Session | undefined;
    socket.on('error', () => socket.terminate());
    socket.on('message', (raw) => {
      try {
        const { op, d } = frameSchema.parse(JSON.parse(String(raw)));
        if (op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.heartbeatAck }));
        else if (op !== Op.identify && op !== Op.resume) return;
        else if (session) socket.close(4005, 'Already authenticated.');
        else session = op === Op.identify ? this.identify(socket, d) : this.resume(socket, d);
      } catch {
        socket.close(4002, 'Error while decoding payload.');
      }
      // The pong shows that the client has caught up; discord.js hangs if it is destroyed in mid-handshake.
      if (session && !session.ready) socket.ping();
    });
    socket.on('pong', () => {
      if (session?.socket !== socket) return;
      session.ready = true;
      this.world.changed({ type: 'gateway' });
    });
    socket.on('close', (code) => {
      if (session?.socket === socket) this.detach(session, code !== 1000 && code !== 1001);
    });
    socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Returns how many sessions received the event at once; a dropped session gets it when it resumes. */
  dispatch(guildId: string | undefined, event: string, data: object): number {
    const json = JSON.stringify(data);
    let received = 0;
    for (const session of this.sessions.values()) {
      if (!session.socket && performance.now() - session.droppedAt > RESUMABLE_MS) this.sessions.delete(session.id);
      else if (serves(session, guildId)) {
        this.send(session, event, json);
        if (session.socket) received++;
      }
    }
    return received;
  }

  /** A bot hears of every channel of its servers, but only of the threads that it can see. */
  announce(event: string, channel: Channel, more: object = {}): void {
    const { world } = this;
    const hears = channel.parentId ? world.botSees(channel) : world.guild(channel.guildId)?.guild.botUser;
    if (hears) this.dispatch(channel.guildId, event, { ...channelJson(world, channel), ...more });
  }

  holdGuilds(): () => void {
    this.held ??= [];
    return () => {
      const waiting = this.held ?? [];
      this.held = undefined;
      for (const sendGuilds of waiting) sendGuilds();
    };
  }

  drop(resumable: boolean): void {
    for (const session of this.sessions.values()) {
      session.socket?.close(resumable ? 4000 : 4009);
      this.detach(session, resumable);
    }
  }

  private detach(session: Session, resumable: boolean): void {
    session.socket = undefined;
    session.ready = false;
    session.droppedAt = performance.now();
    if (!resumable) this.sessions.delete(session.id);
    this.world.changed({ type: 'gateway' });
  }

  private send(session: Session, event: string, json: string): void {
    const frame = `{"op":${Op.dispatch},"t":"${event}","s":${++session.sequence},"d":${json}}`;
    if (session.recent.push(frame) > REPLAY_LIMIT) session.recent.shift();
    session.socket?.send(frame);
  }

  private identify(socket: WebSocket, data: unknown): Session | undefined {
    const { token, intents, shard = [0, 1] } = identifySchema.parse(data);
    if (token !== this.world.token) return void socket.close(4004, 'Authentication failed.');
    if (shard[0] < 0 || shard[0] >= shard[1]) return void socket.close(4010, 'Invalid shard.');
    if (intents & PRIVILEGED_INTENTS) return void socket.close(4014, 'Disallowed intent(s).');
    this.identifies++;
    const session: Session = { id: randomUUID(), shard, sequence: 0, recent: [], socket, droppedAt: 0 };
    this.sessions.set(session.id, session);
    const guilds = this.world.joinedGuilds.filter(({ guild }) => serves(session, guild.id));
    const ready = {
      v: 10,
      user: userJson(this.world.bot),
      application: { id: this.world.bot.id, flags: 0 },
      guilds: guilds.map(({ guild }) => ({ id: guild.id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    };
    this.send(session, 'READY', JSON.stringify(ready));
    const sendGuilds = (): void => {
      for (const guild of guilds) this.send(session, 'GUILD_CREATE', JSON.stringify(guildJson(this.world, guild)));
    };
    if (this.held) this.held.push(sendGuilds);
    else sendGuilds();
    return session;
  }

  private resume(socket: WebSocket, data: unknown): Session | undefined {
    const { token, session_id: id, seq } = resumeSchema.parse(data);
    if (token !== this.world.token) return void socket.close(4004, 'Authentication failed.');
    const session = this.sessions.get(id);
    if (!session || seq > session.sequence || session.sequence - seq > session.recent.length) {
      this.sessions.delete(id);
      return void socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
    }
    session.socket?.terminate();
    session.socket = socket;
    for (const frame of session.recent.slice(session.recent.length - (session.sequence - seq))) socket.send(frame);
    this.send(session, 'RESUMED', '{}');
    return session;
  }
}
