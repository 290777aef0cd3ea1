import { blox } from '../../src/games/blox/index.js';
import { resign } from '../../src/manager/match/endings.js';
import { findMatch } from '../../src/manager/match/find.js';
import { play } from '../../src/manager/match/play.js';
import type { FinishedMatch } from '../../src/manager/results/history.js';
import { timeKey } from '../../src/manager/results/history-index.js';
import type { Channel, Exchange, Member, Message } from '../../src/playground/standin/index.js';
import { accept } from '../../src/result.js';
import { defaultOptions, type Game } from '../../src/sdk/contract.js';
import { mediansInTurn } from '../load/median.js';
import { copyPast } from '../load/past-matches.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const FEW = 100;
const MANY = 10_000;
/** Only the oldest matches are public, and of a second game, so a search from the newest would pass all the others. */
const RARE = 20;
const MOVES = 20;
const WARM_UP = 3;

/** A member with a long past, and a private message to tap on. */
interface Past {
  readonly rig: Rig;
  readonly channel: Channel;
  readonly member: Member;
  /** Each posts one replay, which keeps them under the limit on public posts. */
  readonly stranger: () => Member;
  /** Of an old match that is public. */
  readonly oldId: string;
  /** Opens a page near the end. */
  readonly lateId: string;
  readonly list: Message;
}

async function open(size: number, seed: string): Promise<Past> {
  const rig = await Rig.open({ servers: 0, channels: 0, keep: 1000 }, seed);
  const { discord, manager } = rig;
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const join = (username: string): Member => discord.addMember(guild, { username });
  const [member, rival] = [join('member'), join('rival')];
  const players = [member, rival].map(({ id, username }) => ({ id, name: username, username }));
  const place = { guildId: guild.id, channelId: channel.id };

  const finished = async (game: Game, moves: number): Promise<FinishedMatch> => {
    const started = await manager.startMatch(place, { game: game.id, options: defaultOptions(game), players, seed });
    if (!started.ok) throw new Error(`A match could not start: ${started.refusal.why}`);
    for (let played = 0; played < moves; played++) {
      const { match } = await manager.read(place);
      const [seat = 0] = match ? game.rules.waitingOn(match.state) : [];
      const [move] = match ? game.rules.legalMoves(game.rules.view(match.state, seat)) : [];
      const player = players[seat];
      if (move !== undefined && player)
        await manager.act(place, play(player, { game: game.id, read: () => accept(move) }));
    }
    await manager.act(place, resign(rival.id));
    const match = await findMatch(manager, guild.id, started.value.value.id);
    if (!match?.ending) throw new Error('A match could not be finished');
    return { ...match, ending: match.ending };
  };
  const common = await finished(manager.games.get('points'), MOVES);
  const rare = await finished(blox, MOVES);
  const firstRare = size - 2 - RARE;
  const at = (index: number): number => common.ending.at - (index + 1) * 3_600_000;
  const ids = await copyPast(manager.store, common, size - 2, (index) =>
    index < firstRare ? { watchable: false } : { ...rare, ending: { ...rare.ending, at: at(index) } },
  );
  await rig.start();
  const list = await answer(discord.command(member, channel, 'history'), rig, isFullPage);
  return {
    ...{ rig, channel, member, list },
    stranger: () => join('stranger'),
    oldId: ids.at(-1) ?? '',
    lateId: `history:${member.id}::b:${timeKey(at(firstRare))}:${ids[firstRare]}`,
  };
}

const isFullPage = ({ content }: Message): boolean => content.includes('`10.`');
const hasFile = (ending: string) => (message: Message) =>
  message.attachments.some(({ filename }) => filename.endsWith(ending));

async function answer(exchange: Exchange, { discord }: Rig, isIt: (message: Message) => boolean): Promise<Message> {
  await discord.until(() => exchange.messages.some(isIt));
  return exchange.messages.find(isIt) as Message;
}

const command =
  (name: string, options: (past: Past) => Record<string, string | Member>, isIt = isFullPage, byStranger = false) =>
  (past: Past): Promise<unknown> => {
    const { rig, channel, member, stranger } = past;
    return answer(rig.discord.command(byStranger ? stranger() : member, channel, name, options(past)), rig, isIt);
  };

const tap =
  (id: (past: Past) => string, isIt: (message: Message) => boolean) =>
  async (past: Past): Promise<void> => {
    // The button is put on the member's screen, to save paging all the way there.
    const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'Go', custom_id: id(past) }] }];
    const exchange = past.rig.discord.click(past.member, { ...past.list, components } as Message, id(past));
    await exchange.acknowledged;
    await answer(exchange, past.rig, isIt);
  };

const suggest =
  (typed: (past: Past) => string) =>
  async (past: Past): Promise<void> => {
    const focus = { name: 'match', value: typed(past) };
    const exchange = past.rig.discord.autocomplete(past.member, past.channel, 'game replay', {}, focus);
    await exchange.acknowledged;
    if (!exchange.choices?.length) throw new Error('Nothing was suggested');
  };

const MEASURES: readonly (readonly [string, (past: Past) => Promise<unknown>])[] = [
  ['`/history`', command('history', () => ({}))],
  ['`/history` of a rare game', command('history', () => ({ game: blox.id }))],
  ['`/history` for a stranger', command('history', ({ member }) => ({ player: member }), isFullPage, true)],
  ['A late page', tap(({ lateId }) => lateId, isFullPage)],
  ['A step of the viewer', tap(({ oldId }) => `past:${oldId}:10:picture:next`, hasFile('.png'))],
  ['Suggested matches', suggest(() => '')],
  ['Suggested matches for a name', suggest(() => 'rival')],
  ['`/game export`', command('game export', ({ oldId }) => ({ match: oldId }), hasFile('-moves.txt'))],
  ['`/game replay`', command('game replay', ({ oldId }) => ({ match: oldId }), hasFile('.gif'), true)],
];

export default async function* history({ full, seed }: Run): AsyncIterable<Row> {
  const rounds = full ? 40 : 9;
  const [small, large] = [await open(FEW, seed), await open(MANY, seed)];
  try {
    for (const [name, measure] of MEASURES) {
      const time = async (past: Past): Promise<number> => {
        const before = performance.now();
        await measure(past);
        return performance.now() - before;
      };
      const [few, many] = await mediansInTurn(
        () => time(small),
        () => time(large),
        { warmUp: WARM_UP, rounds },
      );
      yield {
        measure: `${name}, ${MANY} matches beside ${FEW}`,
        value: many / few,
        unit: '×',
        atMost: 2,
        detail: `${many.toFixed(1)} against ${few.toFixed(1)} ms; medians of ${rounds}`,
      };
    }
    for (const { rig } of [small, large]) await rig.verify();
  } finally {
    await Promise.all([small.rig.close(), large.rig.close()]);
  }
}
