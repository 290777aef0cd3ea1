import { chapter, type Reasons } from '../../../sdk/index.js';
import { attackOf, parryOf } from '../rules/cards.js';
import type { Card, Refusal } from '../rules/types.js';
import { showCard } from './cards.js';

const en = (card: Card): string => showCard(card, 'en');
const fr = (card: Card): string => showCard(card, 'fr');

export const refusalText = chapter<Reasons<Refusal>>(
  {
    over: () => 'This game is over. Start another with `/points challenge`.',
    'not-your-turn': () => 'It is not your turn yet. `/hand` shows your cards meanwhile.',
    unreadable: () =>
      'I don’t know that card. Type `50`, `100`, `A1` to `A3`, `P1` to `P3`, or a name such as `flat tyre`.',
    'not-held': ({ card, hand }) => `You have no ${en(card)} card. You hold ${hand.join(', ')}.`,
    'wrong-action': ({ card }) => `${en(card)} cannot do that. Try \`/points play ${card}\`.`,
    'nothing-to-parry': ({ card }) =>
      `You are not blocked, so ${en(card)} has nothing to lift. Play another card, or use \`/points discard\`.`,
    blocked: ({ block }) =>
      `You cannot score while blocked by ${en(attackOf(block))}. Lift it with ${en(parryOf(block))}, attack, or use \`/points discard\`.`,
    'already-blocked': ({ block }) =>
      `Your rival is already blocked by ${en(attackOf(block))}, and attacks do not stack. Play another card, or use \`/points discard\`.`,
    'wrong-parry': ({ card, block }) =>
      `${en(card)} does not lift ${en(attackOf(block))}: you need ${en(parryOf(block))}. Play another card, or use \`/points discard\`.`,
  },
  {
    over: () => 'Cette partie est terminée. Lances-en une autre avec `/points challenge`.',
    'not-your-turn': () => 'Ce n’est pas encore ton tour. En attendant, `/hand` montre tes cartes.',
    unreadable: () =>
      'Je ne connais pas cette carte. Écris `50`, `100`, `A1` à `A3`, `P1` à `P3`, ou un nom comme `crevaison`.',
    'not-held': ({ card, hand }) => `Tu n’as pas de carte ${fr(card)}. Ta main : ${hand.join(', ')}.`,
    'wrong-action': ({ card }) => `La carte ${fr(card)} ne sert pas à cela. Essaie \`/points play ${card}\`.`,
    'nothing-to-parry': ({ card }) =>
      `Tu n’es pas à l’arrêt : ${fr(card)} n’a rien à parer. Joue une autre carte, ou utilise \`/points discard\`.`,
    blocked: ({ block }) =>
      `Impossible de marquer : ${fr(attackOf(block))} te bloque. Repars avec ${fr(parryOf(block))}, attaque, ou utilise \`/points discard\`.`,
    'already-blocked': ({ block }) =>
      `${fr(attackOf(block))} bloque déjà ton adversaire, et les attaques ne se cumulent pas. Joue une autre carte, ou utilise \`/points discard\`.`,
    'wrong-parry': ({ card, block }) =>
      `${fr(card)} ne pare pas ${fr(attackOf(block))} : il te faut ${fr(parryOf(block))}. Joue une autre carte, ou utilise \`/points discard\`.`,
  },
);
