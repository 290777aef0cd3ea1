import { chapter } from './catalogue.js';

/** Deadlines, reminders, and channels that the bot cannot post in. Times arrive as "in 2 days" timestamps. */
export const clockText = chapter(
  {
    paces: { '10m': '10 minutes a turn', '1d': '1 day a turn', '3d': '3 days a turn', none: 'No clock' },
    expires: (when: string) => `The challenge lapses ${when}.`,
    deadline: (when: string) => `⏳ Deadline ${when}`,
    reminder: (who: string) => `⏰ ${who}, it is still your turn.`,
    runsOut: (when: string) => `Your time runs out ${when}.`,
    directReminder: (game: string, where: string) =>
      `⏰ Your game of ${game} is waiting for your move: ${where}\n-# \`/settings\` turns these messages off.`,
    dmsClosed: 'I could not send you this by DM, so I have stopped trying. Open your DMs, then use `/settings`.',
    left: (gone: string, who: string, when: string) =>
      `${who}, ${gone} has left the server. Unless they come back and move, you can \`/game claim\` the win ${when}.`,
    overdue: (late: string, who: string) =>
      `⌛ ${late} is out of time. ${who}, you may \`/game claim\` the win, or wait: until you do, they can still move.`,
    bothLate: (who: string) => `⌛ ${who}, you are both out of time. Play on, or end the game with \`/game close\`.`,
    overdueInGroup: (late: string, who: string) =>
      `⌛ Out of time: ${late}. ${who}, any of you may \`/game claim\` to play on without them, or wait.`,
    allLate: (who: string) => `⌛ ${who}, you are all out of time. Play on, or end the game with \`/game close\`.`,
    remove: 'Play on without them',
    stranded: 'its channel is closed, so use `/games` on the server to continue it in another.',
    claim: 'Claim the win',
    access: {
      text: 'I may not attach files here, so the boards that I post by myself are text. A moderator can allow me Attach Files.',
      muted:
        'I may not post here by myself, so there will be no reminders. A moderator can allow me to view this channel and send messages.',
      outside: 'I am not in this private thread, so there will be no reminders. Mention me here, and I will be.',
      locked: 'This thread is locked. A moderator can unlock it, or `/games` moves the game to another channel.',
      gone: 'That channel was deleted. The game is safe, and can go on in another.',
    },
    games: '### Your games on this server',
    noGames: 'You have no game on this server. `/help` shows how to start one.',
    more: (count: number) => `…and ${count} more.`,
    against: (game: string, who: string) => `**${game}** against ${who}`,
    states: {
      mine: 'your turn',
      theirs: 'their turn',
      paused: 'paused',
      invited: 'challenges you',
      inviting: 'challenge sent',
      starting: 'waiting for its thread',
    },
    continueHere: (number: number) => `Continue game ${number} here`,
  },
  {
    paces: { '10m': '10 minutes par tour', '1d': '1 jour par tour', '3d': '3 jours par tour', none: 'Sans pendule' },
    expires: (when) => `Le défi expire ${when}.`,
    deadline: (when) => `⏳ Échéance ${when}`,
    reminder: (who) => `⏰ ${who}, c’est toujours à toi.`,
    runsOut: (when) => `Ton temps expire ${when}.`,
    directReminder: (game, where) =>
      `⏰ Ta partie de ${game} attend ton coup : ${where}\n-# \`/settings\` désactive ces messages.`,
    dmsClosed:
      'Je n’ai pas pu te l’envoyer en message privé, et je n’essaierai plus. Ouvre tes MP, puis utilise `/settings`.',
    left: (gone, who, when) =>
      `${who}, ${gone} a quitté le serveur. Sans coup de sa part, tu pourras réclamer la victoire ${when} avec \`/game claim\`.`,
    overdue: (late, who) =>
      `⌛ ${late} n’a plus de temps. ${who}, tu peux réclamer la victoire avec \`/game claim\`, ou attendre : d’ici là, son coup reste possible.`,
    bothLate: (who) =>
      `⌛ ${who}, votre temps est écoulé à tous les deux. Continuez, ou arrêtez là avec \`/game close\`.`,
    overdueInGroup: (late, who) =>
      `⌛ Temps écoulé pour ${late}. ${who}, vous pouvez attendre, ou l’exclure de la partie avec \`/game claim\`.`,
    allLate: (who) => `⌛ ${who}, votre temps est écoulé à tous. Continuez, ou arrêtez là avec \`/game close\`.`,
    remove: 'Exclure de la partie',
    stranded: 'son salon est fermé, alors utilise `/games` sur le serveur pour la continuer ailleurs.',
    claim: 'Réclamer la victoire',
    access: {
      text: 'Je ne peux pas joindre de fichier ici : les plateaux que je poste de moi-même sont en texte. La modération peut m’y autoriser.',
      muted:
        'Je ne peux pas écrire ici de moi-même : il n’y aura pas de rappel. La modération peut m’autoriser à voir ce salon et à y écrire.',
      outside: 'Je ne suis pas dans ce fil privé : il n’y aura pas de rappel. Mentionne-moi ici pour m’y ajouter.',
      locked:
        'Ce fil est verrouillé. La modération peut le rouvrir, ou `/games` déplace la partie dans un autre salon.',
      gone: 'Ce salon a été supprimé. La partie est intacte, et peut continuer ailleurs.',
    },
    games: '### Tes parties sur ce serveur',
    noGames: 'Tu n’as aucune partie sur ce serveur. `/help` explique comment en lancer une.',
    more: (count) => `…et ${count} de plus.`,
    against: (game, who) => `**${game}** contre ${who}`,
    states: {
      mine: 'à toi',
      theirs: 'à ton adversaire',
      paused: 'en pause',
      invited: 'te défie',
      inviting: 'défi envoyé',
      starting: 'attend son fil',
    },
    continueHere: (number) => `Continuer la partie ${number} ici`,
  },
);
