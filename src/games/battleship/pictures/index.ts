import type { Pictures } from '../../../sdk/contract.js';
import type { BattleshipTypes } from '../rules/types.js';
import { pictureText } from '../text/picture.js';
import { privatePicture, publicPicture } from './battle.js';
import { helpPicture } from './help.js';
import { placingPicture } from './placing.js';

export const pictures: Pictures<BattleshipTypes> = {
  draw(view, scene) {
    const { viewer, own } = view;
    if (viewer === 'spectator' || !own) return publicPicture(view, scene);
    return view.placing && !scene.outcome ? placingPicture(view, own, scene) : privatePicture(view, scene, viewer);
  },
  help: (language) => ({ picture: helpPicture(language), altText: pictureText[language].help.altText }),
};
