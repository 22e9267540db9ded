import { posix } from 'node:path';
import type { ConnectorFile } from '../connector.js';

/** A connector's file, as the formats take it. */
export interface DocFile extends ConnectorFile {
  /** If the connector gave none, it is 0 until the file is read. */
  size: number;
  /** Whether `include` names it, so that it is read as text if it is no document. */
  isIncluded?: boolean;
  /** An attachment that may be a restricted page's, so it is read only if it is linked or included. */
  mayBeRestricted?: boolean;
  /** Rejects with {@link Unusable} for a fault of this file. Any other error ends the indexing. */
  read(): Promise<Uint8Array>;
}

/** A file that gave no page. */
export interface Skip {
  path: string;
  /** The cause and the remedy, as in `it is over 5 MB. Split it into smaller files`. */
  reason: string;
  /** The fault is the disk's or the deployment's, so the next update tries the file again. */
  isTemporary?: boolean;
}

export interface UnusableDetails extends Pick<Skip, 'isTemporary'> {
  /** Nothing says that the file is gone or withheld, so its last version serves on. */
  keepsPage?: boolean;
}

/** Ends the reading of one file. Its message is the `reason` of a {@link Skip}. */
export class Unusable extends Error {
  constructor(
    reason: string,
    readonly details?: UnusableDetails,
  ) {
    super(reason);
  }
}

export const TOO_COMPLEX =
  'it takes too much time or memory to read. Simplify or split it, or exclude it';

/** Counts a file that is not read by its extension, as in `{ '.png': 12 }`. */
export function countIgnored(ignored: Record<string, number>, path: string): void {
  const kind = posix.extname(path).toLowerCase() || 'no extension';
  ignored[kind] = (ignored[kind] ?? 0) + 1;
}
