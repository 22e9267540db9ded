import type { HostOptions } from '../../config/options.js';
import type { Source } from '../../sources/source.js';
import type { Connector, ConnectorFile, ListContext } from '../connector.js';

/** A connector, with what only the folder and the repository add. */
export interface BuiltInConnector extends Connector, Pick<Source, 'allow' | 'githubScopes'> {
  /** Tells which sources nest: an absolute path, or `github:owner/name/folder`. */
  place?: string;
  /** Its files are deployed with the app, in the folder that is its `id`. */
  isLocal?: boolean;
  list(context: TreeContext): AsyncIterable<LinkedFile>;
  /** Where its files can be seen, unless an option says. */
  base?(hosts?: HostOptions): URL;
  /** Throws if it could not be listed, as far as that shows without a request. */
  check?(): void;
  /** Whether a push may have changed its pages. */
  follows?(push: Push, hosts?: HostOptions): Promise<boolean>;
}

/** A website knows best what its links lead to, since they may redirect or name no format. */
export interface LinkedFile extends ConnectorFile {
  /** For a spreadsheet, whether a page links to it. */
  isLinked?: boolean;
}

/** What a walk through folders is offered too. */
export interface TreeContext extends ListContext {
  hosts?: HostOptions;
  /** Whether a file or a whole folder is passed over. */
  leavesOut(path: string): boolean;
  /** Whether a file would be read. */
  reads(path: string): boolean;
  /** To be called before a symbolic link to a folder is followed. */
  entersLink(folder: string): void;
}

/** What GitHub says of a push. */
export interface Push {
  /** `owner/name`. */
  repository: string;
  ref: string;
  defaultBranch: string;
}
