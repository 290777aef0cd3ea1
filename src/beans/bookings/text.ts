import { chapter } from '../../i18n/catalogue.js';
import { endingText } from '../../i18n/endings.js';

const at = (line: number | undefined): string => (line === undefined ? '' : ` on line ${line}`);
const atFrench = (line: number | undefined): string => (line === undefined ? '' : ` à la ligne ${line}`);

/** What `/beans` says. Names, seeds and whatever a program wrote arrive escaped. */
export const contestText = chapter(
  {
    commands: {
      beans: 'A programming contest: your program against the others',
      starter: 'Get a program to start from, and the types of the API',
      submit: 'Enter your program; nobody else sees it',
      program: 'A JavaScript file of at most 256 KiB',
      match: 'Play your program against others, and get the film',
      opponent: 'Whose program to play; the house’s if you name nobody',
      anotherOpponent: 'One more member whose program plays',
      size: 'The map; small by default',
      seed: 'Text that repeats a match; it is then unrated',
    },
    starter:
      'Here is a program that already harvests and delivers. Keep `beans.d.ts` beside it, and your editor will complete the API.\nEnter it with `/beans submit`, then try `/beans match`. `/help game:beans` has the rules.',
    stored: (name: string) =>
      `✅ **${name}** passed its trial and is now your program here. \`/beans match\` plays it.`,
    faults: {
      syntax: (line: number | undefined) => `❌ Your program has a syntax error${at(line)}.`,
      exception: (line: number | undefined) => `❌ Your program threw an error${at(line)} during its trial.`,
      'missing-function': (_line: number | undefined) =>
        '❌ Your program must define `getClientName`, `initGame` and `playTurn`.',
      'over-budget': (line: number | undefined) =>
        `❌ Your program used up its thinking time${at(line)}. Look for a loop that never ends.`,
      memory: (line: number | undefined) => `❌ Your program ran out of memory${at(line)}.`,
    },
    previousStays: 'Your previous program stays. Mend this one and submit it again.',
    nothingStored: 'Nothing was stored. Mend it and submit it again, or begin from `/beans starter`.',
    alreadyOnTrial: 'Your last file is still on trial. Send this one again when you have its answer.',
    trialsBusy: 'Too many programs are on trial right now. Please try again in a minute.',
    noOwnProgram:
      'You have no program on this server yet. `/beans starter` gives you one, and `/beans submit` enters it.',
    noProgram: (who: string) => `${who} has no program on this server. They can enter one with \`/beans submit\`.`,
    alreadyBooked: 'You already have a match waiting or playing. Ask for another when it has ended.',
    queueFull: (limit: number) =>
      `The queue is full (at most ${limit} matches for a server). Please try again in a few minutes.`,
    house: 'The house',
    sizes: { small: 'small map', medium: 'medium map', full: 'full map' },
    heading: (names: readonly string[], size: string) => `🌱 **Beans**, ${size}: ${names.join(' vs ')}`,
    status: {
      waiting: '⏳ Waiting for its turn…',
      finished: '🏁 Finished.',
      failed: '⚠️ I could not play this match. Please ask for it again.',
      cancelled: 'Cancelled: one of its programs has been deleted.',
    },
    ready: (who: string) => `${who}, your match has ended.`,
    beans: (count: number) => `${count} ${count === 1 ? 'bean' : 'beans'}`,
    inert: 'went inert',
    seed: (seed: string) => `Seed: ${seed}`,
    unrated: {
      house: 'Unrated: the house played.',
      seed: 'Unrated: the seed was chosen.',
      staged: 'Unrated: whoever asked for it had no program in it.',
      limit: endingText.en.unrated.limit,
      damaged: endingText.en.unrated.damaged,
      stopped: 'Unrated: a program had to be stopped by the clock.',
      repeat: 'Unrated: these programs have already been rated together today.',
    },
    partlyRated: endingText.en.passedOver.limit,
    noFilm: 'There is no film: it needs Attach Files here, room under the upload limit, and no long outage.',
    filmAlt: (scores: string) =>
      `A film of the match, from above: spheres harvest beans on islands and carry them to wells. Final scores: ${scores}.`,
    chartAlt: (scores: string) => `A chart of each people’s score, turn by turn. Final scores: ${scores}.`,
    myLog: 'My log',
    log: 'Here is your program’s log of that match, with its errors.',
    emptyLog: 'Your program logged nothing in that match, and made no error. `log(text)` writes here.',
    noLog: (days: number) =>
      `I have no log of yours for that match: only its authors get one, and it is kept for ${days} days.`,
  },
  {
    commands: {
      beans: 'Un concours de programmation : ton programme contre les autres',
      starter: 'Recevoir un programme de départ, et les types de l’API',
      submit: 'Inscrire ton programme ; personne d’autre ne le voit',
      program: 'Un fichier JavaScript de 256 Kio au plus',
      match: 'Faire jouer ton programme contre d’autres, et recevoir le film',
      opponent: 'Le membre dont le programme joue ; celui de la maison par défaut',
      anotherOpponent: 'Un membre de plus dont le programme joue',
      size: 'La carte ; petite par défaut',
      seed: 'Un texte qui reproduit un match ; il est alors hors classement',
    },
    starter:
      'Voici un programme qui sait déjà récolter et livrer. Garde `beans.d.ts` à côté : ton éditeur complétera l’API.\nInscris-le avec `/beans submit`, puis essaie `/beans match`. Les règles sont dans `/help game:beans`.',
    stored: (name) =>
      `✅ **${name}** a réussi son essai : c’est maintenant ton programme ici. \`/beans match\` le fait jouer.`,
    faults: {
      syntax: (line) => `❌ Ton programme a une erreur de syntaxe${atFrench(line)}.`,
      exception: (line) => `❌ Ton programme a levé une erreur${atFrench(line)} pendant son essai.`,
      'missing-function': () => '❌ Ton programme doit définir `getClientName`, `initGame` et `playTurn`.',
      'over-budget': (line) =>
        `❌ Ton programme a épuisé son temps de calcul${atFrench(line)}. Cherche une boucle sans fin.`,
      memory: (line) => `❌ Ton programme a manqué de mémoire${atFrench(line)}.`,
    },
    previousStays: 'Ton programme précédent reste inscrit. Corrige celui-ci et renvoie-le.',
    nothingStored: 'Rien n’a été enregistré. Corrige-le et renvoie-le, ou pars de `/beans starter`.',
    alreadyOnTrial: 'Ton dernier fichier est encore à l’essai. Renvoie celui-ci quand tu auras sa réponse.',
    trialsBusy: 'Trop de programmes sont à l’essai en ce moment. Réessaie dans une minute.',
    noOwnProgram:
      'Tu n’as pas encore de programme sur ce serveur. `/beans starter` t’en donne un, et `/beans submit` l’inscrit.',
    noProgram: (who) => `${who} n’a pas de programme sur ce serveur. \`/beans submit\` permet d’en inscrire un.`,
    alreadyBooked: 'Tu as déjà un match en attente ou en cours. Demandes-en un autre quand il sera fini.',
    queueFull: (limit) =>
      `La file d’attente est pleine (${limit} matchs au plus par serveur). Réessaie dans quelques minutes.`,
    house: 'La maison',
    sizes: { small: 'petite carte', medium: 'carte moyenne', full: 'grande carte' },
    heading: (names, size) => `🌱 **Beans**, ${size} : ${names.join(' contre ')}`,
    status: {
      waiting: '⏳ En attente de son tour…',
      finished: '🏁 Terminé.',
      failed: '⚠️ Je n’ai pas pu jouer ce match. Redemande-le.',
      cancelled: 'Annulé : un de ses programmes a été supprimé.',
    },
    ready: (who) => `${who}, ton match est terminé.`,
    beans: (count) => `${count} ${count > 1 ? 'haricots' : 'haricot'}`,
    inert: 'devenu inerte',
    seed: (seed) => `Graine : ${seed}`,
    unrated: {
      house: 'Hors classement : la maison jouait.',
      seed: 'Hors classement : la graine était choisie.',
      staged: 'Hors classement : la personne qui l’a demandé n’y avait pas de programme.',
      limit: endingText.fr.unrated.limit,
      damaged: endingText.fr.unrated.damaged,
      stopped: 'Hors classement : il a fallu arrêter un programme au chronomètre.',
      repeat: 'Hors classement : ces programmes ont déjà été classés ensemble aujourd’hui.',
    },
    partlyRated: endingText.fr.passedOver.limit,
    noFilm: 'Pas de film : il me faut le droit de joindre des fichiers ici, assez de place, et pas de longue panne.',
    filmAlt: (scores) =>
      `Le film du match, vu du ciel : des sphères récoltent des haricots sur des îles et les portent aux puits. Scores finaux : ${scores}.`,
    chartAlt: (scores) => `La courbe du score de chaque peuple, tour par tour. Scores finaux : ${scores}.`,
    myLog: 'Mon journal',
    log: 'Voici le journal de ton programme pour ce match, avec ses erreurs.',
    emptyLog: 'Ton programme n’a rien écrit pendant ce match, et n’a fait aucune erreur. `log(texte)` écrit ici.',
    noLog: (days) =>
      `Je n’ai pas de journal pour toi sur ce match : seuls ses auteurs en ont un, conservé ${days} jours.`,
  },
);
