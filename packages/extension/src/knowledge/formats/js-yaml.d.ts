import type { Type } from 'js-yaml';

/** What the library has, and its published types lack. */
declare module 'js-yaml' {
  export const types: Record<'bool' | 'merge' | 'null', Type>;
  interface LoadOptions {
    maxTotalMergeKeys?: number;
  }
}
