/** A sentence for each reason to refuse a move. */
export type Reasons<Refusal extends { readonly why: string }> = {
  readonly [Why in Refusal['why']]: (refusal: Refusal & { readonly why: Why }) => string;
};

export function explain<Refusal extends { readonly why: string }>(
  refusal: Refusal,
  reasons: NoInfer<Reasons<Refusal>>,
): string {
  return reasons[refusal.why as Refusal['why']](refusal);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
