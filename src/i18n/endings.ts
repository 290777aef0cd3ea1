import { chapter } from './catalogue.js';

/** Results, ratings and replays. Names arrive escaped. */
export const endingText = chapter(
  {
    reasons: {
      resigned: (who: string) => `🏳️ ${who} resigned.`,
      agreed: (_who: string) => 'Both players agreed to stop here.',
      claimed: (who: string) => `⌛ The time ran out, and ${who} claimed the game.`,
      closed: (who: string) => `🔒 ${who || 'A moderator'} closed the game.`,
      abandoned: (_who: string) => '🔒 Nobody has moved for 30 days, so the game is closed.',
    },
    wins: (who: string) => `🏆 ${who} wins!`,
    drawn: '🤝 It’s a draw.',
    goodGame: (who: string) => `Good game, ${who}!`,
    unrated: {
      imported: 'Unrated: it started from an imported position.',
      short: 'Unrated: each player must move twice.',
      closed: 'Unrated: it has no result.',
      computer: 'Unrated: it was against the computer.',
    },
    rematch: 'Rematch',
    playAgain: 'Play again',
    dailyRanking: (game: string) => `### 🏆 ${game}: the day’s ranking`,
    noDailyWinner: 'Nobody has made it yet.',
    leaderboard: (game: string) => `### 🏆 ${game} leaderboard`,
    record: (wins: number, draws: number, losses: number) => `${wins} won, ${draws} drawn, ${losses} lost`,
    noRatings: (game: string, id: string) =>
      `No rated game of ${game} has ended on this server yet. \`/help game:${id}\` shows how to start one.`,
    replay: (heading: string) => `🎞️ Replay of ${heading}`,
    replayAlt: (game: string) => `An animation of the whole game of ${game}. It ends thus:`,
    replayReady: 'Here comes the replay.',
    replayBusy: 'I am drawing too many replays right now. Please try again in a minute.',
    replayTooLarge: 'That replay does not fit in this server’s upload limit. `/board` shows how the game ended.',
  },
  {
    reasons: {
      resigned: (who) => `🏳️ ${who} abandonne.`,
      agreed: () => 'Les deux joueurs décident d’en rester là.',
      claimed: (who) => `⌛ Le temps est écoulé : ${who} réclame la victoire.`,
      closed: (who) => `🔒 ${who || 'La modération'} a clos la partie.`,
      abandoned: () => '🔒 Personne n’a joué depuis 30 jours : la partie est close.',
    },
    wins: (who) => `🏆 ${who} gagne !`,
    drawn: '🤝 Partie nulle.',
    goodGame: (who) => `Merci pour la partie, ${who} !`,
    unrated: {
      imported: 'Hors classement : la position de départ était importée.',
      short: 'Hors classement : chaque joueur doit avoir joué deux fois.',
      closed: 'Hors classement : la partie n’a pas de résultat.',
      computer: 'Hors classement : c’était contre l’ordinateur.',
    },
    rematch: 'Revanche',
    playAgain: 'Rejouer',
    dailyRanking: (game) => `### 🏆 ${game} : le classement du jour`,
    noDailyWinner: 'Personne n’a encore réussi.',
    leaderboard: (game) => `### 🏆 Classement : ${game}`,
    record: (wins, draws, losses) => `${wins} V, ${draws} N, ${losses} D`,
    noRatings: (game, id) =>
      `Aucune partie classée de ${game} ne s’est encore terminée sur ce serveur. \`/help game:${id}\` explique comment en lancer une.`,
    replay: (heading) => `🎞️ Le film de la partie de ${heading}`,
    replayAlt: (game) => `Une animation de toute la partie de ${game}. Elle se termine ainsi :`,
    replayReady: 'Le film arrive.',
    replayBusy: 'Je dessine trop de films en ce moment. Réessaie dans une minute.',
    replayTooLarge: 'Ce film dépasse la taille de fichier permise sur ce serveur. `/board` montre la fin de la partie.',
  },
);
