import { chapter } from './catalogue.js';

/** What comes too late, or too soon. Times arrive as "2 hours ago" timestamps. */
export const timingText = chapter(
  {
    postedLate: (when: string) => `🕓 Posted late: this happened ${when}.`,
    sameBoard: 'Nothing has changed since this was shown here less than a minute ago, so only you see it.',
    replayUnderWay: 'I am still drawing your last replay. Ask for another once it is posted.',
    beansUnderWay: 'You already have a Beans match or trial under way. Try again when it has ended.',
  },
  {
    postedLate: (when) => `🕓 Publié en retard : c’est arrivé ${when}.`,
    sameBoard: 'Rien n’a changé depuis son affichage ici il y a moins d’une minute : personne d’autre ne voit ceci.',
    replayUnderWay: 'Je dessine encore ton dernier film. Demandes-en un autre quand il sera publié.',
    beansUnderWay: 'Tu as déjà un match ou un essai de Beans en cours. Réessaie quand il sera fini.',
  },
);
