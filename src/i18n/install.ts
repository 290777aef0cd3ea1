import { chapter } from './catalogue.js';

/** For when the server's own setup stands in the bot's way. */
export const installText = chapter(
  {
    noBotUser: (link: string, days: number) =>
      `ℹ️ This server has my commands, but not my bot user. You can play, but reminders, threads and anything else that I post by myself need the bot user, and the games here are deleted after ${days} days without a command or a tap. Someone with Manage Server can [add the bot user](<${link}>).`,
    filtered: 'AutoMod blocked the words of this message, perhaps for a name in it.',
  },
  {
    noBotUser: (link, days) =>
      `ℹ️ Ce serveur a mes commandes, mais le bot n’en est pas membre. Tu peux jouer, mais les rappels, les fils et tout ce que je publie de moi-même ont besoin du bot, et les parties d’ici sont effacées après ${days} jours sans commande ni clic. Avec la permission Gérer le serveur, on peut [ajouter le bot](<${link}>).`,
    filtered: 'AutoMod a bloqué le texte de ce message, peut-être à cause d’un nom.',
  },
);
