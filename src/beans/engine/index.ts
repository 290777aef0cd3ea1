import { chapter, type Language } from '../../i18n/catalogue.js';
import { helpPicture } from './film/help.js';

const HELP = chapter(
  `## Beans
You write a JavaScript program. It flies your eight spheres over an archipelago for 1000 turns, with no help from you. The people with the most beans in its wells wins.
- A sphere does one thing a turn: move, harvest, plant, give beans, or send a message. Each has its own memory, and sees only what is near.
- Beans grow in cotton. Wild ones run out, so plant your own, in cotton that is damp but not drowned.
- The first people to put a bean in a well owns it for good.
- Spheres can carry cubes, and so dig, irrigate, bury a rival or fly off with one. Flying costs energy; resting on the ground restores it.
**To take part**
1. \`/beans starter\` gives you a working program and the documented API.
2. \`/beans submit\` enters your version, privately.
3. \`/beans match\` plays it against the house, or against the members that you name, and posts the film.`,
  `## Beans
Tu écris un programme JavaScript. Il pilote tes huit sphères au-dessus d’un archipel pendant 1000 tours, sans ton aide. Le peuple qui a le plus de haricots dans ses puits gagne.
- Une sphère fait une chose par tour : se déplacer, récolter, planter, donner des haricots ou envoyer un message. Chacune a sa mémoire, et ne voit que ce qui est proche.
- Les haricots poussent dans le coton. Les plants sauvages s’épuisent : plante les tiens, dans du coton humide mais pas noyé.
- Le premier peuple qui dépose un haricot dans un puits le garde pour de bon.
- Les sphères peuvent porter des cubes, donc creuser, irriguer, enterrer une rivale ou l’emporter. Voler coûte de l’énergie ; se poser la rend.
**Pour participer**
1. \`/beans starter\` te donne un programme qui marche, et l’API documentée.
2. \`/beans submit\` inscrit ta version, en privé.
3. \`/beans match\` la fait jouer contre la maison, ou contre les membres que tu nommes, et publie le film.`,
);

/** Beans as `/help` and `/leaderboard` know it. It is not played by turns, so it is not among GAMES. */
export const beans = {
  id: 'beans',
  words: { title: (): string => 'Beans', help: (language: Language): string => HELP[language] },
  pictures: { help: helpPicture },
};
