import type { ResolveHook } from 'node:module';

/** A game gets the SDK of the Tourelle that is running, whether it has a copy of its own or none. */
export const resolve: ResolveHook = (specifier, context, nextResolve) =>
  nextResolve(specifier, specifier.startsWith('tourelle/') ? { ...context, parentURL: import.meta.url } : context);
