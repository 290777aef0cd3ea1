import { shippedText } from '../../i18n/text.js';

export const beansText = shippedText('beans');
