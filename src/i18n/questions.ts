import { chapter } from './catalogue.js';

/** What a member is asked before something that cannot be undone, or when two matches fit. Names arrive escaped. */
export const questionText = chapter(
  {
    against: (game: string, who: string) => `**${game}** against ${who}`,
    daily: (game: string) => `your daily **${game}**`,
    resign: (match: string) => `🏳️ Give up ${match}?`,
    which: 'Which one do you mean?',
    rated: 'It is rated, and counts as a loss.',
    unrated: 'It is not rated.',
    othersPlayOn: 'The others play on without you.',
    onlyAttempt: 'There is no second attempt at this round.',
    resignButton: 'Resign',
    resignDailyButton: 'Give up the daily',
    keepPlaying: 'Keep playing',
    resigned: 'You have resigned.',
    unchanged: 'Nothing has changed.',
  },
  {
    against: (game, who) => `**${game}** contre ${who}`,
    daily: (game) => `ta partie du jour (**${game}**)`,
    resign: (match) => `🏳️ Abandonner ${match} ?`,
    which: 'De laquelle s’agit-il ?',
    rated: 'La partie est classée, et comptera comme une défaite.',
    unrated: 'La partie n’est pas classée.',
    othersPlayOn: 'Les autres continuent sans toi.',
    onlyAttempt: 'Il n’y a pas de seconde tentative pour cette manche.',
    resignButton: 'Abandonner',
    resignDailyButton: 'Abandonner la partie du jour',
    keepPlaying: 'Continuer à jouer',
    resigned: 'Tu as abandonné.',
    unchanged: 'Rien n’a changé.',
  },
);
