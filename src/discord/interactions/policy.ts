import { say } from '../../i18n/text.js';
import { CONTENT_LIMIT, lines, type Message } from '../messages/message.js';
import type { Request } from './request.js';

/** Answers in private, with a link to the host's privacy policy: in a second message, if the first has no room. */
export async function answerWithPolicy({ reply, language, privacyUrl }: Request, message: Message): Promise<void> {
  const answer = async (shown: Message): Promise<void> => void (await reply.replace('private', shown));
  if (!privacyUrl) return answer(message);
  const link = say(language, 'privacy-policy', { url: privacyUrl });
  const content = lines(message.content, link);
  if (content.length <= CONTENT_LIMIT) return answer({ ...message, content });
  await answer(message);
  await reply.privately({ content: link });
}
