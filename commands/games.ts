import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { takeStepToHand } from '../src/discord/interactions/moves.js';
import { awayLines } from '../src/discord/messages/away.js';
import { shownDeadline } from '../src/discord/messages/clocks.js';
import { idIn } from '../src/discord/messages/controls.js';
import { makeCustomId } from '../src/discord/messages/custom-id.js';
import { BUTTONS_IN_A_ROW, button, CONTENT_LIMIT, lines, ROW_LIMIT, row } from '../src/discord/messages/message.js';
import { channelLink, messageNameAmong, timestamp } from '../src/discord/messages/names.js';
import { offerLines, offerRows } from '../src/discord/messages/offers.js';
import { say } from '../src/i18n/text.js';
import { relocate } from '../src/manager/channel/access.js';
import { canPost } from '../src/manager/channel/record.js';
import type { Match } from '../src/manager/match/record.js';
import { type Listing, listGames } from '../src/manager/members/listings.js';
import type { Player } from '../src/manager/members/players.js';
import { privateMatches } from '../src/manager/members/private.js';

const ROOM_FOR_HEADING_AND_TAIL = 100;

type State = 'starting' | 'invited' | 'inviting' | 'seated' | 'paused' | 'mine' | 'theirs';

function stateOf({ match, lobby, waitsOnMe }: Listing): State {
  if (lobby?.starting) return 'starting';
  if (lobby?.table && !waitsOnMe) return 'seated';
  if (!match) return waitsOnMe ? 'invited' : 'inviting';
  if (match.paused) return 'paused';
  return waitsOnMe ? 'mine' : 'theirs';
}

function playersOf({ match, lobby }: Listing): readonly (Player | undefined)[] {
  return match?.players ?? lobby?.table?.seated ?? [lobby?.challenger, lobby?.opponent];
}

function describe({ manager, player, language }: CommandRequest, listing: Listing, all: readonly Listing[]): string {
  const { match, lobby, place, access, waitsOnMe } = listing;
  const game = match?.game ?? lobby?.game ?? '';
  const isLoaded = manager.games.has(game);
  const deadline = match ? shownDeadline(match) : lobby?.expiresAt;
  const title = manager.games.title(game, language);
  const name = playersOf(listing)
    .flatMap((other) => (other && other.id !== player.id ? [messageNameAmong(other, all.flatMap(playersOf))] : []))
    .join(', ');
  const heading = name ? say(language, 'games-against', { game: title, who: name }) : `**${title}**`;
  const parts = [
    `\`${all.indexOf(listing) + 1}.\` ${waitsOnMe ? '🟢 ' : ''}${heading}`,
    isLoaded ? say(language, `games-state-${stateOf(listing)}`) : say(language, 'suspension-listed'),
    isLoaded && deadline !== undefined && `⏳ ${timestamp(deadline)}`,
    access !== 'gone' && channelLink(place),
  ];
  return lines(
    parts.filter(Boolean).join(' · '),
    match && awayLines(match, language),
    match && offerLines(match, language),
    !canPost(access) && `-# ${say(language, `access-${access}`)}`,
  );
}

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const listings = await listGames(manager, place.guildId, player.id);
  const own = await privateMatches(manager, place.guildId, player.id);
  const practices = own.filter(({ practice }) => practice).slice(0, BUTTONS_IN_A_ROW);
  const title = ({ game }: Match): string => manager.games.title(game, language);
  const privateLines = lines(
    ...own.map(
      (match) => !match.practice && say(language, 'ask-daily-under-way', { game: title(match), id: match.game }),
    ),
    practices.length > 0 && say(language, 'games-practice', { games: practices.map(title) }),
  );
  const reopeners = practices.map((match) =>
    button(idIn(match, 'play'), say(language, 'ask-practice-button', { game: title(match) }), 'main'),
  );
  const practiceRows = reopeners.length > 0 ? [row(...reopeners)] : [];
  if (listings.length === 0)
    return reply.privately({ content: privateLines || say(language, 'games-none'), rows: practiceRows });

  let room = CONTENT_LIMIT - ROOM_FOR_HEADING_AND_TAIL - privateLines.length;
  const rows = listings
    .map((listing) => describe(request, listing, listings))
    .filter(({ length }) => {
      room -= length + 1;
      return room >= 0;
    });
  const rescues = listings.flatMap(({ match, access, place: { channelId } }, index) =>
    match && !canPost(access) && channelId !== place.channelId
      ? [button(makeCustomId('relocate', channelId), say(language, 'games-continue-here', { number: index + 1 }))]
      : [],
  );
  const offers = listings
    .slice(0, rows.length)
    .flatMap(({ match }, index) => (match ? offerRows(match, language, `${index + 1}. `) : []));
  await reply.privately({
    content: lines(
      say(language, 'games-heading'),
      privateLines,
      ...rows,
      rows.length < listings.length && say(language, 'games-more', { count: listings.length - rows.length }),
    ),
    rows: [
      ...(rescues.length > 0 ? [row(...rescues.slice(0, BUTTONS_IN_A_ROW))] : []),
      ...practiceRows,
      ...offers,
    ].slice(0, ROW_LIMIT),
  });
}

export default {
  name: 'games',
  description: say.all('about-games'),
  run,
  components: {
    relocate: (request, [channelId = '']) => takeStepToHand(request, relocate(request.player.id, channelId)),
  },
} satisfies Command;
