import { existsSync, rmSync } from 'node:fs';
import { type Bot, startBot } from '../bot.js';
import type { Config } from '../config.js';
import { PHASES } from '../games/blox/rules/board.js';
import { makeDiagram } from '../games/blox/rules/diagram.js';
import { rules } from '../games/blox/rules/index.js';
import { Action } from '../games/blox/rules/types.js';
import type { Library } from '../library/hosted/index.js';
import type { Log } from '../log.js';
import { secretSeed } from '../sdk/random.js';
import { firstState } from '../sdk/replay.js';
import { Clock } from './clock.js';
import { Community } from './community.js';
import { History } from './history.js';
import { PageServer } from './server.js';
import { StandIn } from './standin/index.js';

const DEFAULT_PORT = 3000;
const MESSAGES_PER_CHANNEL = 60;

export interface Playground {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts the stand-in, connects the bot to it and serves the page on loopback. */
export async function startPlayground(config: Config, log: Log, library?: Library): Promise<Playground> {
  const { store } = config;
  if (store.kind !== 'sqlite') throw new Error('The playground takes a SQLite file.');
  const firstStart = !existsSync(store.path);
  const clock = new Clock();
  const clockFile = `${store.path}.clock.json`;
  if (firstStart) rmSync(clockFile, { force: true });
  await clock.keepIn(clockFile, log);
  const discord = await StandIn.start({ keep: MESSAGES_PER_CHANNEL, now: clock.now });
  const community = new Community(discord, clock);
  const history = new History(`${store.path}.messages.json`, community, log);
  let bot: Bot | undefined;
  const server = new PageServer(community, () => bot && history.save());
  clock.settle = async () => {
    await bot?.idle();
    await bot?.catchUp();
  };
  const stop = async (): Promise<void> => {
    const running = bot;
    await server.close();
    await clock.idle();
    await running?.stop();
    bot = undefined;
    await discord.close();
    if (running) await history.save();
  };

  try {
    // Messages about a deleted store's games would only mislead.
    if (!firstStart) await history.load();
    const url = await server.listen(config.port ?? DEFAULT_PORT);
    bot = await startBot({ ...config, token: discord.token, apiUrl: discord.apiUrl }, { log, library, now: clock.now });
    if (firstStart) await openFirstGame(community, bot);
    await history.save();
    return { url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A newcomer finds a board waiting. */
async function openFirstGame({ discord, lobby, members: [host, guest] }: Community, bot: Bot): Promise<void> {
  const position = { name: 'first-game.txt', data: Buffer.from(invitingOpening()) };
  await discord.command(host, lobby, 'blox challenge', { opponent: guest, position }).acknowledged;
  await bot.idle();
  for (const note of discord.messages(lobby, host).filter(({ visibleTo }) => visibleTo)) discord.deleteMessage(note);
  const invitation = discord.messages(lobby).at(-1);
  const accept = invitation?.components[0]?.components?.[0]?.custom_id;
  if (!invitation || !accept) return;
  await discord.click(guest, invitation, accept).acknowledged;
  await bot.idle();
}

/** The usual start, with a first hand that can score: one deal in five cannot even bring a piece in. */
function invitingOpening(): string {
  for (;;) {
    const view = rules.view(firstState(rules, secretSeed(), { phases: PHASES }), 0);
    if (rules.legalMoves(view)[0]?.action === Action.DEMOLISH) return makeDiagram(view);
  }
}
