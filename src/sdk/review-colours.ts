/** For a review's picture, on the dark ground. */
export const REVIEW_COLOURS = { gain: '#5fd3a6', loss: '#ff8a73' } as const;
