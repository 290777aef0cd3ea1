import { say } from '../../i18n/text.js';
import { type AfterMove, type Intent, play, preview } from '../../manager/match/play.js';
import { isPrivate } from '../../manager/match/record.js';
import type { SeatView } from '../../manager/match/view.js';
import { preferencesOf } from '../../manager/members/preferences.js';
import type { Step } from '../../manager/step.js';
import { exportFile } from '../messages/hand.js';
import type { Message } from '../messages/message.js';
import { confirmMessage } from '../messages/preview.js';
import { handFor } from './hand.js';
import type { Request } from './request.js';
import { sayNo, takeStep } from './steps.js';

/** Takes a step that ends with the asker's own view, and shows it to them. */
export function takeStepToHand(request: Request, step: Step<SeatView>): Promise<void> {
  return takeStep(request, step, { privately: (own) => handFor(request, own) });
}

/** A typed command, a button and a menu all end here. A member who has asked for it sees the move first. */
export async function previewOrPlay(request: Request, intent: Intent, secret = false): Promise<void> {
  const { manager, place, player, reply, language, log } = request;
  const { confirm } = await preferencesOf(manager.store, player.id);
  const tried = confirm ? await manager.tryOut(place, preview(player, intent)) : undefined;
  if (tried?.ok === false) return sayNo(request, tried.refusal);
  if (!tried?.value) return playMove(request, intent, secret);
  const game = manager.games.of(tried.value.own);
  await reply.replace('private', await confirmMessage(game, tried.value, { language, files: true, log }));
}

export function playMove(request: Request, intent: Intent, secret = false): Promise<void> {
  return takeStep(request, play(request.player, intent), { secret, privately: (after) => afterMove(request, after) });
}

async function afterMove(request: Request, { own, delivery }: AfterMove): Promise<Message | undefined> {
  const { manager, reply, language } = request;
  const game = manager.games.of(own);
  if (delivery === 'pause')
    return { content: say(language, 'game-exported'), files: [exportFile(game, own, language)] };
  // The board that was tapped shows the move. One that is edited after a typed move may be far out of sight.
  const { source } = reply.facts;
  const boardSaysAll = source === 'public' || (source === 'command' && delivery === 'post');
  return game.rules.open && boardSaysAll && !isPrivate(own) ? undefined : handFor(request, own);
}
