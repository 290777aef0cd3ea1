import { chapter } from '../../../sdk/index.js';

export const FILM_TEXT = chapter(
  {
    turn: (turn: number, turns: number) => `Turn ${turn}/${turns}`,
    people: (letter: string) => `People ${letter}`,
    rainy: 'Rainy',
    dry: 'Dry',
    wins: 'wins!',
    draw: 'It’s a draw',
    shared: (letters: string) => `${letters} share first place`,
    key: { sphere: 'Sphere', well: 'Well', cotton: 'Cotton', growing: 'Growing', ripe: 'Ripe' },
    chart: 'Beans in the wells',
    turns: 'Turn',
    seed: (seed: string) => `Seed: ${seed}`,
    help: {
      title: 'Your program flies the spheres',
      you: 'You',
      rival: 'Rival',
      plant: 'Plant in wet cotton',
      harvest: 'Harvest ripe beans',
      deliver: 'Fill your wells to win',
      altText:
        'An island seen from above, where the spheres of two programs fly between fields and wells. They plant in wet cotton, harvest the ripe beans and fill their wells. The most beans wins.',
    },
  },
  {
    turn: (turn, turns) => `Tour ${turn}/${turns}`,
    people: (letter) => `Peuple ${letter}`,
    rainy: 'Pluies',
    dry: 'Sec',
    wins: 'gagne !',
    draw: 'Match nul',
    shared: (letters) => `${letters} premiers ex æquo`,
    key: { sphere: 'Sphère', well: 'Puits', cotton: 'Coton', growing: 'Pousse', ripe: 'Mûr' },
    chart: 'Haricots dans les puits',
    turns: 'Tour',
    seed: (seed) => `Graine : ${seed}`,
    help: {
      title: 'Ton programme pilote les sphères',
      you: 'Toi',
      rival: 'Rival',
      plant: 'Sème dans le coton humide',
      harvest: 'Récolte les haricots mûrs',
      deliver: 'Remplis tes puits et gagne',
      altText:
        'Une île vue du ciel, où les sphères de deux programmes volent entre champs et puits. Elles sèment dans le coton humide, récoltent les haricots mûrs et remplissent leurs puits. Le peuple qui en a le plus gagne.',
    },
  },
);

export type FilmText = typeof FILM_TEXT.en;
