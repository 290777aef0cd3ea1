import { causeOf, homeChannelOf, uploadLimit } from '../../discord/interactions/channel.js';
import type { CommandRequest } from '../../discord/interactions/command.js';
import { shippedText } from '../../i18n/text.js';
import { canPost } from '../../manager/channel/record.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { accept, type Result, refuse } from '../../result.js';
import { secretSeed } from '../../sdk/random.js';

const text = shippedText('contest');

/** What `/tournament create` makes of its options for a contest, or the sentence that refuses them. */
export function contestTerms(request: CommandRequest): Result<Pick<Tournament, 'format' | 'pace' | 'contest'>, string> {
  const { interaction, place, player, language } = request;
  const { options } = interaction;
  if ((options.getString('format') ?? 'round-robin') !== 'round-robin') return refuse(text(language, 'no-format'));
  if (options.getString('pace') !== null) return refuse(text(language, 'no-pace'));
  if (homeChannelOf(request) !== place.channelId) return refuse(text(language, 'no-thread'));
  const { access, threads } = causeOf(request);
  if (threads === 'no-bot' || !canPost(access)) return refuse(text(language, 'cannot-post'));
  const collector = options.getBoolean('collect') ? player : undefined;
  const contest = { secret: secretSeed(), collector, maxBytes: uploadLimit(request) };
  return accept({ format: 'contest', pace: 'none', contest });
}
