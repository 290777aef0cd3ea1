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
    answered: (where) => `Ta réponse est donnée, dans ${where}`,
  },
);
