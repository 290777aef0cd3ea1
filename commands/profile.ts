import { everyone } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { takePublicPost } from '../src/discord/interactions/limits.js';
import { playerOf } from '../src/discord/interactions/request.js';
import { canSee, isOpenToAll, isSameAudience } from '../src/discord/interactions/visibility.js';
import { emptyProfile, profileMessage } from '../src/discord/messages/profile/index.js';
import type { Topic } from '../src/discord/messages/topic.js';
import { shippedText } from '../src/i18n/text.js';
import { readProfile } from '../src/manager/results/profile.js';
import type { Trophy } from '../src/manager/results/trophies.js';

const text = shippedText('profile');

/** Whether all who will read the answer can see where the trophy was won. */
function mayName(request: CommandRequest, { place, wasPublic }: Trophy, shared: boolean): boolean {
  if (!request.interaction.guild?.channels.cache.has(place.channelId)) return wasPublic;
  const located = { place, site: undefined };
  return shared ? isOpenToAll(request, located) || isSameAudience(request, located) : canSee(request, located);
}

async function run(request: CommandRequest, topics: readonly Topic[]): Promise<void> {
  const { interaction, manager, place, player: asker, reply, language, log } = request;
  const { options } = interaction;
  const user = options.getUser('player');
  if (user?.bot) return reply.privately({ content: text(language, 'bot') });
  const player = user ? playerOf(user, options.getMember('player')) : asker;
  const [shared, files] = [options.getBoolean('share') === true, !options.getBoolean('text')];

  const { games, trophies } = await readProfile(manager.store, place.guildId, player.id, asker.id);
  const isForOwner = player.id === asker.id && !shared;
  const latest = trophies.latest.map((trophy) =>
    isForOwner || mayName(request, trophy, shared) ? trophy : { ...trophy, name: undefined },
  );
  const subject = { profile: { games, trophies: { ...trophies, latest } }, player, asker, topics };
  if (games.length + latest.length === 0) return reply.privately(emptyProfile(subject, language));
  if (!shared) return reply.privately(await profileMessage(subject, { language, files, log }));
  if (await takePublicPost(request))
    await reply.publicly(await profileMessage(subject, { ...(await everyone(request)), files }));
}

export function profileCommand(topics: readonly Topic[]): Command {
  return {
    name: 'profile',
    description: text.all('about-profile'),
    options: [
      { name: 'player', type: 'user', description: text.all('about-player') },
      { name: 'text', type: 'boolean', description: text.all('about-text') },
      { name: 'share', type: 'boolean', description: text.all('about-share') },
    ],
    run: (request) => run(request, topics),
  };
}
