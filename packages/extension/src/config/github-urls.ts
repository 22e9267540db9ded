import { rules } from './option-rules.js';
import type { HostOptions } from './options.js';
import { misconfigured, readChecked } from './variables.js';

/** Where GitHub is. Neither URL ends in a slash. */
export interface GitHubURLs {
  web: string;
  api: string;
  /** `github.com`, or a tenant such as `acme.ghe.com`. */
  host: string;
}

const readURL = (name: string): string | undefined => readChecked(name, rules.url);

/** Either URL is enough to name a tenant, so that its tokens never go to github.com. */
export function readGitHubURLs(hosts: HostOptions = {}): GitHubURLs {
  const [web, api, webName, apiName] = namesGitHub(hosts)
    ? [hosts.githubURL, hosts.githubApiURL, 'hosts.githubURL', 'hosts.githubApiURL']
    : [readURL('GITHUB_URL'), readURL('GITHUB_API_URL'), 'GITHUB_URL', 'GITHUB_API_URL'];
  const [webHost, apiHost] = [web, api].map(hostOf);
  if (webHost && apiHost && webHost !== apiHost) {
    throw misconfigured(`${webName} and ${apiName} must name the same GitHub.`);
  }
  if (web && !webHost && !api) throw misconfigured(`${webName} needs ${apiName} beside it.`);
  const host = webHost ?? apiHost ?? 'github.com';
  return { web: web ?? `https://${host}`, api: api ?? `https://api.${host}`, host };
}

/** `COPILOT_API_URL` is ignored when `hosts` names a GitHub, whose tokens must not go there. */
export function readCopilotURL(hosts: HostOptions = {}): string | undefined {
  return hosts.copilotApiURL ?? (namesGitHub(hosts) ? undefined : readURL('COPILOT_API_URL'));
}

function namesGitHub({ githubURL, githubApiURL }: HostOptions): boolean {
  return Boolean(githubURL ?? githubApiURL);
}

/** `undefined` for a server that is not GitHub's own, such as the emulator. */
function hostOf(url: string | undefined): string | undefined {
  return url && /(?:^|\.)(github\.com|[^.]+\.ghe\.com)$/.exec(new URL(url).hostname)?.[1];
}
