import { chapter } from './catalogue.js';

/** Threads, repeats, and a member's limits on challenges and games. Names arrive escaped. */
export const lobbyText = chapter(
  {
    over: (from: string, game: string) => `${from}’s challenge to **${game}** is no longer open.`,
    inThread: (who: string, game: string, thread: string) =>
      `🧵 This channel is taken, so **${game}** with ${who} is in ${thread}.`,
    firstPost: '🧵 This game has a post of its own. Its board follows.',
    starting: 'Your game is starting.',
    threadSoon: 'This channel is taken, so your game gets a thread. Discord is slow to open it: I will call you here.',
    threadAt: (when: string) =>
      `This channel is taken, so your game gets a thread, but Discord will not open one yet. I will try again ${when} and call you here: there is no need to ask again.`,
    notStarted: (who: string, game: string) => `**${game}** with ${who} could not start, as this channel is taken.`,
    noThread: {
      permission:
        'I cannot open a thread: a moderator can allow me Create Public Threads and Send Messages in Threads.',
      'forum-permission':
        'I cannot open another post in this forum: a moderator can allow me Create Posts and Send Messages in Posts. Or open one yourself, and ask there.',
      'no-bot': 'I cannot open a thread: this server has my commands, but not my bot user. Ask in another channel.',
      private:
        'This thread is private, and one that I opened would not be. Make another private thread and ask there, or wait.',
      'too-many': 'I cannot open a thread: this server has too many active ones. A moderator can close some.',
      'not-here': 'Discord allows me no thread here. Ask in a text channel, or open a thread or a post and ask there.',
      later: 'Discord has not let me open a thread for hours. Ask again in another channel.',
    },
    'thread-awaited':
      'That game is already on its way. I will call you here as soon as Discord lets me open its thread.',
    'same-challenge': (link: string) =>
      `You have already made this challenge, and it is waiting for an answer: ${link}`,
    'same-game': (link: string) => `That game has already started: ${link}`,
    'too-many-challenges': (limit: number) =>
      `You have ${limit} challenges waiting on this server, which is the limit. \`/games\` lists them: withdraw one first.`,
    'too-many-games': (limit: number) =>
      `You have ${limit} games running on this server, which is the limit. \`/games\` lists them: finish one first.`,
    'challenger-full': (limit: number) =>
      `The challenger has ${limit} games running on this server, which is the limit. Accept once one has ended.`,
    'unknown-viewers':
      'Without my bot user on this server, I cannot tell who sees that game’s channel, so I cannot move it here. Play on there, or in a private thread.',
    'wider-place':
      'That game began in a private place, and more people can see this one. Continue it in a private thread, or in a channel for the same people.',
  },
  {
    over: (from, game) => `La partie de **${game}** proposée par ${from} n’est plus ouverte.`,
    inThread: (who, game, thread) =>
      `🧵 Ce salon est occupé : la partie de **${game}** avec ${who} est dans ${thread}.`,
    firstPost: '🧵 Cette partie a son propre post. Son plateau suit.',
    starting: 'Ta partie commence.',
    threadSoon: 'Ce salon est occupé : ta partie aura son fil. Discord tarde à l’ouvrir, et je te préviendrai ici.',
    threadAt: (when) =>
      `Ce salon est occupé : ta partie aura son fil, mais Discord n’en ouvre pas pour l’instant. Je réessaie ${when} et je te préviens ici : inutile de redemander.`,
    notStarted: (who, game) => `La partie de **${game}** avec ${who} n’a pas pu commencer, car ce salon est occupé.`,
    noThread: {
      permission:
        'Je ne peux pas ouvrir de fil : la modération peut m’autoriser à créer des fils publics et à y écrire.',
      'forum-permission':
        'Je ne peux pas créer d’autre post dans ce forum : la modération peut m’autoriser à créer des posts et à y écrire. Sinon, crée-en un et redemande là-bas.',
      'no-bot':
        'Je ne peux pas ouvrir de fil : ce serveur a mes commandes, mais pas mon bot. Redemande dans un autre salon.',
      private:
        'Ce fil est privé, et celui que j’ouvrirais ne le serait pas. Crée un autre fil privé et redemande là-bas, ou attends.',
      'too-many': 'Je ne peux pas ouvrir de fil : ce serveur en a trop d’actifs. La modération peut en fermer.',
      'not-here':
        'Discord ne me permet aucun fil ici. Redemande dans un salon textuel, ou dans un fil ou un post que tu crées.',
      later: 'Discord m’empêche d’ouvrir un fil depuis des heures. Redemande dans un autre salon.',
    },
    'thread-awaited': 'Cette partie est déjà en route. Je te préviens ici dès que Discord me laisse ouvrir son fil.',
    'same-challenge': (link) => `Tu as déjà lancé ce défi, et il attend une réponse : ${link}`,
    'same-game': (link) => `Cette partie a déjà commencé : ${link}`,
    'too-many-challenges': (limit) =>
      `Tu as ${limit} défis en attente sur ce serveur, et c’est la limite. \`/games\` les liste : retires-en un d’abord.`,
    'too-many-games': (limit) =>
      `Tu as ${limit} parties en cours sur ce serveur, et c’est la limite. \`/games\` les liste : termines-en une d’abord.`,
    'challenger-full': (limit) =>
      `La personne qui a lancé ce défi a ${limit} parties en cours sur ce serveur, et c’est la limite. Accepte quand l’une sera finie.`,
    'unknown-viewers':
      'Sans mon bot sur ce serveur, je ne sais pas qui voit le salon de cette partie : je ne peux pas la déplacer ici. Continue là-bas, ou dans un fil privé.',
    'wider-place':
      'Cette partie a commencé dans un lieu privé, et plus de monde voit celui-ci. Continue-la dans un fil privé, ou dans un salon réservé aux mêmes personnes.',
  },
);
