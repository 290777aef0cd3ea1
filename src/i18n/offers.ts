import { chapter } from './catalogue.js';

/** Offers that are open or turned down. Names arrive escaped. */
export const offerText = chapter(
  {
    draw: {
      open: (who: string) => `🤝 ${who} offers a draw.`,
      declined: (who: string) => `${who} declined the draw.`,
      decline: 'Decline the draw',
    },
    pause: {
      open: (who: string) => `⏸️ ${who} asks for a pause.`,
      declined: (who: string) => `${who} declined the pause.`,
      decline: 'Decline the pause',
    },
    answerUnderBoard: '`/board` has the buttons to answer.',
    answerThere: (where: string) => `I cannot announce your answer from here. Give it with \`/games\` in ${where}`,
    continueFirst: 'That game’s channel is locked or gone. Move the game with its button in `/games`, then answer.',
    answered: (where: string) => `Your answer is given, in ${where}`,
  },
  {
    draw: {
      open: (who) => `🤝 ${who} propose la nulle.`,
      declined: (who) => `${who} refuse la nulle.`,
      decline: 'Refuser la nulle',
    },
    pause: {
      open: (who) => `⏸️ ${who} demande une pause.`,
      declined: (who) => `${who} refuse la pause.`,
      decline: 'Refuser la pause',
    },
    answerUnderBoard: '`/board` a les boutons pour répondre.',
    answerThere: (where) => `Je ne peux pas annoncer ta réponse d’ici. Donne-la avec \`/games\` dans ${where}`,
    continueFirst:
      'Le salon de cette partie est verrouillé ou supprimé. Déplace-la avec son bouton dans `/games`, puis réponds.',
    answered: (where) => `Ta réponse est donnée, dans ${where}`,
  },
);
