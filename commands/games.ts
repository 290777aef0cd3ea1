import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { handFor } from '../src/discord/interactions/moves.js';
import { about } from '../src/discord/interactions/options.js';
import { takeStep } from '../src/discord/interactions/steps.js';
import { shownDeadline } from '../src/discord/messages/clocks.js';
import { makeCustomId } from '../src/discord/messages/custom-id.js';
import { button, CONTENT_LIMIT, lines, row } from '../src/discord/messages/message.js';
import { channelLink, messageName, timestamp } from '../src/discord/messages/names.js';
import { clockText } from '../src/i18n/clocks.js';
import { canPost, relocate } from '../src/manager/channel/access.js';
import { type Listing, listGames } from '../src/manager/match/find.js';

const ROOM_FOR_HEADING_AND_TAIL = 100;
const BUTTONS_IN_A_ROW = 5;

function stateOf({ hand, waitsOnMe }: Listing): keyof typeof clockText.en.states {
  if (!hand) return waitsOnMe ? 'invited' : 'inviting';
  if (hand.snapshot.paused) return 'paused';
  return waitsOnMe ? 'mine' : 'theirs';
}

function describe({ manager, place, player, language }: CommandRequest, listing: Listing, number: number): string {
  const { hand, challenge, channelId, reach, waitsOnMe } = listing;
  const deadline = hand ? shownDeadline(hand.snapshot) : challenge?.expiresAt;
  const text = clockText[language];
  const title = manager.game(hand?.snapshot.game ?? challenge?.game ?? '').words.title(language);
  const players = hand?.snapshot.players ?? [challenge?.challenger, challenge?.opponent];
  const opponent = players.find((other) => other && other.id !== player.id);
  const parts = [
    `\`${number}.\` ${waitsOnMe ? '🟢 ' : ''}${opponent ? text.against(title, messageName(opponent)) : `**${title}**`}`,
    text.states[stateOf(listing)],
    deadline !== undefined && `⏳ ${timestamp(deadline)}`,
    reach !== 'gone' && channelLink({ ...place, channelId }),
  ];
  return lines(parts.filter(Boolean).join(' · '), !canPost(reach) && `-# ${text.reach[reach]}`);
}

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const text = clockText[language];
  const listings = await listGames(manager, place.guildId, player.id);
  if (listings.length === 0) return reply.privately({ content: text.noGames });

  let room = CONTENT_LIMIT - ROOM_FOR_HEADING_AND_TAIL;
  const rows = listings
    .map((listing, index) => describe(request, listing, index + 1))
    .filter(({ length }) => {
      room -= length + 1;
      return room >= 0;
    });
  const rescues = listings.flatMap(({ hand, reach, channelId }, index) =>
    hand && !canPost(reach) && channelId !== place.channelId
      ? [button(makeCustomId('relocate', channelId), text.continueHere(index + 1))]
      : [],
  );
  await reply.privately({
    content: lines(text.games, ...rows, rows.length < listings.length && text.more(listings.length - rows.length)),
    rows: rescues.length > 0 ? [row(...rescues.slice(0, BUTTONS_IN_A_ROW))] : [],
  });
}

export default {
  name: 'games',
  description: about('games'),
  run,
  components: {
    relocate: (request, [channelId = '']) =>
      takeStep(request, relocate(request.player.id, channelId), { privately: (hand) => handFor(request, hand) }),
  },
} satisfies Command;
