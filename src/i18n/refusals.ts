import { chapter } from './catalogue.js';

/** Why the host said no, and the way out. Names arrive escaped. */
export const refusalText = chapter(
  {
    'no-game': 'There is no game in this channel. `/help` shows how to start one.',
    'game-over': 'The game in this channel is over. `/board` shows how it ended, and a new challenge starts another.',
    'daily-over': 'That attempt at the daily is over. Each round gives you one.',
    'match-gone': 'That game is over, or has moved to another channel. `/games` lists yours.',
    'too-many-posts': (when: string) =>
      `You have had me post a lot in the last minute. Try again ${when}; your moves are not held up.`,
    'not-your-game': 'You are not playing in this game. `/board` lets you watch it.',
    paused: 'The game is paused. Go on with `/game resume`.',
    'not-paused': 'The game is not paused. Tap **Play** under the board, or use `/hand`.',
    'challenge-self':
      'You cannot challenge yourself. Pick someone else, or leave the opponent out so that anyone may accept.',
    'challenge-gone': 'That challenge is no longer open.',
    'own-challenge': 'This is your own challenge: someone else has to accept it.',
    'not-your-challenge':
      'Only the challenger can withdraw this challenge, and only the person challenged can decline it.',
    'stale-menu':
      'That choice is from an earlier turn, which you have already played. Use the buttons under the latest picture.',
    'stale-offer': 'That offer has lapsed, or has been answered. `/board` shows where the game stands.',
    'offer-declined': 'That offer was declined. You can make it again after the next move.',
    'own-offer': 'This is your own offer: your opponent has to accept it.',
    'already-offered': 'You have already offered a draw this turn.',
    'already-done': 'That was already done. `/board` shows the game.',
    'not-your-turn': (who: string) => `It is not your turn: ${who} is to play.`,
    'meant-for': (who: string) => `This challenge is for ${who}. You can make your own in another channel.`,
    'challenge-waiting': (who: string) =>
      `No game has started here: a challenge by ${who} is waiting for an answer. \`/board\` shows it, to accept or withdraw.`,
    busy: (game: string) => `This channel is busy with a game of ${game}. Use another channel, or wait until it ends.`,
    'other-game': (game: string, id: string) => `The game in this channel is ${game}: use \`/${id}\`, or \`/hand\`.`,
    challengeBot:
      'Other bots cannot accept a challenge. Pick a person, or me, or leave the opponent out so that anyone may accept.',
    fileTooLarge: (kib: number) => `That file is over the limit of ${kib} KiB. Send a smaller one.`,
    fileUnreadable: 'I could not read that file. Save it as plain text, and attach it again.',
    'already-asked': 'You have already asked for a pause this turn. `/game export` gives you the game as a file.',
    'no-opponent': 'That takes an opponent who is a person. `/game resign` ends this game.',
    levelAndOpponent: '`level` is for playing the computer. Leave out either it or `opponent`.',
    'attempt-used': 'You have had today’s attempt. A new round opens at midnight UTC.',
    'own-turn': 'The game is waiting on you, so there is nothing to claim. Tap **Play** under the board.',
    'both-late': 'You are both out of time, so neither can claim the win. Play on, or use `/game close`.',
    'all-late': 'You are all out of time, so nobody can claim the win. Play on, or use `/game close`.',
    'not-late': (when: string) => `Your opponent still has time. If they have not moved, you can claim ${when}.`,
    'cannot-close':
      'Only a moderator can close a game, unless both its players are late. A player can `/game resign` or offer a `/game draw`.',
    'own-match':
      'You play in this game, so you cannot close it, even as a moderator. You can `/game resign`, or ask another moderator.',
    'own-match-left':
      'You played in this game, so you cannot close it, even as a moderator. Let the others finish, or ask another moderator.',
    'nothing-finished': 'No game has ended in this channel yet, so there is nothing to replay.',
    'not-your-rematch': 'Only the players of that game can ask for a rematch. `/help` shows how to start your own.',
    'opponent-gone': 'Your opponent’s data has been deleted, so there is nobody to ask. Start a new challenge instead.',
    'not-stranded': 'That game no longer needs moving. `/games` shows where it is.',
    serversOnly: 'Games are played in a server’s channels. Try again there.',
    unknown: 'That command or button is out of date. Type `/` for today’s commands.',
    storeFailed:
      'I could not reach my saved games, so that move was not made and nothing has changed. Please try again in a moment.',
    damaged:
      'This channel’s saved game is damaged. It is kept for the bot’s host to look at; meanwhile, play in another channel.',
    newer: 'This channel’s game was saved by a newer version of the bot. It is safe: ask the bot’s host to upgrade.',
    failed: 'Something went wrong on my side. `/board` shows where the game stands.',
  },
  {
    'no-game': 'Il n’y a pas de partie dans ce salon. `/help` explique comment en lancer une.',
    'game-over': 'La partie de ce salon est finie. `/board` en montre la fin, et un nouveau défi en lance une autre.',
    'daily-over': 'Cette partie du jour est finie. Chaque manche t’en donne une.',
    'match-gone': 'Cette partie est finie, ou a changé de salon. `/games` liste les tiennes.',
    'too-many-posts': (when) =>
      `Tu m’as fait beaucoup publier depuis une minute. Réessaie ${when} ; tes coups, eux, passent toujours.`,
    'not-your-game': 'Tu ne joues pas dans cette partie. `/board` te permet de la suivre.',
    paused: 'La partie est en pause. Reprends-la avec `/game resume`.',
    'not-paused': 'La partie n’est pas en pause. Touche **Jouer** sous le plateau, ou utilise `/hand`.',
    'challenge-self':
      'Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou n’indique personne pour ouvrir le défi à tous.',
    'challenge-gone': 'Ce défi n’est plus ouvert.',
    'own-challenge': 'C’est ton propre défi : quelqu’un d’autre doit l’accepter.',
    'not-your-challenge':
      'Seule la personne qui a lancé ce défi peut le retirer, et seule la personne défiée peut le refuser.',
    'stale-menu': 'Tu as déjà joué ce tour : ce choix n’a donc rien fait. Utilise les boutons sous la dernière image.',
    'stale-offer': 'Cette offre n’est plus valable, ou a déjà sa réponse. `/board` montre où en est la partie.',
    'offer-declined': 'Cette offre a été refusée. Tu pourras la refaire après le prochain coup.',
    'own-offer': 'C’est ta propre offre : c’est à ton adversaire de l’accepter.',
    'already-offered': 'Tu as déjà proposé la nulle à ce tour.',
    'already-done': 'C’est déjà fait. `/board` montre la partie.',
    'not-your-turn': (who) => `Ce n’est pas ton tour : c’est à ${who} de jouer.`,
    'meant-for': (who) => `Ce défi s’adresse à ${who}. Tu peux lancer le tien dans un autre salon.`,
    'challenge-waiting': (who) =>
      `Aucune partie n’a commencé ici : un défi lancé par ${who} attend une réponse. \`/board\` le montre, pour l’accepter ou le retirer.`,
    busy: (game) => `Une partie de ${game} occupe ce salon. Choisis un autre salon, ou attends qu’elle se termine.`,
    'other-game': (game, id) => `Dans ce salon, c’est une partie de ${game} : utilise \`/${id}\`, ou \`/hand\`.`,
    challengeBot:
      'Un autre bot ne peut pas accepter de défi. Choisis une personne, ou moi, ou n’indique personne pour ouvrir le défi à tous.',
    fileTooLarge: (kib) => `Ce fichier dépasse la limite de ${kib} Kio. Envoie-en un plus petit.`,
    fileUnreadable: 'Je n’ai pas pu lire ce fichier. Enregistre-le en texte brut, et joins-le à nouveau.',
    'already-asked': 'Tu as déjà demandé une pause à ce tour. `/game export` te donne la partie en fichier.',
    'no-opponent': 'Il faut pour cela un adversaire humain. `/game resign` met fin à cette partie.',
    levelAndOpponent: '`level` sert à jouer contre l’ordinateur. Retire cette option, ou bien `opponent`.',
    'attempt-used': 'Tu as déjà fait ta tentative du jour. Une nouvelle manche s’ouvre à minuit UTC.',
    'own-turn': 'La partie attend ton coup : il n’y a rien à réclamer. Touche **Jouer** sous le plateau.',
    'both-late':
      'Votre temps est écoulé à tous les deux : personne ne peut réclamer la victoire. Continue, ou utilise `/game close`.',
    'all-late':
      'Votre temps est écoulé à tous : personne ne peut réclamer la victoire. Continue, ou utilise `/game close`.',
    'not-late': (when) =>
      `Ton adversaire a encore du temps. Sans coup de sa part, tu pourras réclamer la victoire ${when}.`,
    'cannot-close':
      'Seule la modération peut clore une partie, sauf si ses deux joueurs sont en retard. Un joueur a `/game resign` et `/game draw`.',
    'own-match':
      'Tu joues dans cette partie : même en modérant, tu ne peux pas la clore. Utilise `/game resign`, ou demande à un autre membre de la modération.',
    'own-match-left':
      'Tu as joué dans cette partie : même en modérant, tu ne peux pas la clore. Laisse les autres finir, ou demande à un autre membre de la modération.',
    'nothing-finished': 'Aucune partie ne s’est encore terminée dans ce salon : il n’y a rien à revoir.',
    'not-your-rematch':
      'Seuls les joueurs de cette partie peuvent demander la revanche. `/help` explique comment lancer la tienne.',
    'opponent-gone': 'Les données de ton adversaire ont été supprimées : lance plutôt un nouveau défi.',
    'not-stranded': 'Cette partie n’a plus besoin d’être déplacée. `/games` montre où elle est.',
    serversOnly: 'Les parties se jouent dans les salons d’un serveur. Réessaie là-bas.',
    unknown: 'Cette commande ou ce bouton n’existe plus. Tape `/` pour voir les commandes actuelles.',
    storeFailed:
      'Mes sauvegardes sont inaccessibles : ce coup n’a pas été joué et rien n’a changé. Réessaie dans un instant.',
    damaged:
      'La sauvegarde de ce salon est abîmée. Elle est conservée pour l’hébergeur du bot ; en attendant, joue dans un autre salon.',
    newer:
      'La partie de ce salon vient d’une version plus récente du bot. Elle est intacte : demande à l’hébergeur de le mettre à jour.',
    failed: 'Un problème est survenu de mon côté. `/board` montre où en est la partie.',
  },
);
