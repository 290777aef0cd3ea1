import { shippedText } from '../../../i18n/text.js';

export const programsText = shippedText('programs');
