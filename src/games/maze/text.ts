import { shippedText } from '../../sdk/index.js';

export const text = shippedText('maze');
